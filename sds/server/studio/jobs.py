"""Long work is done in a process of its own, so that no caller's reply waits for it."""

import multiprocessing
import signal
import tempfile
import threading
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from sds.authoring.diagnostics import printable
from sds.errors import SdsError
from sds.learning.learned import Track

Work = Callable[[Track], Any]  # both it and its result can be pickled

_STEPS = 50  # in which progress is told


@dataclass(frozen=True)
class State:
    is_running: bool = False
    progress: float | None = None
    result: Any = None
    error: str | None = None


class Job:
    """One run at a time. Its result stays until the next, for whichever page asks."""

    def __init__(self) -> None:
        self.state = State()
        self._lock = threading.Lock()
        self._workers: tuple[BaseProcess, threading.Thread] | None = None

    def start(self, work: Work) -> State:
        context = multiprocessing.get_context("spawn")
        with self._lock:
            if self.state.is_running:
                return self.state
            # Callers' words may be written there, and must go even if the process is killed.
            folder = tempfile.TemporaryDirectory(prefix="sds-job-")
            news, teller = context.Pipe(duplex=False)
            process = context.Process(target=_do, args=[work, teller, folder.name], daemon=True)
            with teller:
                process.start()
            self.state = started = State(is_running=True)
            follower = threading.Thread(
                target=self._follow, args=[process, news, folder], daemon=True
            )
            self._workers = process, follower
            follower.start()
            return started

    def stop(self) -> None:
        with self._lock:
            if self._workers:
                process, follower = self._workers
                process.terminate()
                follower.join()

    @asynccontextmanager
    async def lifespan(self, _: object) -> AsyncIterator[None]:
        """For the router that starts it, so that it does not outlast the server."""
        try:
            yield
        finally:
            self.stop()

    def _follow(
        self, process: BaseProcess, news: Connection, folder: tempfile.TemporaryDirectory[str]
    ) -> None:
        ending = State(error="The work stopped early. The server's log may say why.")
        with folder, news:
            with suppress(EOFError, OSError):
                while (state := news.recv()).is_running:
                    self.state = state
                ending = state
            process.join()
        self.state = ending


def _do(work: Work, teller: Connection, folder: str) -> None:
    def track(items: Sequence[Any]) -> Iterator[Any]:
        for done, item in enumerate(items):
            if done % (len(items) // _STEPS + 1) == 0:
                teller.send(State(is_running=True, progress=done / len(items)))
            yield item

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server to deal with
    tempfile.tempdir = folder
    try:
        teller.send(State(result=work(track)))
    except SdsError as error:
        teller.send(State(error="\n".join(map(printable, str(error).splitlines()))))
