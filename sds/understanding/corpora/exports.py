"""The files of another tool's export, in a folder or a zip, and the JSON or YAML in them."""

import json
import os
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO

from sds.authoring.diagnostics import Mistake, Source
from sds.understanding.corpora.corpus import tidy

MOST_BYTES = 30_000_000  # of the files that are read, unpacked
MOST_FILES = 100_000

_NOT_THE_USERS = (".", "__", "node_modules", "venv", "site-packages")


@dataclass(frozen=True)
class Tree:
    """Part of a document. Asking for a shape that it does not have raises Mistake."""

    value: object
    source: Source
    key: str = "the file"

    def __bool__(self) -> bool:
        return bool(self.value)

    def __getitem__(self, key: str) -> "Tree":
        """A field, which is empty if it is missing."""
        return self._part(self._fields().get(key), key)

    def __iter__(self) -> Iterator["Tree"]:
        if self and not isinstance(self.value, list):
            raise Mistake(self.source, f"'{self.key}' should be a list")
        parts = self.value if isinstance(self.value, list) else []
        return (self._part(part, self.key) for part in parts)

    def keys(self) -> list[str]:
        return list(self._fields())

    def first(self, *keys: str) -> "Tree":
        """A field that goes by several names."""
        return next((self[key] for key in keys if self[key]), self[keys[0]])

    @property
    def written(self) -> str:
        if isinstance(self.value, list | dict):
            raise Mistake(self.source, f"'{self.key}' should be text")
        return "" if self.value is None else str(self.value)

    @property
    def words(self) -> str:
        return tidy(self.written)

    def name(self, key: str = "name") -> str:
        if not self[key].words:
            raise Mistake(self.source, f"'{key}' is missing or empty")
        return self[key].words

    def _fields(self) -> dict[str, object]:
        if self and not isinstance(self.value, dict):
            raise Mistake(self.source, f"'{self.key}' should have keys and values")
        return self.value if isinstance(self.value, dict) else {}

    def _part(self, value: object, key: str) -> "Tree":
        if isinstance(value, Tree):  # YAML's parts know their own lines
            return Tree(value.value, value.source, key)
        return Tree(value, self.source, key)


class Export:
    def __init__(self, root: Path, names: Iterable[str], open_: Callable[[str], IO[bytes]]) -> None:
        self._root, self._open = root, open_
        self._bytes_left = MOST_BYTES
        self._stored: dict[PurePosixPath, str] = {}
        for count, name in enumerate(names):
            if count >= MOST_FILES:
                raise ValueError(f"it has more than {MOST_FILES:,} files; give the export alone")
            self._stored[PurePosixPath(name.replace("\\", "/"))] = name
        self.files = sorted(self._stored)

    def __contains__(self, file: PurePosixPath) -> bool:
        return file in self._stored

    def source(self, file: PurePosixPath, line: int = 0) -> Source:
        return Source(str(self._root / file.as_posix().lstrip("/")), line)

    def text(self, file: PurePosixPath) -> str:
        try:
            with self._open(self._stored[file]) as stream:
                content = stream.read(self._bytes_left + 1)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise Mistake(self.source(file), f"cannot be unpacked: {error}") from error
        if len(content) > self._bytes_left:
            self._bytes_left = 0
            limit = f"an export's files may have {MOST_BYTES // 10**6} MB in all"
            raise Mistake(Source(str(self._root), 0), f"too large: {limit}")
        self._bytes_left -= len(content)
        try:
            return content.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise Mistake(self.source(file), "this file is not UTF-8; save it so") from error

    def json(self, file: PurePosixPath) -> Tree:
        try:
            return Tree(json.loads(self.text(file)), self.source(file))
        except json.JSONDecodeError as error:
            raise Mistake(self.source(file, error.lineno), f"not JSON: {error.msg}") from error
        except RecursionError as error:
            raise Mistake(self.source(file), "this file is nested too deeply") from error


@contextmanager
def open_export(path: Path) -> Iterator[Export]:
    """A folder, a zip or a lone file. Nothing is unpacked to disk."""
    if path.is_dir():
        yield Export(path, _files_under(path), lambda name: (path / name).open("rb"))
    elif path.suffix.lower() != ".zip":
        yield Export(path.parent, [path.name], lambda _: path.open("rb"))
    else:
        with _open_zip(path) as archive:
            names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
            yield Export(path, names, archive.open)


def _open_zip(path: Path) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(path)
    except (zipfile.BadZipFile, NotImplementedError) as error:
        raise ValueError("this is not a zip file, or it is damaged; export it again") from error
    # Only these two methods can be stopped part of the way through a file.
    usual = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if any(file.compress_type not in usual or file.flag_bits & 1 for file in archive.infolist()):
        archive.close()
        raise ValueError("it has a password or an unusual compression; unpack it first")
    return archive


def _files_under(root: Path) -> Iterator[str]:
    for folder, folders, files in os.walk(root):
        folders[:] = [name for name in folders if not name.startswith(_NOT_THE_USERS)]
        paths = (Path(folder, name) for name in files if not name.startswith("."))
        yield from (path.relative_to(root).as_posix() for path in paths if path.is_file())
