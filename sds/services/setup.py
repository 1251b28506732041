"""A SQLite service's `setup` script, and the database that is made from it."""

import re
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import lru_cache
from pathlib import Path

from filelock import FileLock

from sds import paths
from sds.authoring.diagnostics import printable
from sds.authoring.model.services import Script
from sds.cache import fingerprint
from sds.last_used import LastUsed
from sds.services.outcomes import NotDone

# What is left open runs to the end, so that no text is searched twice.
_TOKEN = re.compile(
    r"(?P<comment>--[^\n]*|/\*.*?(?:\*/|\Z))"
    r"""|(?:'[^']*'?)+|(?:"[^"]*"?)+|`[^`]*`?|\[[^]]*]?|\w+|\S""",
    re.DOTALL,
)


def tokens(script: str) -> Iterator[re.Match[str]]:
    """Without comments and blank space."""
    return (token for token in _TOKEN.finditer(script) if not token["comment"])


class Setup:
    """The database is in the user's folder, since an installed application's is not theirs."""

    def __init__(self, script: Script, name: str) -> None:
        self.file, self.script = script.file, script.text
        self._path = paths.home() / "databases" / _edition(self.script) / name
        self._last = LastUsed(self.file, f"database {name}")

    def database(self) -> Path:
        """It is made if need be."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self._path.with_suffix(".lock")):
            if not self._path.exists():
                self._make()
            if warning := self.warning():
                print(printable(f"{self.file}: note: {warning}"), file=sys.stderr)
            self._last.write(self._path.parent.name)
        return self._path

    def warning(self) -> str | None:
        """If the script has been edited since its database was last used."""
        edition = self._last.read()
        last = self._path.parent.parent / edition / self._path.name if edition else self._path
        if last == self._path or not last.is_file():
            return None
        return (
            f"this script was edited, so calls get another database, {self._path}. What earlier "
            f"calls wrote stays in {last}. To go on with that, copy it into the folder of the XML"
        )

    def _make(self) -> None:
        draft = self._path.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        try:
            with closing(sqlite3.connect(draft)) as database:
                database.executescript(self.script)
        except sqlite3.Error as error:
            raise NotDone(f"{self.file}: {error}") from error
        draft.rename(self._path)


@lru_cache(maxsize=8)
def _edition(script: str) -> str:
    return fingerprint([token[0] for token in tokens(script)])
