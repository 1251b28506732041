"""Read CSV and TSV files, as people and spreadsheets save them."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from sds.authoring.diagnostics import Mistake, Source

_SEPARATORS = ",;\t|"
_MOST_TITLE_LINES = 30
_WHOLLY_QUOTED = re.compile(r' *"((?:[^"]|"")*)" *')


@dataclass(frozen=True)
class Table:
    source: Source  # of the header
    header: list[str]
    rows: Iterator[tuple[Source, list[str]]]  # raises Mistake where it can be read no further

    def filled(self, source: Source, cells: list[str]) -> list[str]:
        """A row with one cell for each column."""
        if any(cells[len(self.header) :]):
            raise Mistake(source, "more cells than the header has; quote commas")
        return [*cells, *[""] * len(self.header)][: len(self.header)]


def bare(name: str) -> str:
    """A name without its letter case, spaces and punctuation, unless punctuation is all it has."""
    return re.sub(r"[\W_]+", "", name.casefold()) or re.sub(r"[\s,_]+", "", name)


def read_text(path: Path, most_bytes: int) -> str:
    """Raises ValueError, with the cause."""
    if not path.is_file():
        raise ValueError(f"there is no file {path}")
    if path.stat().st_size > most_bytes:
        raise ValueError(f"{path} is larger than the limit of {most_bytes // 10**6} MB")
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        as_what = "'CSV UTF-8'" if path.suffix.lower() == ".csv" else "UTF-8"
        raise ValueError(f"{path} is not UTF-8; save it as {as_what}") from error


def read_table(path: Path, expected: Collection[str], most_bytes: int) -> Table:
    """The header is the early line with most `expected` names, which are given `bare`."""
    lines = io.StringIO(read_text(path, most_bytes)).readlines()
    separators = "\t" + _SEPARATORS if path.suffix.lower() == ".tsv" else _SEPARATORS
    candidates = [
        (number, separator, _as_header(line, separator))
        for number, line in enumerate(lines[:_MOST_TITLE_LINES], 1)
        for separator in separators
        if line.strip()
    ]
    if not candidates:
        raise Mistake(Source(str(path), 1), "this file is empty, or starts with many empty lines")
    number, separator, header = max(
        candidates,
        key=lambda each: (len(set(map(bare, each[2])) & set(expected)), -each[0], len(each[2])),
    )
    rows = (
        (Source(str(path), number + line), _tidy(cells))
        for line, cells in _rows(lines[number:], separator, len(header), Source(str(path), number))
    )
    return Table(Source(str(path), number), header, (row for row in rows if any(row[1])))


def _rows(
    lines: list[str], separator: str, width: int, header: Source
) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, with the line that it starts on, counted from the header."""
    # Many programs write TSV with no quoting. If each line is a row, a stray quote is only text.
    if separator == "\t" and all(line.count("\t") == width - 1 for line in lines if line.strip()):
        yield from enumerate(map(_split_at_tabs, lines), 1)
        return
    # Strictly, or else one open quotation mark would swallow the rows up to the next.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    start = 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise Mistake(
            Source(header.file, header.line + start),
            "a quotation mark is never closed, or is not at the end of its cell; "
            f'quote the whole cell, and write "" for each " in it ({error})',
        ) from error


def _as_header(line: str, separator: str) -> list[str]:
    start = line[: csv.field_size_limit()]
    return _tidy(next(csv.reader([start], delimiter=separator, skipinitialspace=True)))


def _split_at_tabs(line: str) -> list[str]:
    cells = line.rstrip("\n").split("\t")
    return [
        quoted[1].replace('""', '"') if (quoted := _WHOLLY_QUOTED.fullmatch(cell)) else cell
        for cell in cells
    ]


def _tidy(cells: list[str]) -> list[str]:
    return [" ".join(cell.split()) for cell in cells]
