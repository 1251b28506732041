"""Long work is done in a process of its own, so that no caller's reply waits for it."""

import multiprocessing
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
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

    def start(self, work: Work) -> State:
        with self._lock:
            if not self.state.is_running:
                self.state = State(is_running=True)
                threading.Thread(target=self._follow, args=[work], daemon=True).start()
            return self.state

    def _follow(self, work: Work) -> None:
        context = multiprocessing.get_context("spawn")
        ending = State(error="The work stopped early. The server's log may say why.")
        try:
            # Callers' words may be written there, and must go even if the process is killed.
            with tempfile.TemporaryDirectory(prefix="sds-job-") as folder:
                news, teller = context.Pipe(duplex=False)
                process = context.Process(target=_do, args=[work, teller, folder], daemon=True)
                with news, suppress(EOFError):
                    with teller:
                        process.start()
                    while (state := news.recv()).is_running:
                        self.state = state
                    ending = state
                process.join()
        finally:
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
