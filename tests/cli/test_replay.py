import json
import shlex

import pytest

from tests.cli.test_talk import records, sds
from tests.test_docs import ROOT, blocks

EXAMPLE = ROOT / "examples" / "replay"


def test_the_first_command_of_the_docs(tmp_path):
    command = shlex.split(blocks("docs/guides/replay.md", "sh")[0][1].replace("\\\n", ""))
    page = tmp_path / command[-1]
    result = sds(*command[1:-1], page, "--csv", tmp_path / "out.csv", "--max-worse", 1, cwd=ROOT)
    assert result.returncode == 1
    assert "got worse" in result.stderr
    assert result.stdout.splitlines()[2].startswith("Strict route success")
    for words in ("concrete+conf+vague/generic", "recommended", "transfers to meters", "solar"):
        assert words in result.stdout
    assert "Past the limit" in page.read_text(encoding="utf-8")
    assert len((tmp_path / "out.csv").read_text(encoding="utf-8").splitlines()) == 65


def test_a_call_just_made_as_json(tmp_path):
    sds("talk", "--text", lines=["what do I owe", "04417723", "no"])
    (report,) = records(sds("replay", "bank", "--json", "--max-diverged", 0))
    assert (report["flow"]["same"], report["routing"], report["breaches"]) == (1, None, [])

    export = tmp_path / "calls.jsonl"
    export.write_text("\x1b[2J{\n" + sds("calls", "export").stdout, encoding="utf-8")
    result = sds("replay", "bank", export, "--json")
    assert result.stderr.startswith(f"{export}:1: damaged: ")
    assert [each["line"] for each in json.loads(result.stdout)["damaged"]] == [1]


@pytest.mark.parametrize(
    "arguments",
    [
        ["--max-drop", "1"],
        ["--max-worse", "nan"],
        ["--html", "absent/report.html"],
        [EXAMPLE / "turns.csv", "--csv", EXAMPLE / "turns.csv"],
    ],
)
def test_wrong_use(arguments):
    assert sds("replay", EXAMPLE, *arguments).returncode == 2


def test_the_python_of_the_docs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(blocks("docs/guides/replay.md", "python")[0][1], {"__name__": "__main__"})
    assert "transfers to meters" in capsys.readouterr().out
