"""Run functions in real processes, which start quickly from a parent that has done the imports."""

import io
import multiprocessing
import os
import random
import signal
import sys
import time
from contextlib import redirect_stderr, redirect_stdout, suppress
from types import SimpleNamespace

import pytest

from sds import cli

PATIENCE = 300  # seconds; only a test that fails waits this long

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="starts its processes by forking")

# Only imports, since a loaded model has threads, which do not survive a fork.
_IMPORTS = [
    *("pytest", "alembic.command", "ctranslate2", "tokenizers", "httpx", "rich.progress"),
    *("sds.cli", "sds.learning.learner", "sqlalchemy.dialects.sqlite"),
    "sds.understanding.classifying.adapting",
]


def _context():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_IMPORTS)
    return context


class Child:
    """Starts at once, with this process's environment as it is now."""

    def __init__(self, function, *arguments):
        context = _context()
        self._results, sending = context.Pipe(duplex=False)
        job = dict(os.environ), sending, function, arguments
        self._process = context.Process(target=_work, args=job, daemon=True)
        self._process.start()
        sending.close()

    def result(self):
        """What the function returned, or None if `die_after` killed it first."""
        result = None
        with self._results, suppress(EOFError):
            assert self._results.poll(PATIENCE), "it hangs"
            result = self._results.recv()
        self._process.join(PATIENCE)
        assert self._process.exitcode in (0, -signal.SIGPROF)
        return result


def _work(environment, results, function, arguments):
    os.environ.clear()
    os.environ.update(environment)
    result = function(*arguments)
    die_after(0)
    results.send(result)


def die_after(seconds):
    """Of processor time, so that a busy machine makes no difference. 0 is never.

    As with SIGKILL, the kernel ends the process wherever it is, and nothing is cleaned up.
    """
    signal.setitimer(signal.ITIMER_PROF, seconds)


def kill_at_random(times, set_up, prepare, check):
    """Kill a piece of work this many times, each at a seeded point in its course.

    `set_up` gives the arguments for `prepare`, which gives the work, in the child. `check` then
    gets the same arguments. The first run is left to finish, to see how long the work takes.
    """
    points, whole = random.Random(0), 0
    while times:
        arguments = set_up()
        taken = Child(_doomed, points.uniform(0, whole), prepare, arguments).result()
        check(*arguments)
        whole = taken or whole
        times -= taken is None


def _doomed(seconds, prepare, arguments):
    work, start = prepare(*arguments), time.process_time()
    die_after(seconds)
    work()
    return time.process_time() - start


def together(*jobs):
    """The results of jobs that start at the same moment. Each is (function, *arguments)."""
    barrier = _context().Barrier(len(jobs))
    children = [Child(_on_cue, barrier, *job) for job in jobs]
    return [child.result() for child in children]


def _on_cue(barrier, function, *arguments):
    barrier.wait(PATIENCE)
    return function(*arguments)


def command(*arguments, typed=""):
    """For a child: what `sds` does with these arguments. A traceback fails the child."""
    sys.argv, sys.stdin = ["sds", *map(str, arguments)], io.StringIO(typed)
    with (
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as errors,
        pytest.raises(SystemExit) as exit_,
    ):
        cli.main()
    return SimpleNamespace(status=exit_.value.code, out=out.getvalue(), errors=errors.getvalue())
