"""Give new callers whichever version is published."""

import threading
from functools import partial
from pathlib import Path

from prometheus_client import Gauge

from sds.publishing.files import files_of
from sds.publishing.history import History, Publication
from sds.server.switchboard import Switchboard, logger

MOST_NAMED = 5  # files in a notice


class LiveVersion:
    """The board must have been made with this publication's application."""

    def __init__(self, board: Switchboard, history: History, publication: Publication) -> None:
        self._board, self.history = board, history
        self._lock = threading.Lock()
        self.publication = publication
        self.snapshot = history.snapshot(publication)
        self.error: str | None = None  # why a later version could not take over
        self.unpublished: list[str] = []
        gauge = partial(Gauge, registry=board.metrics.registry)
        version = gauge("sds_version", "The version that callers get.")
        version.set_function(lambda: self.publication.number)
        changed = gauge("sds_unpublished_files", "Files that differ from that version.")
        changed.set_function(lambda: len(self.unpublished))
        self._compare()

    def files(self) -> set[Path]:
        return {self.history.pointer, *files_of(self.history.file)}

    def catch_up(self) -> None:
        with self._lock:
            try:
                self._follow()
                self.error = None
            except Exception as error:  # such as a plug-in's; the next version may mend it
                self.error = f"Callers still get version {self.publication.number}: {error}"
                logger.error("%s", self.error)
            self._compare()

    def _follow(self) -> None:
        if (new := self.history.live()) and new != self.publication:
            self._board.agent = self._board.warmed(self.history.load(new).application)
            self.publication, self.snapshot = new, self.history.snapshot(new)
            self.unpublished = []
            logger.warning("New calls get version %d.", new.number)

    def _compare(self) -> None:
        before, self.unpublished = self.unpublished, self.snapshot.changes_on_disk()
        if self.unpublished and self.unpublished != before:
            logger.warning("%s", notice(self.history.file, self.publication, self.unpublished))


def notice(file: Path, live: Publication, unpublished: list[str]) -> str:
    more = len(unpublished) - MOST_NAMED
    names = ", ".join(unpublished[:MOST_NAMED]) + f" and {more} more" * (more > 0)
    return (
        f"NOT PUBLISHED: the changes to {names}. Callers get version {live.number}, of "
        f"{live.when}, until you run `sds publish {file}`."
    )
