import json
import runpy
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

import sds
from sds import cli
from sds.publishing.history import History
from sds.support import paths
from sds.testing.checks import find_problems

EXAMPLE = Path(__file__).parents[2] / "examples" / "run_a_call.py"


def run(*arguments, answer=""):
    return CliRunner().invoke(cli.app, ["reset", *map(str, arguments)], input=answer)


def balance(agent, *then):
    with agent.call() as call:
        call.start()
        _, turn, *_ = map(call.respond, ("what do I owe", sds.Keys("04417723#"), *then))
    return turn.services[0].data["balance"]


def test_the_sample_can_be_paid_off_and_started_afresh(capsys):
    assert "nothing to reset" in run("bank").output
    balance(sds.load("bank"), "yes", "yes")
    runpy.run_path(str(EXAMPLE))
    assert "route=card-desk" in capsys.readouterr().out

    assert "--yes" in str(run("bank", answer="n\n").exception) and run("bank").exit_code == 1
    assert balance(sds.load("bank")) == 0
    assert "bank.db" in run("bank", answer="y\n").stdout
    assert balance(sds.load("bank")) == 1208.05


def test_a_payment_outlasts_an_edit_until_a_reset(tmp_path):
    bank = shutil.copytree(paths.bundled("dialogs") / "bank", tmp_path / "bank")
    script = bank / "accounts.sql"
    balance(sds.load(bank), "pay fifty dollars", "yes")
    good = script.read_text() + "insert into accounts values ('11112222', 5, 1);"

    script.write_text(good + "\noops")
    assert "accounts.sql:8" in str(run(bank, "--yes").exception)
    script.write_text(good)
    assert balance(sds.load(bank)) == pytest.approx(1158.05)
    (problem,) = find_problems(str(bank))
    assert "has changed since" in problem.message

    assert len(json.loads(run(bank, "--yes", "--json").stdout)["discarded"]) == 1
    assert balance(sds.load(bank)) == 1208.05 and not find_problems(str(bank))


def test_a_payment_under_a_drafts_script_does_not_take_callers_to_it(tmp_path):
    bank = shutil.copytree(paths.bundled("dialogs") / "bank", tmp_path / "bank")
    history, script = History(bank / "app.xml"), bank / "accounts.sql"
    live = sds.Agent(history.load(history.live_or_first()).application)
    script.write_text(script.read_text().replace("1208.05", "900"))

    assert balance(sds.load(bank), "pay fifty dollars", "yes") == 900
    assert balance(live, "pay eight dollars", "yes") == 1208.05
    assert balance(sds.load(bank)) == balance(live) == pytest.approx(1200.05)
