"""Spread a job over a Ray cluster."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from sds.errors import SdsError
from sds.evaluation.replay.findings import Findings
from sds.evaluation.replay.job import Chunk, Job, Spread
from sds.support.cluster import joined, shared_database

_AHEAD = 2  # chunks for each worker
_RETRIES = 2  # a chunk changes nothing, so it can be done again if its worker dies

Identity = list[tuple[str, str]]


def on_ray(address: str, workers: int | None = None) -> Spread:
    """With a worker on each processor that is free, or on so many of them."""

    def spread(job: Job, chunks: Iterable[Chunk]) -> Iterator[Findings]:
        with joined(address) as free:
            yield from _deal(job, chunks, min(workers or free, free))

    return spread


def _deal(job: Job, chunks: Iterable[Chunk], workers: int) -> Iterator[Findings]:
    import ray

    options = {"num_cpus": 1, "max_restarts": _RETRIES, "max_task_retries": _RETRIES}
    worker = ray.remote(scheduling_strategy="SPREAD", **options)(_Worker)
    pool: list[Any] = []
    pending: deque[Any] = deque()
    for number, chunk in enumerate(chunks):
        if number < workers:
            pool.append(worker.remote(job, _identity(job), shared_database(), Path.cwd()))
        pending.append(pool[number % workers].work.remote(chunk))
        if len(pending) > _AHEAD * workers:
            yield _result(pending.popleft())
    while pending:
        yield _result(pending.popleft())


class _Worker:
    def __init__(self, job: Job, expected: Identity, database: str | None, folder: Path) -> None:
        self._job, self._expected = job, expected
        os.environ["SDS_DATABASE"] = database or ""  # which holds the learned model
        with suppress(OSError):  # it matters only if a path is relative
            os.chdir(folder)

    def work(self, chunk: Chunk) -> Findings | str:
        """Or else a message for the user."""
        try:
            if _identity(self._job) != self._expected:
                return (
                    "It has another version of the application or its model. Every machine needs "
                    "the same files, and a learned model must be in PostgreSQL, not in SQLite."
                )
            return self._job(chunk)
        except SdsError as error:
            return str(error)


def _identity(job: Job) -> Identity:
    return [(version.application.version, version.model) for version in job.versions]


def _result(reference: Any) -> Findings:
    import ray

    try:
        result: Findings | str = ray.get(reference)
    except ray.exceptions.RayError as error:
        result = str(error)
    if isinstance(result, str):
        raise SdsError(f"A worker on Ray failed. {result}")
    return result
