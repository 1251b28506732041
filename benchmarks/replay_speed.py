"""How fast `sds replay` is, and whether its memory stays flat.

    python benchmarks/replay_speed.py [--data DIR] [--calls 1000] [--dialogs 100000]

Callers of the bank open with a request from BANKING77 (PolyAI, CC BY 4.0), no two alike, and then
answer what they are asked. The large log repeats their calls. It takes about three minutes.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from random import Random

from common import argument_parser

import sds
from sds.evaluation.replay.dialogs import open_calls
from sds.evaluation.replay.job import Job
from sds.store.export import to_line
from sds.store.records import CallRecord, LoggedCall
from sds.support.processors import processors
from sds.testing.conversation import DEFAULT_NOW
from sds.testing.explorer.callers import SimulatedCaller
from sds.testing.explorer.repertoire import Repertoire
from sds.testing.parser import conversation_files, read_conversation
from sds.testing.simulator import Simulator
from sds.testing.stubs import StubbedServices
from sds.understanding.classifying.embedding import embedder
from sds.understanding.corpora import read_corpus

MOST_TURNS = 12
CHUNK = 200
# From a small parent, since a child's peak starts at its parent's size.
PEAK = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak // (2**20 if sys.platform == "darwin" else 2**10))"""


def ring(agent: sds.Agent, openings: Sequence[str]) -> list[LoggedCall]:
    application, random, calls = agent.application, Random(0), []
    tests = [read_conversation(file, application) for file in conversation_files(application)]
    caller = SimulatedCaller(
        Repertoire(Simulator(agent.pipeline), tests, random), random, unruly=0.1
    )
    versions = application.version, agent.classifier.version
    for opening in openings:
        services = StubbedServices()
        with agent.call(now=DEFAULT_NOW, log=False, services=services) as call:
            started = call.start().time.isoformat()
            while call.question and len(call.turns) < MOST_TURNS:
                exchange = caller.turn(call.question)
                services.begin_turn(exchange.stubs)
                call.respond(opening if len(call.turns) == 1 else exchange.given)
        record = CallRecord(call.id, application.name, *versions, None, started)
        calls.append(LoggedCall(record, tuple(call.turns)))
    return calls


def write(calls: Sequence[LoggedCall], count: int, path: Path) -> int:
    """Tells how many turns that is."""
    turns = 0
    with path.open("w", encoding="utf-8") as file:
        for number, call in enumerate(islice(cycle(calls), count)):
            print(to_line(replace(call, call=replace(call.call, id=f"{number:032x}"))), file=file)
            turns += len(call.turns)
    return turns


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def on_one_core(app: Path, log: Path, understand: bool) -> float:
    """From lines of JSON to findings, with the models loaded."""
    job, lines = Job(app, None, {}, None, understand), list(open_calls(log, ()).items)
    assert job.versions
    return seconds(lambda: [job(lines[at : at + CHUNK]) for at in range(0, len(lines), CHUNK)])


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--calls", type=int, default=1000, help="that are all different")
    parser.add_argument("--dialogs", type=int, default=100_000, help="in the large log")
    options = parser.parse_args()

    agent = sds.load("bank")
    requests = [each.text for each in read_corpus(options.data / "banking77/test.csv").examples]
    calls = ring(agent, Random(0).sample(requests, options.calls))
    said = [turn.hypotheses[0].text for call in calls for turn in call.turns if turn.hypotheses]
    with tempfile.TemporaryDirectory() as folder:
        log, app = Path(folder, "calls.jsonl"), agent.application.file
        turns = write(calls, len(calls), log)
        rate = turns / on_one_core(app, log, understand=False)
        print(f"From logged interpretations, on one core: {rate:,.0f} turns a second")
        again = on_one_core(app, log, understand=True)
        print(f"Understood again, on one core: {turns / again:,.0f} turns a second")
        for what, embed in {
            "every turn by itself": lambda: [embedder().embed(text) for text in said],
            "every turn, in batches": lambda: embedder().embed_all(said),
            "each wording once, in batches": lambda: embedder().embed_all(list(set(said))),
        }.items():
            print(f"  {again / seconds(embed):.2f} times the cost of embedding {what}")

        for count in (options.dialogs // 10, options.dialogs):
            turns, start = write(calls, count, log), time.perf_counter()
            page = Path(folder, "report.html")
            command = [sys.executable, "-m", "sds", "replay", "bank", log, "--html", page]
            peak = int(subprocess.check_output([sys.executable, "-c", PEAK, *command]))
            taken = time.perf_counter() - start
            print(
                f"sds replay of {count:,} dialogs on {processors()} cores: {taken:.0f} s, "
                f"{turns / taken:,.0f} turns a second, {peak} MB in the largest process"
            )


if __name__ == "__main__":
    main()
