"""What an attribute type must offer. A type is a class, found by its entry point's name."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from typing import Protocol

from sds.attributes.english.tokens import Words
from sds.attributes.options import Options, allow
from sds.errors import SdsError
from sds.events import Hints, Progress
from sds.support import plugins


@dataclass(frozen=True)
class Setting:
    """What a value's meaning depends on, besides its words."""

    locale: str
    now: datetime

    @property
    def region(self) -> str:
        """The locale's country, such as GB. A locale that names none is taken as US."""
        _, _, region = self.locale.replace("_", "-").partition("-")
        return region[-2:].upper() or "US"


class Fit(IntEnum):
    """How plainly some words are a value of one type and of no other."""

    BARE = 1  # "fifteen" could be an amount, a count or a day
    SHAPED = 2  # eight digits look like an account number
    MARKED = 3  # "fifteen dollars" says what it is


@dataclass(frozen=True)
class Match:
    """Words from `start` up to `end` that are a value. With no value, they tried to be one."""

    start: int
    end: int
    value: str | None
    fit: Fit = Fit.MARKED
    progress: Progress = Progress.UNKNOWN


class AttributeType(Protocol):
    """Subclass this to inherit the defaults."""

    sensitive: bool = False  # its values are secrets, whatever the author declares
    needs_cue: bool = False  # almost any words fit, so it reads only when asked or after a cue
    cues: tuple[str, ...] = ()  # cues that mark it in any application

    def __init__(self, options: Options) -> None:
        """Raises ValueError for XML options that it cannot take, which by default is any."""
        allow(options)

    def find(self, words: Words, setting: Setting, asked: bool) -> Iterable[Match]:
        """Every stretch of the words that is a value, or an attempt at one."""

    def read_keys(self, keys: str, setting: Setting) -> str | None:
        """The value that these digits and stars stand for, if any."""
        return None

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


def create(name: str, options: Options) -> AttributeType:
    """The type registered under this name. Raises ValueError for options it cannot take."""
    try:
        kind = plugins.load("attributes", name)
    except SdsError as error:
        raise ValueError(str(error)) from None
    made: AttributeType = kind(options)
    return made
