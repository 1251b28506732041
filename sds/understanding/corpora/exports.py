"""The files of another tool's export, in a folder or a zip, and what was left unread of them."""

import json
import os
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO

from sds.authoring.diagnostics import Mistake, Source
from sds.understanding.corpora.trees import WHOLE, Fields, Tree
from sds.understanding.corpora.yaml_tree import read_yaml

MOST_BYTES = 30_000_000  # of the files that are read, unpacked
MOST_FILES = 100_000

_NOT_THE_USERS = (".", "__", "node_modules", "venv", "site-packages")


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
        self._opened: set[PurePosixPath] = set()
        self._documents: list[Tree] = []

    def __contains__(self, file: PurePosixPath) -> bool:
        return file in self._stored

    def source(self, file: PurePosixPath, line: int = 0) -> Source:
        return Source(str(self._root / file.as_posix().lstrip("/")), line)

    def start_of(self, file: PurePosixPath, size: int) -> bytes:
        try:
            with self._open(self._stored[file]) as stream:
                return stream.read(size)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise Mistake(self.source(file), f"cannot be unpacked: {error}") from error

    def text(self, file: PurePosixPath) -> str:
        self._opened.add(file)
        content = self.start_of(file, self._bytes_left + 1)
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
            value = json.loads(self.text(file), object_pairs_hook=Fields)
        except json.JSONDecodeError as error:
            raise Mistake(self.source(file, error.lineno), f"not JSON: {error.msg}") from error
        except RecursionError as error:
            raise Mistake(self.source(file), "this file is nested too deeply") from error
        self._documents.append(document := Tree(value, self.source(file)))
        return document

    def yaml(self, file: PurePosixPath) -> list[Tree]:
        self._documents += (documents := list(read_yaml(self.text(file), self.source(file).file)))
        return documents

    def left_behind(self) -> Iterator[tuple[Source, str]]:
        """A note on each file and field that no reader asked for, even of a kind that is new."""
        for document in self._documents:
            owned = defaultdict(list)
            try:
                for owner, part in document.unread():
                    owned[owner].append(part)
            except RecursionError as error:
                raise Mistake(document.source, "this file is nested too deeply") from error
            for owner, parts in owned.items():
                keys = ", ".join(dict.fromkeys(part.key for part in parts))
                where = f" from '{owner}'" if owner != WHOLE else ""
                yield parts[0].source, f"not carried over{where}: {keys}"
        if unopened := dict.fromkeys(self._unopened()):
            yield Source(str(self._root), 0), f"not read: {', '.join(unopened)}"

    def _unopened(self) -> Iterator[str]:
        """A folder in which nothing was read stands for all its files."""
        entered = {folder for file in self._opened for folder in file.parents}
        for file in self.files:
            if file not in self._opened and file not in entered:
                folders = (each for each in reversed(file.parents) if each not in entered)
                yield next((f"{folder}/" for folder in folders), str(file))


@contextmanager
def open_export(path: Path) -> Iterator[Export]:
    """A folder, a zip or a lone file. Nothing is unpacked to disk."""
    if path.is_dir():
        yield Export(path, _files_under(path), lambda name: (path / name).open("rb"))
    elif path.suffix.lower() != ".zip":
        yield Export(path.parent, [path.name], lambda _: path.open("rb"))
    else:
        with _open_zip(path) as archive:
            names = (name for name in archive.namelist() if not name.endswith("/"))
            names = (name for name in names if not name.startswith("__MACOSX/"))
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
