"""How the commands print and ask."""

import json
import sys
from collections.abc import Iterator, Sequence


def print_json(record: object) -> None:
    print(json.dumps(record), flush=True)


def is_agreed(question: str) -> bool:
    """It is asked on standard error, so that standard output can be only JSON."""
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    if not sys.stdin.isatty():
        print(file=sys.stderr)
    return answer.strip().lower() in ("y", "yes")


def print_table(rows: Sequence[Sequence[str]], numeric: Sequence[int] = ()) -> None:
    for line in aligned(rows, numeric):
        print(line)


def aligned(rows: Sequence[Sequence[str]], numeric: Sequence[int] = ()) -> Iterator[str]:
    """Columns that are never cut short, so that names can be copied."""
    from sds.authoring.diagnostics import printable

    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell.rjust(widths[place]) if place in numeric else cell.ljust(widths[place])
            for place, cell in enumerate(row)
        )
        yield printable("  ".join(cells).rstrip())


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)


def to_the_minute(time: str) -> str:
    """Of a time in ISO 8601."""
    return time[:16].replace("T", " ")
