"""An attribute type, a strategy or a channel takes one new file, written as the docs show."""

import os
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from tests.cli.test_talk import records, sds
from tests.test_docs import ROOT, blocks

SURVEY = ROOT / "examples" / "survey-strategy"
SEATS = """<application name="seats">
  <call-type name="Choose(Seat)" dialog="seat">
    <rule>choose * seat</rule>
    <attribute name="place" type="seat"/>
  </call-type>
  <atn name="seat"><state name="tell"><say>You have {place}.</say><return/></state></atn>
</application>"""


CALLS_TO_FRAMES = """
import sys
import sds

agent = sds.load(sys.argv[1])
for turns in (["I was charged twice", "04417723"], ["I want a refund", "04417723"], ["my bill"]):
    with agent.call() as call:
        call.start()
        for said in turns:
            call.respond(said)
"""


def install(package, site):
    """The environment in which the package is installed, and the modules that it brought."""
    (wheel,) = WheelBuilder(str(package)).build(directory=str(site), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    return os.environ | {"PYTHONPATH": str(site)}, [file.name for file in site.rglob("*.py")]


def test_an_attribute_type(tmp_path):
    ((_, module),) = blocks("docs/reference/attributes.md", "python")
    ((_, entry_point),) = blocks("docs/reference/attributes.md", "toml")
    (tmp_path / "sds_seat.py").write_text(module)
    (tmp_path / "pyproject.toml").write_text(
        f'[project]\nname = "sds-seat"\nversion = "1"\n{entry_point}'
        '[tool.hatch.build.targets.wheel]\nonly-include = ["sds_seat.py"]\n'
    )
    (tmp_path / "app.xml").write_text(SEATS)
    installed, modules = install(tmp_path, tmp_path / "site")
    assert modules == ["sds_seat.py"]

    lines = ["I want to choose my seat", "not the window, the aisle"]
    turns = records(sds("talk", tmp_path, "--text", "--json", lines=lines, env=installed))
    assert "You have a seat by the aisle." in turns[2]["say"]


def test_a_strategy(tmp_path):
    installed, modules = install(SURVEY, tmp_path)
    assert modules == ["sds_survey.py"]

    result = sds("test", SURVEY, env=installed)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "rating" in sds("graph", SURVEY, env=installed).stdout


def test_a_channel(tmp_path):
    ((_, program),) = blocks("docs/guides/plug-ins.md", "python")
    (tmp_path / "terminal.py").write_text(program)
    result = subprocess.run(
        [sys.executable, tmp_path / "terminal.py"],
        input="what do I owe\n\n",
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stderr
    greeting, question, _ = result.stdout.split("> ")
    assert "Harbor Bank" in greeting
    assert "account number" in question


def test_a_dialog_manager_talks_is_logged_learns_and_is_compared_with_the_built_in_one(tmp_path):
    frames = ROOT / "examples" / "frame-manager"
    installed, modules = install(frames, tmp_path)
    assert modules == ["sds_frames.py"]

    def run(*arguments, **options):
        result = sds(*arguments, env=installed, **options)
        assert result.returncode == 0, result.stdout + result.stderr
        return result

    run("test", frames, "--explore", "--calls", "30")
    script = tmp_path / "calls.py"
    script.write_text(CALLS_TO_FRAMES)
    subprocess.run([sys.executable, script, frames], env=installed, check=True)
    (learned,) = records(run("learn", frames, "--json"))
    assert learned["lessons"] >= 2

    (report,) = records(run("replay", frames, "--against", frames / "atn.xml", "--json"))
    assert report["flow"]["calls"] == 3 and report["flow"]["diverged"] == 1
    (group, *_) = report["flow"]["groups"]
    assert "clarify" in group["before"] and "frames/open" in group["after"]


def test_a_manager_that_is_not_installed_is_named():
    result = sds("check", ROOT / "examples" / "frame-manager")
    assert result.returncode == 1
    assert "app.xml:1" in result.stdout + result.stderr
    assert "manager 'frames' is not installed" in result.stdout + result.stderr
