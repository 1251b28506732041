"""Read an application from copies of its files, which still go by their own names.

So a published version has the same messages, traces and databases as the author's folder.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

_in_use: ContextVar[Mapping[Path, Path]] = ContextVar("copies")


@contextmanager
def using(copies: Mapping[Path, Path]) -> Iterator[None]:
    """In this thread alone. Each key is a file's absolute path, and its value is the copy's."""
    token = _in_use.set(copies)
    try:
        yield
    finally:
        _in_use.reset(token)


def of(file: Path) -> Path:
    """The file itself, if it has no copy."""
    return _in_use.get({}).get(file.absolute(), file)


def within(folder: Path) -> list[Path]:
    """The files under it that have copies."""
    folder = folder.absolute()
    below = (file for file in _in_use.get({}) if file.is_relative_to(folder))
    return sorted(file for file in below if ".." not in file.relative_to(folder).parts)
