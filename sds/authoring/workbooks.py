"""Read the cells of an Excel workbook. This module is slow to import, and few runs need it."""

import warnings
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import openpyxl

from sds.authoring.diagnostics import Source

_MOST_COLUMNS, _MOST_ROWS = 100, 1_048_576  # a sheet has no more rows than this

Sheet = list[tuple[Source, list[object]]]  # the rows that hold something


def read_sheets(path: Path, most_bytes: int) -> list[Sheet]:
    """Those that are neither hidden nor empty. Raises ValueError, with the cause."""
    try:
        with ZipFile(path) as archive:
            if sum(each.file_size for each in archive.infolist()) <= most_bytes:
                return _sheets(path)
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise ValueError(f"{path} is not an Excel workbook, or is locked or damaged") from error
    raise ValueError(f"{path}, unpacked, is larger than the limit of {most_bytes // 10**6} MB")


def _sheets(path: Path) -> list[Sheet]:
    with (
        warnings.catch_warnings(action="ignore"),  # of styles and charts that it does not keep
        closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as workbook,
    ):
        sheets: list[Sheet] = []
        for sheet in workbook.worksheets:
            rows = sheet.iter_rows(max_row=_MOST_ROWS, max_col=_MOST_COLUMNS, values_only=True)
            filled: Sheet = [
                (Source(f"{path} [{sheet.title}]", at), ["" if c is None else c for c in cells])
                for at, cells in enumerate(rows if sheet.sheet_state == "visible" else (), 1)
                if cells.count(None) < len(cells)
            ]
            sheets.append(filled)
    return [sheet for sheet in sheets if sheet]
