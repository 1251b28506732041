"""What a newcomer is likely to type, and must not be harmed or misled by."""

import json
import os

import pytest

from sds.learning import learn
from tests.cli.test_calls import sds  # noqa: F401
from tests.learning.teaching import BALANCE, LOST, hold

# ruff: noqa: F811

SLANG = "zorblat me the wonga"


@pytest.fixture
def shop(build, tmp_path, monkeypatch):
    """It has had one call, and its folder is the current one."""
    monkeypatch.chdir(tmp_path)
    agent = build()
    hold(agent, "I lost my card")
    return agent


@pytest.fixture
def taught(shop):
    shop.log.label(hold(shop, SLANG).id, 1, BALANCE)
    assert learn(shop).version.state == "live"


def test_the_application_in_this_folder_is_the_default(sds, shop, monkeypatch, home):
    assert "Read 1 new call to 'shop'" in sds("learn").out
    assert json.loads(sds("replay", "--json").out)["application"] == "shop"
    monkeypatch.chdir(home)
    assert "has no calls to 'bank'. It has calls to 'shop'." in sds("learn").err


@pytest.mark.parametrize("option", ["--csv", "--html"])
def test_a_report_is_private_and_replaces_only_another(sds, shop, tmp_path, option):
    mine, report = tmp_path / "mine.csv", tmp_path / "report"
    mine.write_text("dialog,text\n1,hello\n", "utf-8")
    assert "not an earlier report" in sds("replay", option, mine, status=1).err
    assert mine.read_text("utf-8") == "dialog,text\n1,hello\n"
    for _ in range(2):
        sds("replay", option, report)
    assert os.name == "nt" or report.stat().st_mode & 0o077 == 0


def test_a_model_is_also_scored_without_what_it_was_taught(sds, shop, taught):
    printed = sds("replay").out
    assert "learned version 1" in printed and "(1) flatter it, and there are no others" in printed
    shop.log.label(hold(shop, SLANG).id, 1, BALANCE)
    report = json.loads(sds("replay", "--json").out)
    assert (report["version"], report["taught"]) == (1, 1)
    for table, expected in {"table": (2, 2), "table_untaught": (1, 1), "table_5": (1, 2)}.items():
        strict = report["routing"][table]["transcript"]["route"]["strict"]
        assert (strict["count"], strict["of"]) == expected


def test_learning_names_what_a_rollback_set_aside(sds, taught):
    sds("learn", "--rollback")
    assert "1 of them from operators' labels. --afresh" in sds("learn").out
    assert "rolled-back" not in sds("learn", "--afresh").out


def test_a_new_name_leaves_calls_behind_and_says_so(sds, shop, tmp_path):
    file = tmp_path / "app.xml"
    file.write_text(file.read_text("utf-8").replace('"shop"', '"store"'), "utf-8")
    assert "It has calls to 'shop'" in sds("replay", status=1).err
    assert "'shop' is now named 'store'" in sds("talk", "--text").err
    assert "now named" not in sds("talk", "--text").err


def test_replay_shows_a_change_that_the_caller_does_not_hear(sds, shop, tmp_path):
    file = tmp_path / "app.xml"
    file.write_text(file.read_text("utf-8").replace("card-desk", "fraud"), "utf-8")
    lines = {line[:3]: line for line in sds("replay").out.splitlines()}
    assert "card-desk" in lines["  -"] and "fraud" in lines["  +"]


def test_slips_get_a_hint(sds, shop):
    def complaint(*arguments):
        return " ".join(sds(*arguments, status=2).err.replace("│", "").split())

    assert "sds replay shop calls.jsonl" in complaint("replay", "calls.jsonl", "shop")
    assert ".csv for a spreadsheet" in complaint("calls", "export", "-o", "t.xlsx")
    assert "TURN is a number" in complaint("calls", "label", "abc", LOST)
    assert "did you mean 'shop'" in sds("calls", "--app", "shopp").err
    assert f"did you mean '{LOST}'" in sds("calls", "--call-type", "lost").err
