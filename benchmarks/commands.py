"""Time each quick command as a whole process, with warm caches."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CALL = (Path(__file__).parent.parent / "dialogs" / "bank" / "sample-call.txt").read_bytes()
COMMANDS = (
    "--help",
    "check",
    "graph",
    "talk --text",
    "test",
    "library list",
    "library search card",
)
RUNS = 5


def seconds(command: str) -> float:
    started = time.perf_counter()
    arguments = [sys.executable, "-m", "sds", *command.split()]
    subprocess.run(arguments, input=CALL, capture_output=True, check=True)
    return time.perf_counter() - started


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SDS_HOME"]:
        for command in COMMANDS:
            _, *times = (seconds(command) for _ in range(RUNS + 1))
            print(f"sds {command:22} {statistics.median(times):.2f} s")
