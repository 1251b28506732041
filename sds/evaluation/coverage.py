"""Which arcs of an author's own dialogs were taken."""

from collections.abc import Iterable

from sds.authoring.diagnostics import Source
from sds.authoring.model import Application
from sds.authoring.network import Arc
from sds.events import Note


class Coverage:
    """Arcs are told apart by their line and by what they are on and lead to."""

    def __init__(self, application: Application) -> None:
        self._arcs = {
            _note(place, arc)
            for dialog in application.dialogs.values()
            for place, arcs in [
                (f"{dialog.name} handler", dialog.handlers),
                *((f"{dialog.name}/{name}", state.arcs) for name, state in dialog.states.items()),
            ]
            for arc in arcs
            if not arc.source.is_built_in
        }
        self._taken: set[Note] = set()

    def add(self, trace: Iterable[Note]) -> None:
        self._taken.update(trace)

    @property
    def total(self) -> int:
        return len(self._arcs)

    @property
    def missed(self) -> list[tuple[Source, str]]:
        missed = self._arcs - self._taken
        return sorted((Source(note.file, note.line), note.text) for note in missed)

    @property
    def taken(self) -> int:
        return len(self._arcs & self._taken)

    @property
    def share(self) -> float:
        return self.taken / self.total if self.total else 1.0


def _note(place: str, arc: Arc) -> Note:
    on = f" on {' '.join(arc.on)}" if arc.on else ""
    to = f" -> {arc.block.to}" if arc.block.to else ""
    return Note(place + on + to, arc.source.file, arc.source.line)
