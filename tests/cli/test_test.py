import json

import pytest
from typer.testing import CliRunner

from sds.cli import app
from sds.errors import SdsError

WRONG = 'stub accounts: {"balance": 5}\ncaller: what do I owe\nkeys: 04417723#\nsystem: Nothing.\n'


def sds_test(*arguments):
    return CliRunner().invoke(app, ["test", *map(str, arguments)], catch_exceptions=False)


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def wrong(tmp_path):
    (file := tmp_path / "wrong.txt").write_text(WRONG, "utf-8")
    return file


def test_the_bank_passes():
    result = sds_test()
    assert result.exit_code == 0
    assert "Arc coverage: 100%" in result.stdout
    assert "0 failed" in result.stdout


def test_a_failure_shows_the_call_the_difference_and_the_arcs_not_taken(wrong):
    result = sds_test("bank", wrong, "figure-1.txt")
    assert result.exit_code == 1
    for part in (
        "caller: what do I owe  [Request(Account_Balance)",
        f"{wrong}:4: the system said something else",
        "- expected: Nothing.",
        "+ actual:   You owe five dollars.",
        "pay/confirm on Yes",
        "1 passed, 1 failed.",
    ):
        assert part in result.stdout


def test_json_goes_on_past_a_file_with_a_mistake(wrong):
    wrong.with_name("typo.txt").write_text("caler: hello", "utf-8")
    result = sds_test("bank", wrong.parent, "--json")
    typo, failed, summary = records(result)
    assert result.exit_code == 1
    assert "did you mean 'caller'?" in typo["failures"][0]["message"]
    assert (failed["ok"], failed["failures"][0]["line"]) == (False, 4)
    assert (summary["passed"], summary["failed"]) == (0, 2)
    assert 0 < summary["coverage"]["share"] < 1


def test_no_tests_is_a_failure(tmp_path):
    with pytest.raises(SdsError, match="no test conversations"):
        sds_test("bank", tmp_path)
    with pytest.raises(SdsError, match=r"did you mean 'figure-1\.txt'"):
        sds_test("bank", "figure1.txt")


def test_exploring_prints_a_test_that_fails(tmp_path):
    (file := tmp_path / "odd.txt").write_text(WRONG.replace("5", '"plenty"'), "utf-8")
    result = sds_test("bank", file, "--explore", "--calls", 50, "--seed", 3, "--json")
    finding, *_, summary = records(result)
    assert result.exit_code == 1
    assert (summary["calls"], summary["seed"], finding["kind"]) == (50, 3, "crash")

    file.write_text(finding["conversation"], "utf-8")
    assert finding["cause"] in sds_test("bank", file).stdout


@pytest.mark.parametrize(
    "options", ["--speech --explore", "--asr vosk", "--seed 0", "--explore --calls 0"]
)
def test_wrong_use(options):
    assert sds_test("bank", *options.split()).exit_code == 2
