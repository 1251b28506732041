import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from sds.authoring.xsd import installed_schema
from sds.cli import app
from sds.support import paths
from sds.understanding.classifying.embedding import embedder
from tests.authoring.checking import actions, assert_only, dialog, problems_in, write

BUNDLED = sorted(path.parent.name for path in paths.bundled("dialogs").glob("*/app.xml"))

SEVERAL = dialog(
    """<state name="a">
      <sya>Hi</sya>
      <arc if="totl > 1" to="nowhere"/>
      <arc to="b"/>
    </state>
    <state name="b"><say>Bye</say></state>
    <state name="lost"><return/></state>""",
    '<prompt name="greting">Hi</prompt>',
)


def check(*arguments):
    return CliRunner().invoke(app, ["check", *map(str, arguments)], catch_exceptions=False)


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def call_types(first, second, more=""):
    return (
        f'<call-type name="A"{more}>\n{first}\n</call-type>\n'
        f'<call-type name="B">\n<example>{second}</example><!--!-->\n</call-type>'
    )


@pytest.mark.parametrize("name", BUNDLED)
def test_the_bundled_applications_and_the_templates_have_no_warnings(name):
    embedder()
    result = check(name, "--strict")
    assert (result.exit_code, result.output) == (0, f"{name}: no problems found.\n")


def test_all_problems_are_shown_at_once_with_their_lines(tmp_path):
    path = write(tmp_path, SEVERAL)
    result = check(tmp_path)
    assert result.exit_code == 1
    assert result.stdout.splitlines()[:2] == [
        f"{path}:5: error: unknown element 'sya' in <state>; did you mean 'say'?",
        "    5 | <sya>Hi</sya>",
    ]
    assert result.stdout.endswith("5 errors, 1 warning.\n")


def test_json_is_an_object_for_each_problem(tmp_path):
    path = write(tmp_path, SEVERAL)
    found = records(check(path, "--json"))
    assert [each["line"] for each in found] == [5, 6, 6, 9, 10, 12]
    assert found[4] == {
        "file": str(path),
        "line": 10,
        "severity": "warning",
        "message": "state 'lost' cannot be reached",
        "source": '<state name="lost"><return/></state>',
    }


def test_warnings_fail_only_a_strict_check(tmp_path):
    write(tmp_path, actions("<hangup/>"))
    assert (check(tmp_path).exit_code, check(tmp_path, "--strict").exit_code) == (0, 1)


def test_prompts_are_listed_with_their_names_and_places(tmp_path):
    others = (
        '<prompt name="greeting">Hi.</prompt>\n'
        '<call-type name="V" vague="true" clarify="Which?"><rule>thing</rule></call-type>'
    )
    path = write(tmp_path, actions("<say>You are {caller:digits}.</say>", others))
    listed = [
        (p["name"], p["words"], p["line"]) for p in records(check(path, "--prompts", "--json"))
    ]
    assert listed[:3] == [
        (None, "You are {caller:digits}.", 5),
        ("greeting", "Hi.", 9),
        (None, "Which?", 10),
    ]
    assert "anything-else" in [name for name, _, _ in listed]
    assert f"{path}:9: [greeting] Hi." in check(path, "--prompts").stdout.splitlines()


def test_the_schema_is_printed():
    assert check("--schema").stdout == installed_schema()


@pytest.mark.parametrize(
    ("message", "first", "second"),
    [
        ("also an example of A, at", "<example>I've lost my hat</example>", "I have lost my HAT!"),
        ("also an example of Yes, in the library", "<rule>hat</rule>", "yes"),
        ("also fits a rule of A, at", "<rule>lost * hat</rule>", "I lost a red hat"),
        (
            "means nearly the same as 'I want to cancel my subscription'",
            "<example>I want to cancel my subscription</example>",
            "I would like to cancel my subscription",
        ),
    ],
)
def test_call_types_that_overlap_are_warned_of(tmp_path, message, first, second):
    embedder()
    assert_only(tmp_path, call_types(first, second), "warning", message)


def test_a_rule_that_takes_the_librarys_examples_is_warned_of(tmp_path):
    body = (
        '<call-type name="Request(Refund)" from="billing"/>\n'
        '<call-type name="A"><rule>refund</rule></call-type><!--!-->'
    )
    assert_only(tmp_path, body, "warning", "examples of Request(Refund), such as")


def test_neighbouring_requests_and_vague_rules_are_no_overlap(tmp_path):
    embedder()
    opposite = call_types("<example>I want to open an account</example>", "close my account")
    assert problems_in(tmp_path, opposite) == []
    assert problems_in(tmp_path, call_types("<rule>hat</rule>", "a hat", ' vague="true"')) == []


def run_afresh(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)


def test_without_the_model_that_part_is_skipped_with_a_note(tmp_path, monkeypatch):
    monkeypatch.setenv("SDS_CACHE", str(tmp_path))
    done = run_afresh("from sds.cli import app; app(['check', 'bank', '--strict'])")
    assert done.stdout == "bank: no problems found.\n"
    assert "not compared by meaning" in done.stderr
    assert "sds doctor --fetch" in done.stderr


def test_a_warm_check_loads_no_heavy_library():
    embedder()
    check("bank")
    done = run_afresh(
        "import sys; from sds.testing.checks import find_problems; find_problems('bank');"
        "print({'sklearn', 'ctranslate2', 'sqlalchemy', 'soundfile'} & set(sys.modules))"
    )
    assert done.stdout == "set()\n"


def test_words_that_the_terminal_cannot_show_do_not_stop_the_report(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = [sys.executable, "-m", "sds", "check", write(tmp_path, actions("<sya>Zoë</sya>"))]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.stderr, done.stdout.splitlines()[-1]) == ("", "1 error, 0 warnings.")
