"""The dialogs to replay, and how to open those of a call log or an export."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import MsgspecError

from sds.authoring.diagnostics import Mistake, Problem, Source
from sds.errors import SdsError
from sds.events import Hypothesis
from sds.store.export import from_line, numbered_lines, to_line
from sds.store.records import LoggedCall

# The two columns of the paper's table.
TRANSCRIPT, RECOGNISED = COLUMNS = "transcript", "recognised"

_EXPORTS = (".jsonl", ".ndjson", ".json")
_DATABASES = (".db", ".sqlite", ".sqlite3")

NBest = tuple[Hypothesis, ...]  # empty for silence


@dataclass(frozen=True)
class CallerTurn:
    number: int
    source: Source
    labels: tuple[str, ...]
    words: Mapping[str, NBest]  # by column
    # Only a table has these.
    audio: Path | None = None  # to be recognised, for that column
    prompt: str = ""  # what the caller had been asked
    values: Mapping[str, str] = field(default_factory=dict)  # what they really gave


@dataclass(frozen=True)
class Dialog:
    id: str
    source: Source
    columns: tuple[str, ...]  # the last is the nearest to what a live system hears
    turns: tuple[CallerTurn, ...]  # of a logged call, only those with a label
    logged: LoggedCall | None = None
    has_tokens: bool = False  # in the place of secrets

    @classmethod
    def of_line(cls, source: Source, line: bytes) -> "Dialog":
        try:
            logged = from_line(line)
        except ValueError as error:
            raise Mistake(source, str(error)) from error
        # Typed words are logged as one certain hypothesis.
        is_typed = all(each.score == 1 for turn in logged.turns for each in turn.hypotheses)
        column = TRANSCRIPT if is_typed else RECOGNISED
        turns = tuple(
            CallerTurn(turn.number, source, (label,), {column: turn.hypotheses})
            for turn in logged.turns
            if turn.hypotheses and (label := logged.labels.get(turn.number))
        )
        return cls(logged.call.id, source, (column,), turns, logged, b"[secret-" in line)


# A logged call stays a line of JSON until it reaches a worker, since that is quickest to send.
Item = Dialog | tuple[Source, bytes]


@dataclass
class Opened:
    name: str
    total: int
    items: Iterable[Item]
    damaged: list[Problem] = field(default_factory=list)  # so far: a line of JSON is read later
    labels: Mapping[str, tuple[Source, int]] = field(default_factory=dict)  # first use, and uses
    has_audio: bool = False
    others: Sequence[str] = ()  # the applications in a log that has no calls to the one wanted


def is_table(log: str | Path | None) -> bool:
    return not (_is_database(log) or Path(str(log)).suffix.lower() in _EXPORTS)


def open_calls(log: str | Path | None, applications: Collection[str]) -> Opened:
    if _is_database(log):
        return _open_database(log, applications)
    path = Path(str(log))
    lines = ((Source(str(path), number), line) for number, line in numbered_lines(path))
    return Opened(str(path), sum(1 for _ in numbered_lines(path)), lines)


def _is_database(log: str | Path | None) -> bool:
    return log is None or "://" in str(log) or Path(log).suffix.lower() in _DATABASES


def _open_database(location: str | Path | None, applications: Collection[str]) -> Opened:
    from sds.store.log import CallLog
    from sds.store.tables import calls

    if location and "://" not in str(location) and not Path(location).is_file():
        raise SdsError(f"There is no file {location}.")
    log, wanted = CallLog(location), calls.c.application.in_(applications)
    name = log.database.name

    def lines() -> Iterable[Item]:
        try:
            for call in log.read(wanted):
                yield Source(f"{name}, call {call.call.id}", 0), to_line(call).encode()
        except MsgspecError as error:
            raise SdsError(f"The call log {name} is damaged: {error}.") from error
        finally:
            log.close()

    total = log.count(wanted)
    return Opened(name, total, lines(), others=() if total else log.applications())
