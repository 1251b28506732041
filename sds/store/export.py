"""Calls as JSON Lines: one whole call on each line, which names its format."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from sds.errors import SdsError
from sds.store.endings import call_ending, task_endings
from sds.store.records import LoggedCall
from sds.store.upgrading import added_to

FORMAT = 1  # fields may be added to it
LONGEST_LINE = 20_000_000  # bytes


@dataclass(frozen=True)
class _Stamp:
    format: int
    call: dict[str, object] = field(default_factory=dict)


_STAMP = msgspec.json.Decoder(_Stamp)
_CALL = msgspec.json.Decoder(LoggedCall)


def to_line(call: LoggedCall) -> str:
    """Without a line ending. The endings follow from the turns, so they are not read back."""
    ending = call_ending(call.turns)
    tasks = [{"call_type": name, "how": how} for name, how in task_endings(call.turns, ending.how)]
    line = {"format": FORMAT, **vars(call), "ending": ending, "tasks": tasks}
    return msgspec.json.encode(line).decode()


def from_line(line: str | bytes) -> LoggedCall:
    """Raises ValueError, with the cause, if the line is damaged."""
    if len(line) > LONGEST_LINE:
        raise ValueError(f"this line is longer than the limit of {LONGEST_LINE // 10**6} MB")
    try:
        stamp = _STAMP.decode(line)
        if stamp.format != FORMAT:
            raise ValueError(f"this call is in format {stamp.format}, not {FORMAT}; upgrade sds")
        if "channel" in stamp.call:  # which the first release did not write
            return _CALL.decode(line)
        call = msgspec.to_builtins(_CALL.decode(line))
        call["turns"] = [turn | added_to(turn) for turn in call["turns"]]
        return msgspec.convert(call, LoggedCall)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise ValueError(f"this is not a call as `sds calls export` writes it: {error}") from None


def numbered_lines(path: Path) -> Iterator[tuple[int, bytes]]:
    """The lines that are not blank, for `from_line`. Only one is in memory at a time."""
    if not path.is_file():
        raise SdsError(f"There is no file {path}.")
    with path.open("rb") as file:
        for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE + 1), b""), 1):
            rest = line
            while rest and not rest.endswith(b"\n"):  # pass over what is beyond the limit
                rest = file.readline(LONGEST_LINE)
            if line := line.removeprefix(b"\xef\xbb\xbf").strip():
                yield number, line
