"""What a server tells Prometheus and its load balancer."""

import asyncio
import time

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from sds.call import Call
from sds.store.log import CallLog

FRESH_FOR = 0.5  # seconds; anyone may ask, and asking must not keep the log busy
PATIENCE = 2.0  # seconds; a database that has gone takes far longer to say so
_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10)


class Metrics:
    """No label holds anything that a caller said."""

    def __init__(self) -> None:
        self.registry = ours = CollectorRegistry()
        ProcessCollector(registry=ours)
        self.reply_seconds = Histogram(
            "sds_reply_seconds",
            "From the end of a caller's turn to the start of the reply.",
            ["channel"],
            buckets=_SECONDS,
            registry=ours,
        )
        self.calls = Counter(
            "sds_calls", "Calls that are over.", ["channel", "outcome"], registry=ours
        )
        self.open_calls = Gauge("sds_open_calls", "Calls in progress.", ["kind"], registry=ours)
        self.capacity = Gauge("sds_capacity", "The most calls at once.", ["kind"], registry=ours)
        self.queue = Gauge(
            "sds_queue", "Turns waiting or being worked on.", ["kind"], registry=ours
        )


def outcome_of(call: Call | None) -> str:
    if not call or not call.is_over or call.reply.is_broken:
        return "fault"
    return "abandoned" if call.turns[-1].input == "disconnect" else str(call.reply.outcome)


class LogProbe:
    """Tells whether calls can be logged. One write at a time answers all who ask."""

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
