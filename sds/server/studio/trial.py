"""How the draft differs from the live version, and what that would do to logged calls."""

import shutil
import tempfile
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from fastapi import APIRouter

from sds.authoring.diagnostics import printable
from sds.errors import SdsError
from sds.learning.learned import Track
from sds.publishing.snapshot import Snapshot, write_whole
from sds.server.studio.editing import differences
from sds.server.studio.jobs import Job, State
from sds.server.studio.reloader import Reloader
from sds.store.export import to_line
from sds.store.log import CallLog
from sds.store.tables import calls

MOST_CALLS = 1_000  # the newest, since the author is waiting


def routes(reloader: Reloader) -> APIRouter:
    job, live = Job(), reloader.live
    router = APIRouter(lifespan=job.lifespan)

    @router.get("/changes")
    def changes() -> list[dict[str, Any]]:
        """Only XML is shown line by line."""
        found = []
        for name in live.unpublished:
            file = live.history.file.parent / name
            lines = None
            if file.suffix.lower() == ".xml":
                now = file.read_bytes() if file.is_file() else b""
                lines = differences(live.snapshot.contents.get(file, b""), now)
            found.append({"file": printable(name), "lines": lines})
        return found

    @router.get("/trial")
    def progress() -> State:
        return job.state

    @router.post("/trial")
    def start() -> State:
        reloader.catch_up()
        names = {reloader.application.name, live.history.load(live.publication).application.name}
        about = {"revision": reloader.edition.revision, "version": live.publication.number}
        return job.start(partial(try_out, live.snapshot, names, about))

    return router


def try_out(live: Snapshot, names: set[str], about: dict[str, Any], track: Track) -> dict[str, Any]:
    """Replay the calls to these applications on the author's files, against the live version."""
    from sds.evaluation.replay import replay, wording

    folder = Path(tempfile.mkdtemp())
    export, ours = folder / "calls.jsonl", calls.c.application.in_(names)
    with closing(CallLog()) as log:
        if not (total := log.count(ours)):
            raise SdsError("No call has been logged yet, so there is nothing to try the draft on.")
        newest = islice(log.read(ours, newest_first=True), MOST_CALLS)
        export.write_text("".join(f"{to_line(call)}\n" for call in newest), encoding="utf-8")
    report = replay(live.file, export, against=_laid_out(live, folder), workers=1, track=track)
    assert report.flow, "logged calls go through the flow"
    return about | {
        "logged": total,
        "damaged": len(report.damaged),
        "omissions": list(wording.omissions(report)),
        "flow": report.as_json()["flow"],
        "partings": list(map(wording.parting, report.flow.groups)),
    }


def _laid_out(snapshot: Snapshot, folder: Path) -> Path:
    """Its XML, in a copy of its folders. A learned version that is fitted again needs the tests."""

    def place(path: Path) -> Path:
        return folder / path.relative_to(path.anchor)

    for path, content in snapshot.contents.items():
        write_whole(place(path), content)
    if (tests := snapshot.file.parent / "tests").is_dir():
        shutil.copytree(tests, place(tests), dirs_exist_ok=True)
    return place(snapshot.file)
