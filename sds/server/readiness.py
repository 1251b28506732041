"""Tell a load balancer whether calls can be logged."""

import asyncio
import time

from sds.store.log import CallLog

FRESH_FOR = 0.5  # seconds; anyone may ask, and asking must not keep the log busy
PATIENCE = 2.0  # seconds; a database that has gone takes far longer to say so


class LogProbe:
    """One write at a time answers all who ask."""

    def __init__(self, log: CallLog) -> None:
        self._log = log
        self._latest: asyncio.Task[bool] | None = None
        self._began = 0.0

    async def is_writable(self) -> bool:
        now = time.monotonic()
        if not self._latest or (self._latest.done() and now - self._began > FRESH_FOR):
            self._latest = asyncio.create_task(asyncio.to_thread(self._log.is_writable))
            self._began = now
        done, _ = await asyncio.wait([self._latest], timeout=PATIENCE)
        return any(probe.result() for probe in done)
