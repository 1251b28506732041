"""A code of letters and digits, such as a booking reference, stored in capitals."""

from collections.abc import Iterator

from sds.attributes.textual import Code
from sds.events import Hints, Progress
from sds.languages.base import Fit, Grammar, Match, Setting
from sds.languages.english.digit_strings import DIGIT_WORDS, group_at
from sds.languages.english.saying import spell
from sds.languages.english.spelling import NATO, Spelled, letter_at
from sds.languages.english.vocabulary import FUNCTION_WORDS, is_money, stands_alone
from sds.languages.words import Words


class CodeGrammar(Grammar[Code]):
    def find(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        index = 0
        while index < len(words):
            code, end = _characters(words, index)
            # In "what if the ATM took my card", the letters are no code.
            acronym = code.isalpha() and end - index <= 2 and not _is_all_said(words, index, end)
            if code and not acronym and not is_money(words, index, end):
                yield self._match(words, index, end, code.upper())
            index = max(end, index + 1)

    def _match(self, words: Words, start: int, end: int, code: str) -> Match:
        if (
            len(code) == self.kind.lengths[-1] + 1
            and words.written(start, start + 1).lower() == "oh"
        ):
            code = code[1:]
        progress = Progress.COMPLETE if len(code) == self.kind.lengths[-1] else Progress.UNKNOWN
        if len(code) < self.kind.lengths[0]:
            progress = Progress.UNFINISHED
        mixed = len(code) >= 4 and not code.isalpha() and not code.isdigit()
        value = code if len(code) in self.kind.lengths else None
        return Match(start, end, value, Fit.SHAPED if mixed else Fit.BARE, progress)

    def say(self, value: str, setting: Setting) -> str:
        return spell(self.kind.characters(value))

    def hints(self, setting: Setting) -> Hints:
        # Any word may follow "as in", so the vocabulary has no bounds.
        return Hints(
            "value", ("K, seven, R, two, M, nine", "B as in boy, four, T", "delta, six, zulu")
        )


def _is_all_said(words: Words, start: int, end: int) -> bool:
    introduced = start == 0 or words[start - 1] in ("is", "it's", "code") or words.pause(start)
    return introduced and stands_alone(words, end)


def _characters(words: Words, start: int) -> Spelled:
    pieces: list[str] = []
    end = start
    while piece := _piece(words, words.skip(end, {"dash", "hyphen"}) if pieces else end):
        pieces.append(piece.letters)
        end = piece.end
    return Spelled("".join(pieces), end)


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
