"""Give the studio's calls the draft, as it was last saved without a mistake."""

import tempfile
import threading
from bisect import bisect
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from sds.authoring.diagnostics import (
    InvalidApplication,
    Problem,
    Source,
    describe,
    printable,
    source_lines,
)
from sds.authoring.model import Application
from sds.authoring.reading.draft import Draft
from sds.errors import SdsError
from sds.publishing import gate
from sds.publishing.files import Stamps, files_of, stamps_of
from sds.publishing.snapshot import Snapshot, Unsettled
from sds.server.live import LiveVersion
from sds.server.studio.pictures import Picture, pictures_of
from sds.server.switchboard import Switchboard, logger
from sds.store.records import CallRecord

MOST_PROBLEMS = 50
_EDITIONS_KEPT = 30
_PUBLICATIONS_TRIED = 8  # for one call


@dataclass(frozen=True)
class Edition:
    """The application as of one save."""

    draft: Draft
    revision: str

    @cached_property
    def pictures(self) -> list[Picture]:
        return pictures_of(self.draft)


class Reloader:
    def __init__(self, board: Switchboard, live: LiveVersion) -> None:
        self._board, self.live = board, live
        self._lock = threading.Lock()
        self._store = tempfile.TemporaryDirectory(prefix="sds-drafts-")
        self._tried: Stamps | None = None
        # The published version stands in for a draft that is the same, or has never been good.
        self.edition = Edition(live.history.load(live.publication), live.snapshot.revision)
        self._earlier: deque[Edition] = deque(maxlen=_EDITIONS_KEPT)
        self.errors = self.warnings = shown([])
        self.is_loading = False
        self.catch_up()

    @property
    def application(self) -> Application:
        return self.edition.draft.application

    def edition_of(self, call: CallRecord) -> Edition | None:
        """That which took the call, if it was published or has lately been the draft."""
        editions = chain([self.edition, *self._earlier], self._published_near(call))
        wanted = call.application_version
        return next((each for each in editions if each.draft.application.version == wanted), None)

    def _published_near(self, call: CallRecord) -> Iterator[Edition]:
        """Those that are not kept yet, starting with the one that was the newest at the time."""
        history = self.live.history
        publications = history.all()
        times = [datetime.fromisoformat(each.published).timestamp() for each in publications]
        newest = bisect(times, datetime.fromisoformat(call.started).timestamp()) - 1
        nearest = sorted(enumerate(publications), key=lambda pair: abs(pair[0] - newest))
        kept = {each.revision for each in (self.edition, *self._earlier)}
        for _, publication in nearest[:_PUBLICATIONS_TRIED]:
            with suppress(SdsError):  # it no longer loads
                if (revision := history.snapshot(publication).revision) not in kept:
                    self._earlier.append(edition := Edition(history.load(publication), revision))
                    yield edition

    def catch_up(self) -> None:
        with self._lock:
            if (stamps := stamps_of(files_of(self.live.history.file))) == self._tried:
                return self.live.catch_up()
            self._tried, self.is_loading = stamps, True
            try:
                self._reload()
                self.live.catch_up()
            finally:
                self.is_loading = False

    def close(self) -> None:
        self._store.cleanup()

    def _reload(self) -> None:
        file, errors, warnings = self.live.history.file, [], []
        try:
            self._install(Snapshot.take(file, lambda file: warnings.extend(gate.check(file))))
        except Unsettled:
            return  # the later save is loaded next
        except InvalidApplication as invalid:
            errors = invalid.problems
        except Exception as error:  # such as a plug-in's; the next save may mend it
            errors = [Problem(Source(str(file), 0), str(error) or repr(error))]
        self.errors, self.warnings = shown(errors), shown(warnings)
        if errors:
            logger.warning("%s\nThe studio keeps the last good version.", describe(errors))

    def _install(self, snapshot: Snapshot) -> None:
        if snapshot.revision != self.edition.revision:
            draft = snapshot.load(Path(self._store.name))
            self._board.draft = self._board.warmed(draft.application)
            self._earlier.append(self.edition)
            self.edition = Edition(draft, snapshot.revision)
            logger.warning("Calls in the studio get the draft of %s.", snapshot.file)


def shown(problems: list[Problem]) -> dict[str, Any]:
    """As the page lists them. Call it while the files still have the lines that it quotes."""
    first = problems[:MOST_PROBLEMS]
    listed = [
        {"place": printable(str(each.source)), "message": printable(each.message), "source": line}
        for each, line in zip(first, source_lines(first), strict=True)
    ]
    return {"problem_count": len(problems), "problems": listed}
