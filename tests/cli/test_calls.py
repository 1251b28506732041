import csv
import io
import json
import os
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from sds.cli import main
from sds.store.export import from_line
from tests.callers import Caller
from tests.cli.test_talk import SDS
from tests.store.history import BALANCE, LOST, hold_calls


@pytest.fixture
def sds(monkeypatch, capsys):
    """Runs the command in this process, which has the classifier loaded already."""

    def run(*arguments, lines=(), status=0):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["sds", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        with pytest.raises(SystemExit) as exit_:
            main()
        printed = capsys.readouterr()
        assert exit_.value.code == status, printed
        return printed

    return run


@pytest.fixture
def calls():
    log, ids = hold_calls()
    yield SimpleNamespace(log=log, **ids)
    log.close()


def labels(log):
    return {c.turns[number].heard: name for c in log.read() for number, name in c.labels.items()}


def test_an_empty_log_says_what_to_do(sds):
    assert "`sds talk` makes one" in sds("calls").err


def test_by_itself_it_lists_the_newest_first(sds, calls):
    _, *rows = sds("calls").out.splitlines()
    assert [row[:8] for row in rows] == [calls.waits[:8], calls.odd[:8], calls.owes[:8]]
    assert "to card-desk  what do I owe" in rows[-1]
    assert "1 of 3 calls" in sds("calls", "-n", 1).err
    found = json.loads(sds("calls", "--json", "--until", "2020-03-01", "--app", "bank").out)
    assert (found["id"], found["call_types"]) == (calls.owes, [BALANCE, "No", LOST])
    assert "is not a date" in sds("calls", "--since", "soon", status=2).err


def test_show_has_the_trace_and_the_labels(sds, calls):
    calls.log.label(calls.owes, 4, LOST)
    shown = sds("calls", "show", calls.owes[:8]).out
    for part in ("caller: 04417723", "app.xml:", "service accounts: ok", f"4, labelled {LOST}"):
        assert part in shown
    assert "app.xml" not in sds("calls", "show", calls.owes, "--no-trace").out
    assert from_line(sds("calls", "show", calls.owes, "--json").out) == calls.log.find(calls.owes)
    assert "No call's id" in sds("calls", "show", "xyz", status=1).err


def test_callers_words_steer_neither_terminal_nor_spreadsheet(sds, build):
    caller = Caller(build(), caller="\x1b[2J")
    caller.says("=SUM(A1) \x1b]0;title\x07 [/bold]")
    for command in (["list"], ["show", caller.call.id], ["label"], ["export", "--format", "csv"]):
        printed = "".join(sds("calls", *command))
        assert "[/bold]" in printed
        assert "\x1b" not in printed
    assert ",'=SUM(A1)" in printed


def test_labelling_by_lines(sds, calls):
    keys = ["u", "1", "u", "/balance acc", "1", "nonsense", "s", "u", "help", "n", "q", "1"]
    printed = sds("calls", "label", calls.owes[:8], lines=keys)
    assert printed.out == "Labelled 3 turns.\n"
    assert "No call-type has 'nonsense'" in printed.err
    assert set(labels(calls.log).values()) == {BALANCE, "Help", "Not(Understood)"}


def test_the_last_label_can_be_undone_and_the_end_of_input_loses_none(sds, calls):
    sds("calls", "label", calls.waits, lines=["2", "u", "1"])
    assert labels(calls.log) == {"What do I owe": BALANCE}
    assert "No turn needs a label" in sds("calls", "label", calls.waits).err


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")
def test_labelling_by_single_keys_at_a_terminal(calls):
    import pty
    import select
    import termios

    ours, theirs = pty.openpty()
    command = [*SDS, "calls", "label", calls.waits]
    with subprocess.Popen(command, stdin=theirs, stderr=theirs, stdout=subprocess.PIPE) as process:

        def press(keys, after, is_line=False):
            """Keys that are pressed before the terminal is ready for them are dropped."""
            shown = b""
            while (
                after not in shown or bool(termios.tcgetattr(ours)[3] & termios.ICANON) != is_line
            ):
                assert process.poll() is None, shown
                if select.select([ours], [], [], 0.05)[0]:
                    shown += os.read(ours, 4096)
            os.write(ours, keys)

        try:
            press(b"/", after=b"q quit")
            press(b"lost\n", after=b"search:", is_line=True)
            press(b"1", after=b"q quit")
            press(b"\x03", after=b"last turn")
            assert process.communicate()[0] == b"Labelled 1 turn.\n"
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
    assert labels(calls.log) == {"What do I owe": LOST}


def test_labelling_one_turn(sds, calls):
    sds("calls", "label", calls.odd, 2, LOST.lower())
    assert labels(calls.log) == {"my parrot is weird": LOST}
    assert "did you mean" in sds("calls", "label", calls.odd, 2, "Helpp", status=1).err
    assert "are: 1, 2." in sds("calls", "label", calls.odd, 0, "Help", status=1).err
    sds("calls", "label", calls.odd, 2, status=2)
    sds("calls", "label", calls.odd, 2, "--clear")
    assert labels(calls.log) == {}


def test_export_as_data(sds, calls, tmp_path):
    calls.log.label(calls.owes, 1, BALANCE)
    assert list(map(from_line, sds("calls", "export").out.splitlines())) == list(calls.log.read())

    path = tmp_path / "turns.CSV"
    sds("calls", "export", "--labelled", "-o", path)
    header, first, *others = csv.reader(path.read_text("utf-8").splitlines())
    assert header[:4] == ["\ufeffcall", "turn", "text", "label"]
    assert (first[:4], len(others)) == ([calls.owes, "1", "what do I owe", BALANCE], 3)
    assert os.name == "nt" or path.stat().st_mode & 0o077 == 0

    assert "--force" in sds("calls", "export", "-o", path, status=1).err
    sds("calls", "export", "--route", "none", "-o", path, "--force", status=1)
    assert len(path.read_text("utf-8").splitlines()) == 5


def test_exported_tests_pass(sds, calls, tmp_path):
    sds("calls", "export", "--format", "test", status=2)
    sds("calls", "export", "--format", "test", "-o", tmp_path / "tests")
    summary = sds("test", "bank", tmp_path / "tests", "--json").out.splitlines()[-1]
    assert json.loads(summary)["passed"] == 3


def test_a_test_needs_its_application(sds, build, tmp_path):
    Caller(build()).orders()
    assert "--app" in sds("calls", "export", "--format", "test", status=1).err
    assert (
        "system: OK, an order. Ordered."
        in sds("calls", "export", "--format", "test", "--app", tmp_path).out
    )


def test_nothing_is_deleted_by_accident(sds, calls):
    sds("calls", "delete", "--yes", status=2)
    sds("calls", "delete", "--yes", "--heard", "", status=2)
    sds("calls", "delete", "--yes", "--older-than", "30", status=2)
    sds("calls", "--outcome", "hangup", "delete", "--older-than", "1d", "--yes", status=2)
    sds("calls", "delete", "--yes", "", status=1)
    sds("calls", "delete", "--yes", calls.odd, "xyz", status=1)
    assert "--yes" in sds("calls", "delete", calls.odd, status=1).err
    assert "2 of 3 calls" in sds("calls", "delete", "--older-than", "1d", lines=["n"], status=1).err
    assert calls.log.count() == 3


def test_delete_by_id_and_by_age(sds, calls):
    assert sds("calls", "delete", calls.odd[:8], lines=["y"]).out == "Deleted 1 call.\n"
    assert sds("calls", "delete", "--older-than", "90d", "-y", "--json").out == '{"deleted": 1}\n'
    assert [each.call.id for each in calls.log.read()] == [calls.waits]


@pytest.mark.parametrize("blank", ["", " ", "-"])
@pytest.mark.parametrize("option", ["--heard", "--caller"])
def test_a_blank_filter_deletes_nothing(sds, calls, option, blank):
    before = calls.log.count()
    sds("calls", "delete", f"{option}={blank}", "--yes", status=2)
    assert calls.log.count() == before


@pytest.mark.parametrize("logged", ["2025550100", "+12025550100", "(202) 555-0100"])
def test_a_caller_is_found_however_the_number_is_written(sds, build, logged):
    Caller(build(), caller=logged)
    for typed in ("202-555-0100", "202 555 0100", "2025550100"):
        assert json.loads(sds("calls", "--caller", typed, "--json").out)["caller"] == logged


def test_a_write_with_no_known_end_is_listed_until_it_is_settled(sds, calls):
    call, key = next(calls.log.read()).call.id, "c0ffee" * 5
    calls.log.begin_write(call, key, "pay", {"amount": "50.00"})
    for arguments in (["list"], ["writes"], ["show", call]):
        assert re.search(rf'{key} .* pay +{{"amount": "50.00"}}', sds("calls", *arguments).out)
    assert json.loads(sds("calls", "writes", "--json").out)["key"] == key
    assert key in sds("calls", "--json").out
    assert "No write to check" in sds("calls", "settle", "f00", "done", status=1).err

    sds("calls", "settle", key[:6], "not-done")
    assert key not in sds("calls").out
    assert [write.status for write in calls.log.writes() if write.key == key] == ["error"]
