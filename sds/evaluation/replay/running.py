"""`replay`: open the dialogs, deal them out in chunks, and add up what comes back."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from sds.authoring.diagnostics import Problem, printable
from sds.authoring.loader import load_application
from sds.errors import SdsError
from sds.evaluation.replay.dialogs import Item, Opened, is_table, open_calls
from sds.evaluation.replay.findings import Tally
from sds.evaluation.replay.job import Chunk, Job, Spread, in_processes
from sds.evaluation.replay.report import Cases, Report
from sds.evaluation.replay.table import open_table, read_prompts
from sds.store.names import no_calls_to
from sds.support.processors import processors
from sds.understanding.corpora.labels import match_used_labels, read_mapping

_CHUNK, _SPOKEN_CHUNK = 200, 2  # dialogs
_CHUNKS_WORTH_A_PROCESS = 5
_MOST_NAMED = 5


def replay(
    app: str | Path,
    log: str | Path | None = None,
    *,
    against: str | Path | None = None,
    mapping: str | Path | Mapping[str, str] | None = None,
    uncovered: bool = False,
    prompts: str | Path | None = None,
    columns: Mapping[str, str | None] | None = None,
    asr: str | None = None,
    understand: bool = False,
    workers: int | None = None,
    spread: Spread | None = None,
    track: Callable[[Sequence[int]], Iterable[int]] = iter,
) -> Report:
    """Replay a file, or else the call log. docs/guides/replay.md explains the options.

    `columns` names a table's "dialog", "text" or "label" column. `track` may show progress.
    """
    application = load_application(app)
    earlier = load_application(against) if against else application
    either = replace(application, call_types={**earlier.call_types, **application.call_types})
    if isinstance(mapping, str | Path):
        mapping = read_mapping(mapping, either.call_types)
    if is_table(log):
        opened = open_table(Path(str(log)), columns or {}, listen=bool(asr))
        match_used_labels(opened.labels, either, mapping, uncovered)
    elif asr:
        raise SdsError("A log holds no audio for --asr. Give a table with an 'audio' column.")
    elif prompts:
        raise SdsError("A log knows its own questions, so --prompts is only for a table.")
    else:
        opened = open_calls(log, {application.name, earlier.name})

    files = application.file, earlier.file if against else None
    asked = read_prompts(prompts, [application, earlier]) if prompts else None
    job = Job(*files, mapping or {}, asr, understand, asked)
    assert job.versions  # so that any model is built here, not by every worker at once
    size = _SPOKEN_CHUNK if opened.has_audio else _CHUNK
    chunks = math.ceil(opened.total / size)
    results = (spread or _spread(chunks, workers))(job, _chunked(opened.items, size))
    tally, cases, ticks = Tally(), Cases(), iter(track(range(chunks)))
    next(ticks, None)
    for findings in results:
        tally.merge(findings.tally)
        cases.extend(findings.cases)
        opened.damaged += findings.damaged
        next(ticks, None)

    if not tally.counts["dialogs"]:
        raise SdsError(_why_nothing(opened, tally, application.name))
    return Report.of(job, opened, tally, cases)


def _spread(chunks: int, workers: int | None) -> Spread:
    worthwhile = min(processors(), chunks // _CHUNKS_WORTH_A_PROCESS)
    workers = min(workers, chunks) if workers else worthwhile
    return partial(in_processes, workers=workers) if workers > 1 else map


def _chunked(items: Iterable[Item], size: int) -> Iterator[Chunk]:
    remaining = iter(items)
    while chunk := list(islice(remaining, size)):
        yield chunk


def _why_nothing(opened: Opened, tally: Tally, application: str) -> str:
    if opened.damaged:
        count = len(opened.damaged)
        reason = f"{opened.name} has no calls to '{application}' that can be read"
        reason += f", and {count:,} damaged."
        return "\n".join([*map(damage, sorted(opened.damaged)[:_MOST_NAMED]), printable(reason)])
    others = opened.others or list(tally.left_out)
    advice = " After a change of name, give the earlier application as --against." * bool(others)
    return no_calls_to(application, opened.name, others) + advice


def damage(problem: Problem) -> str:
    """Without the line itself, which may hold a secret."""
    return printable(f"{problem.source}: damaged: {problem.message}")
