"""What an attribute type must offer. A type is a class, found by its entry point's name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from sds.events import Hints


@dataclass(frozen=True)
class Setting:
    """What a value's meaning depends on, besides its words."""

    locale: str
    now: datetime


class AttributeType(Protocol):
    @property
    def sensitive(self) -> bool:
        """Whether its values are secrets, whatever the author declares."""

    def say(self, value: str, setting: Setting) -> str:
        """The value in words. Raises ValueError if it is not a value of this type."""

    def hints(self, setting: Setting) -> Hints: ...


@dataclass(frozen=True)
class Slot:
    """A declared attribute, as understanding needs it."""

    name: str
    type: AttributeType
    cues: tuple[str, ...] = ()  # phrases that mark its value, such as "from" or "out of"
    sensitive: bool = False


@dataclass(frozen=True)
class Entry:
    """One way to say a value of an author's list."""

    words: str
    means: str


def create(name: str, options: Mapping[str, str]) -> AttributeType:
    """The type registered under this name. Raises ValueError for options it cannot take."""
    raise NotImplementedError
