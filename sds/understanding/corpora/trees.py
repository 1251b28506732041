"""JSON and YAML documents that remember what was read, so that the rest can be named."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sds.authoring.diagnostics import Mistake, Source
from sds.understanding.corpora.corpus import tidy

WHOLE = "the file"

_NAMES = ("displayName", "name", "rule", "story", "intent")
# Keys that an author would not miss.
_BOOKKEEPING = frozenset(
    """name displayName id identifier parentId rootParentId parameterId projectNumber version
    slotTypeVersion messageVersion description metadata updated lastUpdate count repeatCount
    numTrainingPhrases auto userDefined meta alias isOverridable isEnum lang languageCode type kind
    groupNumber influence_conversation auto_fill""".split()  # noqa: SIM905
)
_SWITCHES = ("enabled", "isActive", "active")


class Fields(dict[str, Any]):
    def __init__(self, pairs: Any = ()) -> None:
        super().__init__(pairs)
        self.read: set[str] = set()


@dataclass(frozen=True)
class Tree:
    """Part of a document. Asking for a shape that it does not have raises Mistake."""

    value: object
    source: Source
    key: str = WHOLE

    def __bool__(self) -> bool:
        return bool(self.value)

    def __getitem__(self, key: str) -> "Tree":
        """A field, which is empty if it is missing."""
        if isinstance(self.value, Fields):
            self.value.read.add(key)
        return self._part(self._fields().get(key), key)

    def __iter__(self) -> Iterator["Tree"]:
        if self and not isinstance(self.value, list):
            raise Mistake(self.source, f"'{self.key}' should be a list")
        parts = self.value if isinstance(self.value, list) else []
        return (self._part(part, self.key) for part in parts)

    @property
    def names(self) -> list[str]:
        """Of its fields."""
        return list(self._fields())

    def first(self, *keys: str) -> "Tree":
        """A field that goes by several names."""
        return next((self[key] for key in keys if self[key]), self[keys[0]])

    @property
    def written(self) -> str:
        if isinstance(self.value, list | dict):
            raise Mistake(self.source, f"'{self.key}' should be text")
        return "" if self.value is None else str(self.value)

    @property
    def words(self) -> str:
        return tidy(self.written)

    def name(self, key: str = "name") -> str:
        if not self[key].words:
            raise Mistake(self.source, f"'{key}' is missing or empty")
        return self[key].words

    @property
    def is_in_use(self) -> bool:
        """Exports are full of settings that are empty or switched off."""
        if isinstance(self.value, dict):
            is_off = any(self.value.get(key) is False for key in _SWITCHES)
            return not is_off and any(part.is_in_use for part in self._contents())
        if isinstance(self.value, list):
            return any(part.is_in_use for part in self)
        return bool(self) and self.words.lower() not in ("false", "null", "none")

    def unread(self, owner: str = "") -> Iterator[tuple[str, "Tree"]]:
        """Each field in use that nobody has asked for, with the name of what it belongs to."""
        if isinstance(self.value, list):
            for part in self:
                yield from part.unread(owner)
        elif isinstance(self.value, Fields):
            names = (self._part(self.value.get(key), key) for key in _NAMES)
            owner = next((each.words for each in names if isinstance(each.value, str)), owner)
            for part in self._contents():
                if part.key in self.value.read:
                    yield from part.unread(owner)
                elif part.is_in_use:
                    yield owner or self.key, part

    def _contents(self) -> Iterator["Tree"]:
        fields = self._fields().items()
        return (self._part(value, key) for key, value in fields if key not in _BOOKKEEPING)

    def _fields(self) -> dict[str, object]:
        if self and not isinstance(self.value, dict):
            raise Mistake(self.source, f"'{self.key}' should have keys and values")
        return self.value if isinstance(self.value, dict) else {}

    def _part(self, value: object, key: str) -> "Tree":
        if isinstance(value, Tree):  # YAML's parts know their own lines
            return Tree(value.value, value.source, key)
        return Tree(value, self.source, key)
