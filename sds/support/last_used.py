"""Small notes in the data folder, by which to tell that an edit leaves stored data behind."""

from contextlib import suppress
from pathlib import Path

from sds.support import paths
from sds.support.cache import fingerprint


class LastUsed:
    """What one of an author's files led to last time. A note that is lost only costs a warning."""

    def __init__(self, file: Path, subject: str) -> None:
        self._note = paths.home() / "last-used" / fingerprint([str(file.resolve()), subject])

    def read(self) -> str | None:
        with suppress(OSError):
            return self._note.read_text(encoding="utf-8", errors="replace")
        return None

    def write(self, value: str) -> None:
        if value != self.read():
            with suppress(OSError):
                paths.home().mkdir(mode=0o700, parents=True, exist_ok=True)
                self._note.parent.mkdir(exist_ok=True)
                self._note.write_text(value, encoding="utf-8", errors="replace")
