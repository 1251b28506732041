import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds.publishing.files import files_of, stamps_of


def test_every_file_that_is_named_is_watched_and_no_other(tmp_path):
    named = ["list.csv", "hi.wav", "a.sql", "a.py", "site/deep/page.md", "held.txt", "sub/b.xml"]
    for name in [*named, "sub/b.csv", "calls.db", "tests/a.txt"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "app.xml").write_text(
        """<application><type file="list.csv"/><prompt audio="hi.wav"/><include file="sub/b.xml"/>
        <service setup="a.sql" database="sqlite:///calls.db"/><service python="a.py:b"/>
        <language-model held-out="held.txt"><pages folder="site"/></language-model></application>"""
    )
    (tmp_path / "sub/b.xml").write_text('<a><include file="../sub/b.xml"/><type file="b.csv"/></a>')
    watched = {path.resolve() for path in stamps_of(files_of(tmp_path / "app.xml"))}
    assert watched == {(tmp_path / name).resolve() for name in [*named, "app.xml", "sub/b.csv"]}


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("scratch") / "app.xml"


@settings(max_examples=40)
@given(st.binary() | st.text("ab. <&x").map(lambda s: f'<a><include file="a{s}"/></a>'.encode()))
def test_the_xml_is_watched_whatever_it_holds(scratch, content):
    scratch.write_bytes(content)
    assert scratch in stamps_of(files_of(scratch))
