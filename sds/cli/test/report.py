"""What sds test prints, for people or as JSON."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.text import Text

from sds.authoring.diagnostics import printable
from sds.cli.output import print_json
from sds.store.records import Turn
from sds.testing.coverage import Coverage
from sds.testing.explorer import Explorer
from sds.testing.parser import InvalidConversation
from sds.testing.runner import Failure, Result

_KINDS = {"crash": "crashes", "hang": "hangs", "trap": "traps"}


class TextReport:
    def __init__(self) -> None:
        self._console = Console(soft_wrap=True)

    def unreadable(self, file: Path, error: InvalidConversation) -> None:
        self._print(f"FAIL {file}", "red")
        self._print(f"{error}\n")

    def result(self, file: Path, result: Result) -> None:
        if not (failure := result.failure):
            self._print(f"pass {file}", "green")
            return
        self._print(f"FAIL {file}", "red")
        for turn in result.turns:
            for line in _transcript(turn):
                self._print(f"    {line}", "dim")
        self._print(f"{failure.source}: {failure.message}", "bold")
        if failure.expected is not None:
            self._print(f"  - expected: {failure.expected}", "green")
            self._print(f"  + actual:   {failure.actual}", "red")
            if "[secret-" in (failure.actual or ""):
                self._print("  Secrets are compared in full, but never shown.", "dim")
        self._print("")

    def tested(self, passed: int, failed: int, coverage: Coverage) -> None:
        self._coverage(coverage)
        self._print(f"{passed} passed, {failed} failed.", "red" if failed else "green")

    def explored(self, explorer: Explorer, calls: int, seed: int) -> None:
        for finding in explorer.findings.values():
            self._print(f"{finding.calls:,} of the calls went wrong as this test does:\n", "red")
            self._print(finding.conversation)
        self._coverage(explorer.coverage)
        for service in explorer.unstubbed:
            self._print(f"To explore further, stub '{service}' with data in a test conversation.")
        if explorer.calls < calls:
            self._print("Stopped early, since so many callers were caught in one place.")
        counts = ", ".join(f"{kinds}: {count}" for kinds, count in _counts(explorer).items())
        style = "red" if explorer.findings else "green"
        self._print(f"Explored {explorer.calls:,} calls with seed {seed}; {counts}.", style)

    def _coverage(self, coverage: Coverage) -> None:
        missed = coverage.missed
        percent = int(coverage.share * 100)  # rounded down, so that 100% is every arc
        heading = f"Arc coverage: {percent}% ({coverage.taken} of {coverage.total})."
        self._print(heading + (" Never taken:" if missed else ""))
        for source, arc in missed:
            self._print(f"  {source}: {arc}")

    def _print(self, text: str, style: str = "") -> None:
        self._console.print(Text("\n".join(map(printable, text.split("\n"))), style))


class JsonReport:
    def unreadable(self, file: Path, error: InvalidConversation) -> None:
        failures = [Failure(problem.source, problem.message) for problem in error.problems]
        print_json(_file(file, failures, ()))

    def result(self, file: Path, result: Result) -> None:
        print_json(_file(file, [result.failure] if result.failure else [], result.turns))

    def tested(self, passed: int, failed: int, coverage: Coverage) -> None:
        print_json({"passed": passed, "failed": failed, "coverage": _coverage(coverage)})

    def explored(self, explorer: Explorer, calls: int, seed: int) -> None:
        for finding in explorer.findings.values():
            cause = {"kind": finding.cause.kind, "cause": finding.cause.message}
            print_json({**cause, "calls": finding.calls, "conversation": finding.conversation})
        summary = {"calls": explorer.calls, "seed": seed, "unstubbed": explorer.unstubbed}
        summary |= _counts(explorer)
        print_json({**summary, "coverage": _coverage(explorer.coverage)})


Report = TextReport | JsonReport


def _transcript(turn: Turn) -> Iterator[str]:
    if turn.heard is not None:
        speaker = "keys" if turn.input == "keys" else "caller"
        reading = f"  [{turn.call_type} {turn.score:.2f}]" if turn.call_type else ""
        yield f"{speaker}: {turn.heard or '(silence)'}{reading}"
    yield f"system: {turn.say}"


def _file(file: Path, failures: list[Failure], turns: tuple[Turn, ...]) -> dict[str, Any]:
    return {
        "file": str(file),
        "ok": not failures,
        "failures": [
            {
                "line": failure.source.line,
                "message": failure.message,
                "expected": failure.expected,
                "actual": failure.actual,
            }
            for failure in failures
        ],
        "turns": [{"heard": turn.heard, "say": turn.say} for turn in turns],
    }


def _counts(explorer: Explorer) -> dict[str, int]:
    counts = Counter[str](cause.kind for cause in explorer.findings)
    return {kinds: counts[kind] for kind, kinds in _KINDS.items()}


def _coverage(coverage: Coverage) -> dict[str, Any]:
    return {
        "share": round(coverage.share, 4),
        "taken": coverage.taken,
        "total": coverage.total,
        "missed": [
            {"file": source.file, "line": source.line, "arc": arc}
            for source, arc in coverage.missed
        ],
    }
