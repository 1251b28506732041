"""Mistakes in an application, reported as a compiler would: all at once, with file and line."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from sds import paths
from sds.errors import SdsError

_BUILT_IN_FOLDERS = (paths.bundled("templates"), paths.bundled("library"))
_MOST_SHOWN = 50
_MOST_SUGGESTIONS = 100  # each one searches every known name


@dataclass(frozen=True, order=True)
class Source:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def is_built_in(self) -> bool:
        return Path(self.file).parent in _BUILT_IN_FOLDERS


@dataclass(frozen=True, order=True)
class Problem:
    source: Source
    message: str
    severity: Literal["error", "warning"] = "error"


class Mistake(Exception):
    """Gives up on one element. `Problems.catching` reports it, and the rest is still read."""

    def __init__(self, source: Source, message: str) -> None:
        super().__init__(f"{source}: {message}")
        self.problem = Problem(source, message)


class InvalidApplication(SdsError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(describe(problems))
        self.problems = problems


class Problems:
    def __init__(self) -> None:
        self._found: set[Problem] = set()

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found))

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self if problem.severity == "error"]

    def error(self, source: Source, message: str) -> None:
        self._found.add(Problem(source, message))

    def warn(self, source: Source, message: str) -> None:
        self._found.add(Problem(source, message, "warning"))

    def unknown(self, source: Source, kind: str, name: str, known: Iterable[str]) -> None:
        advice = did_you_mean(name, known) if len(self._found) < _MOST_SUGGESTIONS else ""
        self.error(source, f"unknown {kind} '{name}'{advice}")

    @contextmanager
    def catching(self, source: Source) -> Iterator[None]:
        """Report a Mistake, or a parser's ValueError as a mistake at `source`."""
        try:
            yield
        except Mistake as mistake:
            self._found.add(mistake.problem)
        except ValueError as error:
            self.error(source, str(error))


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """The end of a message: the nearest name, or all the names if there are only a few."""
    by_lower = {other.lower(): other for other in known}
    if close := get_close_matches(name.lower(), by_lower, n=1):
        return f"; did you mean '{by_lower[close[0]]}'?"
    if 0 < len(by_lower) <= 12:
        return f"; choose from {', '.join(sorted(by_lower.values()))}"
    return ""


def describe(problems: list[Problem]) -> str:
    shown = problems[:_MOST_SHOWN]
    lines_of = {file: _lines(file) for file in {problem.source.file for problem in shown}}
    report = []
    for problem in shown:
        file, number = problem.source.file, problem.source.line
        report.append(f"{problem.source}: {problem.severity}: {problem.message}")
        if 0 < number <= len(lines_of[file]):
            report.append(f"{number:>5} | {lines_of[file][number - 1].strip()[:160]}")
    if len(problems) > len(shown):
        report.append(f"... and {len(problems) - len(shown)} more")
    return "\n".join(report)


def _lines(file: str) -> list[str]:
    path = Path(file)
    return path.read_text("utf-8-sig", errors="replace").split("\n") if path.is_file() else []
