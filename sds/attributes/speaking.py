"""Put the flow's typed pieces into words, and the words into sentences for a voice."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property

from sds.attributes.base import AttributeType, Setting, Slot, create
from sds.events import Piece, Say, Sentence
from sds.languages.base import language_of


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
        return _tidy("".join(self._word(piece, setting) for piece in pieces))

    def sentences(self, say: Say, setting: Setting) -> list[Sentence]:
        """Sentence by sentence, so that those with no value in them can be rendered ahead."""
        drafts = [Sentence("")]
        for piece in say.pieces:
            if piece.recording:
                drafts += [Sentence(piece.text, recording=piece.recording), Sentence("")]
            elif piece.is_value:
                draft = drafts[-1]
                opening = draft.text if draft.fixed else draft.opening
                text = draft.text + self._word(piece, setting)
                drafts[-1] = Sentence(text, fixed=False, opening=opening)
            else:
                # The character before comes along, since the sentence may end right at the join.
                so_far = drafts[-1].text
                first, *others = _sentence_end(setting.locale).split(so_far[-1:] + piece.text)
                drafts[-1:] = [
                    replace(drafts[-1], text=so_far[:-1] + first),
                    *map(Sentence, others),
                ]
        return [
            replace(
                draft,
                text=self._pronounce(_tidy(draft.text)),
                opening=self._pronounce(_tidy(draft.opening)),
                interruptible=say.interruptible,
            )
            for draft in drafts
            if re.search(r"\w", draft.text)
        ]

    def _word(self, piece: Piece, setting: Setting) -> str:
        kind = self._type_of(piece)
        return kind.say(piece.text, setting) if kind else piece.text

    def _type_of(self, piece: Piece) -> AttributeType | None:
        if piece.type:
            return self.lists.get(piece.type) or create(piece.type, {})
        return self.slots[piece.attribute].type if piece.attribute else None

    def _pronounce(self, text: str) -> str:
        if not self.pronunciations:
            return text
        return self._awkward_words.sub(lambda word: self._respellings[word[0].lower()], text)

    @cached_property
    def _respellings(self) -> Mapping[str, str]:
        return {word.lower(): sound for word, sound in self.pronunciations.items()}

    @cached_property
    def _awkward_words(self) -> re.Pattern[str]:
        longest_first = sorted(self.pronunciations, key=len, reverse=True)
        return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)", re.I)


@cache
def _sentence_end(locale: str) -> re.Pattern[str]:
    """Not after an initial, "a.m." or a title such as "Dr."."""
    lexicon = language_of(locale).lexicon
    titles = "".join(rf"(?<!\b{title}\.)" for title in lexicon.words("talk.titles"))
    return re.compile(rf"(?<=[.?!])(?<!\b[A-Za-z]\.){titles}\s+(?![a-z])")


def _tidy(text: str) -> str:
    """Single spaces, and one full stop after "p.m."."""
    return re.sub(r"(?<=\w)\.\.(?!\.)", ".", " ".join(text.split()))
