"""An author's own list of values."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice

from sds.attributes.base import BuiltInType, Entry, Setting

_MOST_KEYED = 9


class ListType(BuiltInType):
    grammar = "list"

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = tuple(entries)

    @cached_property
    def _spoken(self) -> dict[str, str]:
        """How each value is said: as itself if it is an entry, or else as its first entry."""
        spoken: dict[str, str] = {}
        for entry in self.entries:
            words, means = entry.words, entry.means
            if words.casefold() == means.casefold():
                # "SAVINGS" is a code, but "San Jose" is how "san jose" is spelled.
                spoken[means] = means if words.islower() and not means.isupper() else words
            else:
                spoken.setdefault(means, words)
        return spoken

    def __contains__(self, value: str) -> bool:
        return value in self._spoken

    def is_proper(self, value: str | None) -> bool:
        """Whether the value is a name, as far as its capital shows."""
        return self._spoken.get(value or "", "")[:1].isupper()

    def first_values(self, count: int) -> tuple[str, ...]:
        return tuple(islice(self._spoken.values(), count))

    def read_keys(self, keys: str, setting: Setting) -> str | None:
        """A value's place in a short list."""
        if len(self._spoken) > _MOST_KEYED:
            return None
        return {str(place): value for place, value in enumerate(self._spoken, 1)}.get(keys)

    def say(self, value: str, setting: Setting) -> str:
        if value not in self._spoken:
            raise ValueError(f"'{value}' is not in the list.")
        return self._spoken[value]
