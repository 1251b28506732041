import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent


def test_the_wheel_holds_all_that_a_call_needs(tmp_path, home):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    result = subprocess.run(
        [sys.executable, "-m", "sds", "talk", "--text", "--json"],
        input="what do I owe\n04417723\n",
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
    )
    assert json.loads(result.stdout.splitlines()[-1])["say"].startswith("You owe one thousand")
    logged = b"".join(path.read_bytes() for path in home.glob("calls.db*"))
    assert b"bundled" in logged  # so it was the wheel's copy of the templates that ran
