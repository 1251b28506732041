"""Read the author's own lists of values, inline or from a CSV file."""

import csv
import io
from pathlib import Path

from sds.attributes.base import Entry
from sds.authoring.diagnostics import Mistake, Source
from sds.authoring.nodes import MOST_BYTES, Node

_END = "\n\n"  # put after the last row; a cell that ends with it ran on to the end of the file


def read_entries(node: Node) -> list[Entry]:
    entries = [Entry(value.words, value.get("means") or value.words) for value in node.children]
    if not all(entry.words for entry in entries):
        raise ValueError(f"type '{node['name']}' has an empty <value>")
    if node.get("file"):
        entries += _read_table(node.path("file"))
    if not entries:
        raise ValueError(f"type '{node['name']}' needs at least one <value>, or a file")
    return entries


def _read_table(path: Path) -> list[Entry]:
    """The rows under a header of `value` and, optionally, `means`. Other columns are ignored."""
    text = _read_text(path)
    for separator in ",;\t|":
        rows = csv.reader(io.StringIO(text + _END), delimiter=separator, skipinitialspace=True)
        try:
            for row in rows:
                header = [cell.strip().lower() for cell in row]
                if "value" in header:
                    numbered = [(rows.line_num, cells) for cells in rows]
                    return _entries(path, header, numbered)
        except csv.Error as error:
            raise Mistake(Source(str(path), rows.line_num), f"not CSV: {error}") from error
    raise Mistake(Source(str(path), 1), "this file needs a header row with a 'value' column")


def _entries(path: Path, header: list[str], rows: list[tuple[int, list[str]]]) -> list[Entry]:
    entries = []
    for line, cells in rows:
        row = {name: " ".join(cell.split()) for name, cell in zip(header, cells, strict=False)}
        if any(cell.strip() for cell in cells[len(header) :]):
            raise Mistake(Source(str(path), line), "more cells than the header has; quote commas")
        if cells and cells[-1].endswith(_END):
            first = line - cells[-1].count("\n") + 1
            raise Mistake(Source(str(path), first), "a quotation mark is never closed")
        if row.get("value"):
            entries.append(Entry(row["value"], row.get("means") or row["value"]))
        elif any(row.values()):
            raise Mistake(Source(str(path), line), "this row has no value")
    return entries


def _read_text(path: Path) -> str:
    if not path.is_file():
        raise ValueError(f"there is no file {path}")
    if path.stat().st_size > MOST_BYTES:
        raise ValueError(f"{path} is larger than the limit of {MOST_BYTES // 10**6} MB")
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise ValueError(f"{path} is not UTF-8; save it as 'CSV UTF-8'") from error
