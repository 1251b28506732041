"""Put the flow's typed pieces into words, and the words into sentences for a voice."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from sds.attributes.base import AttributeType, Setting, Slot, create
from sds.events import Piece, Say, Sentence
from sds.languages.phrasing import SPELLED, Pronunciations, sentences_of, tidy


@dataclass(frozen=True)
class Phrasebook:
    slots: Mapping[str, Slot]
    lists: Mapping[str, AttributeType]
    pronunciations: Mapping[str, str]

    def is_secret(self, piece: Piece) -> bool:
        if piece.attribute and self.slots[piece.attribute].sensitive:
            return True
        kind = self._type_of(piece)
        return kind is not None and kind.sensitive

    def words(self, pieces: Iterable[Piece], setting: Setting) -> str:
        """Raises ValueError if a value is not of the type that it is to be said as."""
        return tidy("".join(self._word(piece, setting) for piece in pieces))

    def sentences(self, say: Say, setting: Setting) -> list[Sentence]:
        """Sentence by sentence, so that those with no value in them can be rendered ahead."""
        worded = [
            replace(piece, text=self._word(piece, setting), type=None)
            if self._type_of(piece)
            else piece
            for piece in say.pieces
        ]
        sentences = sentences_of(worded, self._respellings, setting)
        return [replace(each, interruptible=say.interruptible) for each in sentences]

    def _word(self, piece: Piece, setting: Setting) -> str:
        kind = self._type_of(piece)
        if kind and piece.part and not piece.type:
            return kind.say_part(piece.part, piece.text, setting)
        return kind.say(piece.text, setting) if kind else piece.text

    def _type_of(self, piece: Piece) -> AttributeType | None:
        if piece.type == SPELLED:
            return self.lists.get(SPELLED)
        if piece.type:
            return self.lists.get(piece.type) or create(piece.type, {})
        return self.slots[piece.attribute].type if piece.attribute else None

    @cached_property
    def _respellings(self) -> Pronunciations:
        return tuple(sorted(self.pronunciations.items(), key=lambda each: -len(each[0])))
