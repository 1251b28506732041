"""Label turns from the keyboard: a key at a time at a terminal, or else a line at a time."""

import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress

import typer
from rich.console import Console
from rich.text import Text

from sds.authoring.diagnostics import did_you_mean, printable
from sds.events import NOT_UNDERSTOOD
from sds.learning.labelling import Candidate, search
from sds.store.log import CallLog

_SUGGESTIONS = 5
_MOST_CHOICES = 9  # each has a key
_KEYS = "number label   n none of the call-types   / search   s skip   u undo   q quit"
_SKIP, _UNDO = "s", "u"


class Labeller:
    """Each label is stored as it is given, so any way of leaving loses none."""

    def __init__(self, log: CallLog, call_types: Callable[[str], Collection[str]]) -> None:
        self._log = log
        self._call_types = call_types
        self._console = Console(stderr=True, soft_wrap=True)
        self._done: list[tuple[Candidate, str | None]] = []  # a skipped turn has no label
        self._undone: list[Candidate] = []

    def run(self, candidates: Iterator[Candidate]) -> int:
        """How many turns it labelled."""
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                if candidate := self._undone.pop() if self._undone else next(candidates, None):
                    self._ask(candidate)
                elif not self._takes_back_the_last():
                    break
        return sum(label is not None for _, label in self._done)

    def _ask(self, candidate: Candidate) -> None:
        known = self._call_types(candidate.call.call.application)
        self._show(candidate)
        choices = self._offer(candidate, [name for name, _ in candidate.ranking[:_SUGGESTIONS]])
        while True:
            entry = self._read()
            numbered = {str(number): name for number, name in enumerate(choices, 1)}
            if label := (numbered | {"n": NOT_UNDERSTOOD}).get(entry.lower()):
                return self._store(candidate, label)
            if entry.lower() in (_SKIP, ""):
                return self._store(candidate, None)
            if entry.lower() == _UNDO and self._done:
                self._undone.append(candidate)
                return self._undo()
            if len(entry) == 1 and entry != "/":
                self._say("There is nothing to undo." if entry == _UNDO else _KEYS, "yellow")
            elif (found := self._search(entry.removeprefix("/"), known)) and _is_name(entry, found):
                return self._store(candidate, found[0])
            elif found:
                choices = self._offer(candidate, found)

    def _takes_back_the_last(self) -> bool:
        if not self._done:
            self._say("No turn needs a label.")
            return False
        self._say("That was the last turn. u undoes it; any other key quits.")
        if is_undone := self._read().lower() == _UNDO:
            self._undo()
        return is_undone

    def _store(self, candidate: Candidate, label: str | None) -> None:
        if label:
            record = candidate.call.call
            among = self._call_types(record.application)
            self._log.label(record.id, candidate.turn.number, label, among)
        self._done.append((candidate, label))
        self._say(f"  {label or 'skipped'}", "green")

    def _undo(self) -> None:
        candidate, label = self._done.pop()
        if label:
            self._log.label(candidate.call.call.id, candidate.turn.number, None)
        self._undone.append(candidate)
        self._say("  undone", "yellow")

    def _search(self, words: str, known: Collection[str]) -> list[str]:
        if not (found := search(words, known)):
            self._say(f"No call-type has '{words}' in it{did_you_mean(words, known)}", "yellow")
        return found

    def _show(self, candidate: Candidate) -> None:
        record = candidate.call.call
        self._console.print()
        self._say(
            f"{record.application}, call {record.id[:8]}, turn {candidate.turn.number}", "dim"
        )
        self._say(f"system: {candidate.prompt}")
        self._say(f"caller: {candidate.turn.heard}", "bold")
        if candidate.turn.number in candidate.call.labels:
            self._say("No call-type fitted this, but one that may has been added since.", "yellow")

    def _offer(self, candidate: Candidate, names: list[str]) -> list[str]:
        scores, choices = dict(candidate.ranking), names[:_MOST_CHOICES]
        for number, name in enumerate(choices, 1):
            self._say(f"  {number}  {name}" + (f"  {scores[name]:.2f}" if name in scores else ""))
        if others := names[_MOST_CHOICES:]:
            self._say(f"  Search again for: {', '.join(others)}")
        self._say(_KEYS, "dim")
        return choices

    def _read(self) -> str:
        """A key, or else words to search for. Raises EOFError to quit."""
        entry = typer.getchar() if sys.stdin.isatty() else input().strip()
        if entry.lower() == "q":
            raise EOFError
        if not sys.stdin.isatty():
            return entry
        if entry == "/":
            return "/" + self._console.input("search: ").strip()
        return entry if len(entry) == 1 else "?"  # such as an arrow key

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(Text(printable(text), style))


def _is_name(entry: str, found: list[str]) -> bool:
    return entry.removeprefix("/").lower() == found[0].lower()
