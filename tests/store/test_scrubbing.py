"""format-3-bundled.sql.gz is a log of model-written calls, as the first release wrote it."""

import sqlite3
from contextlib import closing

import pytest

import sds as package
from sds.store.log import CallLog
from sds.store.tables import lessons
from tests.cli.test_calls import sds  # noqa: F401
from tests.learning.teaching import LOST, score
from tests.store.test_stored import unpacked
from tests.test_secrets import files_in, leaks

NUMBERS = ["4821", "9157", "078051120"]
WORDS = ["hunter2", "card is 109", "109.00", "hundred nine", '"737"', "2037-07"]


@pytest.fixture(autouse=True)
def released_log(home):
    with closing(sqlite3.connect(home / "calls.db")) as database:
        database.executescript("pragma secure_delete = on;" + unpacked("format-3-bundled.sql"))


def secrets_in(home):
    kept = files_in(home)
    return [*leaks(kept, NUMBERS), *(words for words in WORDS if words in kept)]


def test_a_released_log_loses_its_secrets_and_nothing_else(sds, home):  # noqa: F811
    assert secrets_in(home) == [*NUMBERS, *WORDS]
    with closing(CallLog()) as log:
        before = list(log.read())

    assert sds("calls", "scrub").out == "Hid secrets in 5 of 15 calls.\n"

    assert secrets_in(home) == []
    with closing(CallLog()) as log:
        after = list(log.read())
        assert "my purse was taken" in [row.text for row in log.rows(lessons.select())]
    assert after[5:] == before[5:]
    assert [each.labels for each in after] == [each.labels for each in before]
    assert after[0].turns[2].heard == "04417723"
    assert sds("calls", "scrub").out.startswith("Hid secrets in 0 of")
    assert score(package.load("bank"), "my purse was taken", LOST) > 0.7


def test_a_scrub_that_a_reader_holds_up_says_so(sds, home, monkeypatch):  # noqa: F811
    monkeypatch.setattr("sds.cli.calls.selection._READERS_GRACE", 0)
    CallLog().close()
    with closing(sqlite3.connect(home / "calls.db", isolation_level=None)) as reader:
        reader.execute("begin")
        reader.execute("select * from turns").fetchall()
        assert "Another program is reading" in sds("calls", "scrub", status=1).err
        reader.execute("rollback")
        sds("calls", "scrub")
        assert secrets_in(home) == []
