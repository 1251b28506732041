"""Which arcs of an author's own dialogs were taken."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from sds.authoring.diagnostics import Source
from sds.authoring.model import Application
from sds.authoring.model.network import Dialog
from sds.events import TraceEvent


class Coverage:
    """The arcs that a tree or rules make of one element count as one: some can never be taken."""

    def __init__(self, application: Application) -> None:
        lines_of = cache(lambda file: Path(file).read_bytes().splitlines())
        self._arcs: dict[TraceEvent, tuple[Source, str]] = {}
        for dialog in application.dialogs.values():
            for event in () if dialog.source.is_built_in else _trace_events(dialog):
                line = b"".join(lines_of(event.file)[event.line - 1 : event.line])
                name = event.text if b"<arc" in line or b"<handler" in line else dialog.name
                self._arcs[event] = Source(event.file, event.line), name
        self._missed = set(self._arcs.values())
        self.total = len(self._missed)

    def add(self, trace: Iterable[TraceEvent]) -> None:
        self._missed.difference_update(map(self._arcs.get, trace))

    @property
    def missed(self) -> list[tuple[Source, str]]:
        return sorted(self._missed)

    @property
    def taken(self) -> int:
        return self.total - len(self._missed)

    @property
    def share(self) -> float:
        return self.taken / self.total if self.total else 1.0


def _trace_events(dialog: Dialog) -> Iterator[TraceEvent]:
    """What the trace says of each arc as it takes it."""
    yield from (handler.trace_event(dialog.name, None) for handler in dialog.handlers)
    for state in dialog.states.values():
        yield from (arc.trace_event(dialog.name, state.name) for arc in state.arcs)
