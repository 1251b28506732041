"""All of an application's files, as they were at one moment."""

import hashlib
import os
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from sds.authoring.loader import load_draft
from sds.authoring.markup import copies
from sds.authoring.model.services import Service
from sds.authoring.reading.draft import Draft
from sds.errors import SdsError
from sds.publishing.files import files_of, stamps_of
from sds.support.cache import fingerprint


class Unsettled(SdsError):
    def __init__(self) -> None:
        super().__init__("A file was saved in the meantime. Try again.")


@dataclass(frozen=True)
class Snapshot:
    file: Path  # the XML, as `locate` gives it
    contents: Mapping[Path, bytes] = field(repr=False)
    published: float | None = field(default=None, compare=False)  # when; None for a draft

    @classmethod
    def take(cls, file: Path, vet: Callable[[Path], object]) -> "Snapshot":
        """Exactly the files that `vet` saw. It raises if they will not do."""
        stamps = stamps_of(files_of(file))
        vet(file)
        with suppress(FileNotFoundError):
            contents = {path: path.read_bytes() for path in stamps}
            if stamps == stamps_of(files_of(file)):
                return cls(file, contents)
        raise Unsettled

    @cached_property
    def digests(self) -> dict[str, str]:
        return {str(path): digest(content) for path, content in self.contents.items()}

    @cached_property
    def revision(self) -> str:
        """Unlike the application's version, it changes with every byte of every file."""
        return fingerprint(self.digests)

    def changes_on_disk(self) -> list[str]:
        """The files that have been edited, added or removed since, as their author names them."""
        named = files_of(self.file)
        changed = stamps_of(named).keys() - self.contents.keys()
        changed |= {path for path, content in self.contents.items() if not _holds(path, content)}
        folder = self.file.parent
        return sorted(
            str(p.relative_to(folder) if p.is_relative_to(folder) else p) for p in changed
        )

    def copy_to(self, store: Path) -> dict[Path, Path]:
        """Each file's copy. Snapshots that have a file in common share it."""
        copied = {}
        for path, content in self.contents.items():
            copied[path] = copy = place_of(path, self.digests[str(path)], store)
            if not _holds(copy, content):
                write_whole(copy, content)
        return copied

    def load(self, store: Path) -> Draft:
        """Its recordings and pages are read from the store for as long as it takes calls."""
        with copies.using(self.copy_to(store)):
            draft = load_draft(self.file)
        services = {name: self._dated(each) for name, each in draft.application.services.items()}
        return replace(draft, application=replace(draft.application, services=services))

    def _dated(self, service: Service) -> Service:
        """So that what an author writes under a later `setup` script does not reach callers."""
        script = service.script and replace(service.script, published=self.published)
        return replace(service, script=script)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def place_of(path: Path, digest: str, store: Path) -> Path:
    return store / digest / path.name


def write_whole(path: Path, content: bytes) -> None:
    """For its owner alone. Not even a loss of power leaves half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as aside:
        with (unfinished := Path(aside, path.name)).open("wb") as file:
            unfinished.chmod(0o600)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)


def _holds(path: Path, content: bytes) -> bool:
    try:
        return path.stat().st_size == len(content) and path.read_bytes() == content
    except OSError:
        return False
