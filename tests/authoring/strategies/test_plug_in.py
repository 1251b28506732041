import os
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tests.cli.test_talk import sds

EXAMPLE = Path(__file__).parents[3] / "examples" / "survey-strategy"


def test_an_installed_strategy_is_checked_run_and_drawn(tmp_path):
    (wheel,) = WheelBuilder(str(EXAMPLE)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    installed = os.environ | {"PYTHONPATH": str(tmp_path / "site")}

    result = sds("test", EXAMPLE, env=installed)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "rating" in sds("graph", EXAMPLE, env=installed).stdout
