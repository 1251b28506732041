"""`sds publish`, and what it refuses."""

import json

import pytest
from typer.testing import CliRunner

from sds.cli import app as command
from sds.publishing.history import History


@pytest.fixture
def publish(files):
    def publish(*options):
        result = CliRunner().invoke(command, ["publish", str(files["app.xml"].parent), *options])
        return result.stdout + str(result.exception or "")

    return publish


def test_publishing_listing_and_undoing(publish, files):
    assert publish("--list") == "Nothing is published yet.\n"
    assert "Tests passed: 1.\nPublished version 1." in publish()
    assert "live already" in publish() and "no earlier version" in publish("--undo")
    files["colours.csv"].write_text("value\nblue\n")
    assert publish("--list").endswith("live\nNot published: the changes to colours.csv.\n")
    assert json.loads(publish("--json"))["version"] == 2
    assert publish("--undo").startswith("Version 1 is live again")
    listed = [json.loads(line) for line in publish("--list", "--json").splitlines()]
    assert [(each["version"], each["is_live"], each["unpublished"]) for each in listed] == [
        (1, True, ["colours.csv"]),
        (2, False, None),
    ]
    assert "blue" in files["colours.csv"].read_text()


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("app.xml", b"<application", "app.xml:1: error: malformed XML"),
        ("stock.py", b"import os\ndef count(:", "stock.py:2: error"),
        ("stock.py", None, "error: there is no file"),
        ("pets.sql", b"create table pet (name);\ncreat view;", "pets.sql:2: error"),
        ("../sounds/hello.wav", b"no sound", "cannot be read as audio"),
        ("held-out.txt", b"\n", "held-out.txt: this file has no words"),
        ("tests/greeting.txt", b"system: Hi.", "greeting.txt:1: error: this test fails"),
        ("tests/unreadable.txt", b"sistem: Hello.", "unreadable.txt:1: error"),
    ],
)
def test_what_is_refused(publish, files, name, content, complaint):
    history = History(files["app.xml"])
    first = history.live_or_first()
    files["colours.csv"].write_text("value\nblue\n")
    (file := history.file.parent / name).write_bytes(content or b"")
    if content is None:
        file.unlink()
    said = publish()
    assert complaint in said and said.endswith("Nothing was published.")
    assert history.all() == [first] and history.live() == first
