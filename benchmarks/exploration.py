"""Send random callers through each bundled application, and time every step of the flow."""

import argparse
import statistics
import time
from collections.abc import Callable
from typing import Any
from unittest.mock import patch

from sds.agent import Agent
from sds.authoring.loader import load_application
from sds.dialog.atn.manager import AtnManager
from sds.support import paths
from sds.testing.explorer import Explorer
from sds.testing.parser import conversation_files, read_conversation


def measure(name: str, calls: int, seed: int, clock: Callable[[], float]) -> Explorer:
    durations: list[float] = []

    step = AtnManager.step

    def timed_step(*arguments: Any) -> Any:
        began = clock()
        result = step(*arguments)
        durations.append((clock() - began) * 1000)
        return result

    began = time.process_time()
    application = load_application(name)
    tests = [read_conversation(file, application) for file in conversation_files(application)]
    explorer = Explorer(Agent(application).pipeline, tests, seed)
    with patch.object(AtnManager, "step", timed_step):
        explorer.explore(calls)
    percentiles = statistics.quantiles(durations, n=100)
    print(
        f"| {name} | {explorer.calls:,} | {len(explorer.findings)} "
        f"| {explorer.coverage.taken} of {explorer.coverage.total} | {len(durations):,} "
        f"| {percentiles[49]:.2f} | {percentiles[98]:.2f} | {time.process_time() - began:.0f} |",
        flush=True,
    )
    return explorer


def main() -> None:
    bundled = sorted(path.parent.name for path in paths.bundled("dialogs").glob("*/app.xml"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("apps", nargs="*", default=bundled)
    parser.add_argument("--calls", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cpu", action="store_true", help="for a busy machine: time by CPU")
    options = parser.parse_args()
    clock = time.thread_time if options.cpu else time.perf_counter

    print("| Application | Calls | Faults | Arcs | Steps | Median ms | 99th ms | CPU s |")
    print("|---|---|---|---|---|---|---|---|")
    explorers = [measure(name, options.calls, options.seed, clock) for name in options.apps]
    findings = [finding for explorer in explorers for finding in explorer.findings.values()]
    for finding in findings:
        print(f"\n{finding.conversation}")
    raise SystemExit(bool(findings))


if __name__ == "__main__":
    main()
