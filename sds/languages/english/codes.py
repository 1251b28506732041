"""A code of letters and digits, such as a booking reference, stored in capitals."""

from collections.abc import Iterator
from typing import NamedTuple

from sds.attributes.textual import Code
from sds.events import Hints, Progress
from sds.languages.base import UNSURE, Fit, Grammar, Match, Setting
from sds.languages.english.digit_strings import DIGIT_WORDS, group_at
from sds.languages.english.edits import find_edits
from sds.languages.english.saying import spell
from sds.languages.english.spelling import NATO, Spelled, letter_at
from sds.languages.english.tokenizer import LEXICON
from sds.languages.english.vocabulary import FUNCTION_WORDS, is_money, stands_alone
from sds.languages.words import Words

_SEPARATORS = LEXICON.words("codes.separators")
_A_DIGIT = LEXICON.phrases("spelling.a-digit")


class _Piece(NamedTuple):
    letters: str
    start: int
    end: int


class CodeGrammar(Grammar[Code]):
    def find(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        index = 0
        while index < len(words):
            pieces = _pieces(words, index)
            end = pieces[-1].end if pieces else index + 1
            is_letters = all(piece.letters.isalpha() for piece in pieces)
            # In "what if the ATM took my card", the letters are no code.
            acronym = is_letters and end - index <= 2 and not _is_all_said(words, index, end)
            if pieces and not acronym and not is_money(words, index, end):
                yield self._match(words, pieces)
            index = end

    def correct(self, words: Words, held: str, setting: Setting) -> list[Match] | None:
        edits = list(find_edits(words, held, characters_at))
        if not edits:
            return None
        code = edits[-1].characters if all(edit.characters for edit in edits) else None
        value = code if code and len(code) in self.kind.lengths else None
        return [Match(edits[0].start, edits[-1].end, value)]

    def _match(self, words: Words, pieces: list[_Piece]) -> Match:
        start, end, lengths = pieces[0].start, pieces[-1].end, self.kind.lengths
        code, is_sure = _joined(words, pieces)
        if len(code) == lengths[-1] + 1 and words[start] == "oh":
            code = code[1:]
        progress = Progress.COMPLETE if len(code) == lengths[-1] else Progress.UNKNOWN
        if len(code) < lengths[0]:
            progress = Progress.UNFINISHED
        mixed = len(code) >= 4 and not code.isalpha() and not code.isdigit()
        value, fit = code if len(code) in lengths else None, Fit.SHAPED if mixed else Fit.BARE
        return Match(start, end, value, fit, progress, 1 if is_sure else UNSURE)

    def say(self, value: str, setting: Setting) -> str:
        said = spell(self.kind.characters(value))
        return said.replace("O", "the letter O") if any(map(str.isdigit, value)) else said

    def hints(self, setting: Setting) -> Hints:
        # Any word may follow "as in", so the vocabulary has no bounds.
        return Hints(
            "value", ("K, seven, R, two, M, nine", "B as in boy, four, T", "delta, six, zulu")
        )


def _is_all_said(words: Words, start: int, end: int) -> bool:
    introduced = start == 0 or words[start - 1] in ("is", "it's", "code") or words.pause(start)
    return introduced and stands_alone(words, end)


def characters_at(words: Words, start: int) -> Spelled:
    pieces = _pieces(words, start)
    return Spelled(_joined(words, pieces)[0], pieces[-1].end if pieces else start)


def _pieces(words: Words, index: int) -> list[_Piece]:
    pieces: list[_Piece] = []
    while True:
        start = words.skip(index, _SEPARATORS) if pieces else index
        # "The number" may also bring in the whole code.
        found = _piece(words, start + (_A_DIGIT.starting(words, start) if pieces else 0))
        if not found:
            return pieces
        pieces.append(_Piece(found.letters, start, found.end))
        index = found.end


def _joined(words: Words, pieces: list[_Piece]) -> tuple[str, bool]:
    """The code, with each "oh" read by what is beside it, and whether that leaves no doubt."""
    code, is_sure = [], True
    for place, piece in enumerate(pieces):
        said = words[piece.start] if piece.end == piece.start + 1 else ""
        if said not in ("oh", "o"):
            code.append(piece.letters.upper())
            continue
        sides = (reversed(pieces[:place]), pieces[place + 1 :])
        beside = [
            next((each.letters for each in side if words[each.start] not in ("oh", "o")), "")
            for side in sides
        ]
        are_digits = [edge.isdigit() for edge in (beside[0][-1:], beside[1][:1]) if edge]
        # A recogniser writes the letter for the sound, but seldom the word for the letter.
        is_zero = are_digits == [True, True] or (
            said == "oh" and (any(are_digits) or not are_digits)
        )
        code.append("0" if is_zero else "O")
        is_sure &= not any(are_digits) or (said == "oh" and all(are_digits))
    return "".join(code), is_sure


def _piece(words: Words, index: int) -> Spelled | None:
    word, following = words[index], words[index + 1]
    if _is_written_code(words, index):
        return Spelled(word, index + 1)
    if word == "i" and following in FUNCTION_WORDS - DIGIT_WORDS - {"a", "as", "for", "i"}:
        return None  # "I think", "I said"
    if following != "hundred" and (letter := letter_at(words, index)):
        return letter
    group = group_at(words, index, first=False)
    return Spelled(group.digits, group.end) if group else None


def _is_written_code(words: Words, index: int) -> bool:
    """Letters that a recogniser or a typist ran together: the AB of "AB 123" or "ab123"."""
    word = words[index]
    if len(word) < 2 or not (word.isascii() and word.isalnum()) or word.isdigit():
        return False
    joined_before = index > 0 and words.gap(index) == ""
    joined_after = words[index + 1][:1].isdigit() and words.gap(index + 1) in ("", "-")
    if joined_before or (joined_after and word not in DIGIT_WORDS):
        return True
    ordinary = word in FUNCTION_WORDS or word in NATO or word in DIGIT_WORDS
    in_capitals = words.written(index, index + 1).isupper()
    return in_capitals and (
        not ordinary or (len(word) == 2 and word not in ("ok", "my", "is", "no"))
    )
