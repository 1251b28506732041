"""A test conversation: what the caller does, what services answer, and what must follow."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from typing import Any

from sds.authoring.diagnostics import Source
from sds.events import Keys, ServiceResult

DEFAULT_NOW = datetime(2027, 3, 10, 10, 0)  # a Wednesday morning

Stubs = Mapping[str, ServiceResult]


@dataclass(frozen=True)
class Says:
    source: Source
    pattern: str


@dataclass(frozen=True)
class Invoked:
    source: Source
    service: str
    arguments: Mapping[str, Any]


@dataclass(frozen=True)
class Holds:
    source: Source
    attribute: str
    value: str  # empty if it must have none


@dataclass(frozen=True)
class Ends:
    source: Source
    outcome: str | None  # transfer, hangup, or None for either
    route: str | None = None


Check = Says | Invoked | Holds | Ends


@dataclass(frozen=True)
class Exchange:
    """A turn of the caller's, and the reply to it."""

    given: str | Keys | None  # None starts the call, and empty words are silence
    stubs: Stubs = field(default_factory=dict)  # all that are in force
    checks: tuple[Check, ...] = ()
    line: int = 1


@dataclass(frozen=True)
class Conversation:
    exchanges: tuple[Exchange, ...]
    now: datetime = DEFAULT_NOW
    caller: str | None = None
    file: str = ""

    def time_in(self, zone: tzinfo | None) -> datetime:
        return self.now.replace(tzinfo=self.now.tzinfo or zone).astimezone(zone)
