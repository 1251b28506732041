"""Time `sds report` on a large log, from the start of the command, with its peak memory.

The log holds two weeks of copies of real calls to the bank, with their own times, versions and
unserved requests. The turns are not copied, since the report reads none. Not for Windows.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

ACCOUNT, BLAH = "04417723", "zzz qqq"
SCRIPTS = (  # model-written, each with its weight
    (30, ["what do I owe", ACCOUNT, "no", "no thanks"]),
    (15, ["I want to pay five dollars", ACCOUNT, "yes", "no"]),
    (10, ["when is my bill due", "um", ACCOUNT]),
    (10, ["I lost my card"]),
    (8, ["operator", "my bill"]),
    (8, ["what do I owe"]),
    (5, ["I want to pay my bill", ACCOUNT, BLAH]),
    (10, [BLAH, "what do I owe", ACCOUNT, "no"]),
    (4, [BLAH] * 4),
)
PAGE, DAYS = 2_000, 14


def fill_log(size: int) -> None:
    from sqlalchemy import select, true

    import sds
    from sds.store.tables import calls, unserved
    from sds.understanding import library

    agent, rng, now = sds.load("bank"), random.Random(0), time.time()
    for _, script in SCRIPTS:
        with agent.call() as call:
            call.start()
            for words in script:
                call.is_over or call.respond(words)
    models = [row._asdict() for row in agent.log.rows(select(calls).order_by(calls.c.serial))]
    misses = [(row.call_id, row.number) for row in agent.log.rows(select(unserved))]
    wordings = [text for each in library.call_types(["banking"]) for text in each.examples]
    agent.log.delete(true())
    for start in range(0, size, PAGE):
        call_rows, request_rows = [], []
        for number in range(start, min(start + PAGE, size)):
            (model,) = rng.choices(models, [weight for weight, _ in SCRIPTS])
            id_, epoch = uuid.uuid4().hex, now - DAYS * 86_000 * (1 - number / size)
            seconds = [
                each and round(rng.lognormvariate(-1, 0.4), 3) for each in model["reply_seconds"]
            ]
            own = {"id": id_, "serial": number, "epoch": epoch, "channel": "twilio", "spoken": True}
            own |= {"reply_seconds": seconds, "slowest_reply": max(each or 0 for each in seconds)}
            own["started"] = datetime.fromtimestamp(epoch).astimezone().isoformat()
            call_rows.append(model | own | {"application_version": f"{5 * number // size:020}"})
            for turn in (turn for call_id, turn in misses if call_id == model["id"]):
                # Half are heard as nobody else's were.
                which, rare = rng.randrange(len(wordings)), rng.choice([0, number])
                row = {"key": f"{which}-{rare}", "text": wordings[which]}
                request_rows.append(row | {"call_id": id_, "number": turn})
        with agent.log.database.transaction() as connection:
            connection.execute(calls.insert(), call_rows)
            connection.execute(unserved.insert(), request_rows)
    if not agent.log.database.path:  # as the server soon does by itself
        with agent.log.database.transaction() as connection:
            connection.exec_driver_sql("analyze")


def measure(*options: str) -> tuple[float, float, float]:
    """Seconds by the clock, processor seconds, and megabytes."""
    began, quiet = time.monotonic(), subprocess.DEVNULL
    command = [sys.executable, "-m", "sds", "report", "bank", *options]
    process = subprocess.Popen(command, stdout=quiet, stderr=quiet)
    _, status, used = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"sds report {' '.join(options)} failed")
    unit = 1 if sys.platform == "darwin" else 1024
    return time.monotonic() - began, used.ru_utime + used.ru_stime, used.ru_maxrss * unit / 1e6


def scratch_postgres(resources: ExitStack) -> str:
    sys.path.insert(0, str(Path(__file__).parent.parent))
    from tests.postgres import running_postgres

    return resources.enter_context(resources.enter_context(running_postgres()).database())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--postgres", action="store_true", help="start a server for the log")
    given = parser.parse_args()
    with ExitStack() as resources:
        home = Path(resources.enter_context(tempfile.TemporaryDirectory()))
        database = scratch_postgres(resources) if given.postgres else str(home / "calls.db")
        os.environ.update(SDS_HOME=str(home), SDS_DATABASE=database)
        # Apart, since a command's peak memory starts from that of the process that runs it.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(fill_log, given.calls).result()
        for options in ["--json"], ["--since", f"{DAYS}d", "--html", str(home / "report.html")]:
            runs = [measure(*options) for _ in range(given.runs)]
            clock, processor, megabytes = map(statistics.median, zip(*runs, strict=True))
            name = " ".join(options[:3])
            print(f"{name:20} {clock:5.2f} s ({processor:.2f} s of processor) {megabytes:4.0f} MB")
