import pytest

from sds.authoring.diagnostics import InvalidApplication
from sds.authoring.loader import load_application
from sds.services.live import LiveAttempt
from sds.testing.checks import find_problems

SERVICES = """<application name="a">
<service name="count" python="stock.py:count"/><service name="again" python="stock.py:count"/>
</application>"""


@pytest.fixture
def save(tmp_path):
    def save(code):
        (tmp_path / "app.xml").write_text(SERVICES)
        (tmp_path / "stock.py").write_bytes(code)
        return tmp_path

    return save


def result(application, service="count"):
    return LiveAttempt(application.services[service], {}, "key").result()


@pytest.mark.parametrize(
    ("code", "line", "cause"),
    [
        (b"import os\n\ndef count(:\n    pass\n", 3, "cannot compile"),
        (b"def count():\r\n    a = 1\r\n  return a\r\n", 3, "indent"),
        (b"def count(): pass\nreturn 1\n", 2, "outside function"),
        (b"def count(): pass\n\n\0", 3, "NUL"),
        (b"def count():\n\n\n    return 'caf\xe9'\n", 4, "UTF-8"),
        ("def count(): pass\n".encode("utf-16"), 1, "UTF-8"),
    ],
)
def test_a_file_that_does_not_compile_is_one_error_with_its_line(save, code, line, cause):
    app = save(code)
    (problem,) = (each for each in find_problems(str(app)) if each.severity == "error")
    assert str(problem.source) == f"{app / 'stock.py'}:{line}" and cause in problem.message
    with pytest.raises(InvalidApplication, match=rf"stock\.py:{line}"):
        load_application(app)


@pytest.mark.parametrize(
    "code",
    [
        "def count():\r\n    return 'café'\r\n".encode("utf-8-sig"),
        "# coding: latin-1\ndef count(): return 'café'".encode("latin-1"),
        "from __future__ import annotations\nimport dataclasses\n"
        "@dataclasses.dataclass\nclass Shelf:\n    name: str = 'café'\n"
        "def count(): return Shelf().name\n"
        "if __name__ == '__main__': raise SystemExit".encode(),
    ],
)
def test_what_python_would_import_is_run(save, code):
    assert result(load_application(save(code))).data == "café"


def test_a_misspelt_function_is_a_warning(save):
    messages = [each.message for each in find_problems(str(save(b"def counts(): pass")))]
    assert any("define 'count'; did you mean 'counts'?" in each for each in messages)


def test_each_edition_keeps_its_own_code_and_its_state(save):
    code = b"import itertools\nnumbers = itertools.count(%d)\ndef count(): return next(numbers)"
    live, draft = load_application(save(code % 1)), load_application(save(code % 100))
    save(b"def count(:")
    turns = [(draft, "count"), (live, "count"), (draft, "again"), (live, "again")]
    assert [result(*each).data for each in turns] == [100, 1, 101, 2]
