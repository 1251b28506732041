"""Time every command and Python entry point as a whole process, with its peak memory.

Each runs on an application of the usual size and on one ten times as large (see inputs.py). Cold
is with the downloaded models but nothing built from the application; warm is the run after that.
It takes about ten minutes, and does not run on Windows.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from sds.support import paths

BUILT_FROM_AN_APPLICATION = ("classifiers", "embeddings", "language-models", "prompts")
LOAD = "import sds; agent = sds.load('app'); lines = open('lines.txt').readlines()"
COMMANDS = {
    "--help": "--help",
    "new": "new made",
    "new --from": "new made --from data.csv",
    "check": "check app",
    "graph": "graph app",
    "talk --text": "talk app --text < call.txt",
    "talk --audio": "talk app --audio 0.wav",
    "understand, text": "understand app < lines.txt",
    "understand, audio": "understand app RECORDINGS",
    "test": "test app",
    "evaluate": "evaluate app data.csv",
    "library list": "library list",
    "library search": "library search card",
    "lm": "lm app",
    "doctor": "doctor app",
    "calls": "calls",
    "calls export": "calls export --format jsonl",
    "replay": "replay app --html report.html",
    "learn": "learn app",
    "serve, until ready": "serve app --port 0 --json",
}
PROGRAMS = {
    "import sds": "import sds",
    "agent.understand": f"{LOAD}; [agent.understand(line) for line in lines]",
    "agent.call": f"{LOAD}\nfor line in lines: c = agent.call(); c.start(); c.respond(line)",
    "replay()": "from sds.evaluation.replay import replay; replay('app')",
    "learn()": f"{LOAD}; from sds.learning import learn; learn(agent)",
}
MAY_FAIL = ("doctor", "learn")  # with no microphone; with a version that is refused


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only these rows")
    names = parser.parse_args().names or [*COMMANDS, *PROGRAMS]
    with tempfile.TemporaryDirectory() as scratch:
        folders = [prepare(Path(scratch) / str(times), times) for times in (1, 10)]
        print("| | Usual, cold | Usual, warm | Ten times, cold | Ten times, warm |")
        print("|---|---|---|---|---|")
        for name in names:
            cells = [measure(name, each, is_cold) for each in folders for is_cold in (True, False)]
            print(f"| `{name}` | {' | '.join(cells)} |", flush=True)


def prepare(folder: Path, times: int) -> Path:
    """In another process, since a command's peak memory starts from that of this one."""
    command = [sys.executable, "-m", "benchmarks.commands.inputs", folder, str(times)]
    subprocess.run(command, env=environment(folder / "logged", paths.cache()), check=True)
    (folder / "cache").mkdir()
    for kept in paths.cache().iterdir():
        if kept.name not in BUILT_FROM_AN_APPLICATION:
            (folder / "cache" / kept.name).symlink_to(kept)
    return folder


def measure(name: str, folder: Path, is_cold: bool) -> str:
    for built in ("home", "made", *(f"cache/{n}" for n in BUILT_FROM_AN_APPLICATION if is_cold)):
        shutil.rmtree(folder / built, ignore_errors=True)
    shutil.copytree(folder / "logged", folder / "home")
    command, _, source = COMMANDS.get(name, "").partition(" < ")
    command = command.replace("RECORDINGS", " ".join(path.name for path in folder.glob("*.wav")))
    arguments = ["-m", "sds", *shlex.split(command)] if command else ["-c", PROGRAMS[name]]
    is_server = command.startswith("serve")
    with (folder / (source or os.devnull)).open("rb") as lines:
        started = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, *arguments],
            cwd=folder,
            env=environment(folder / "home", folder / "cache"),
            stdin=lines,
            stdout=subprocess.PIPE if is_server else subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
    if is_server:
        process.stdout.readline()
        process.kill()
    _, status, used = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    if status and not (is_server or name in MAY_FAIL):
        sys.exit(f"{name} failed")
    megabytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return f"{seconds:.1f} s, {megabytes:.0f} MB"


def environment(home: Path, cache: Path) -> dict[str, str]:
    ours = {"SDS_HOME": home, "SDS_CACHE": cache, "SDS_DATABASE": home / "calls.db"}
    return os.environ | {name: str(path) for name, path in ours.items()}


if __name__ == "__main__":
    main()
