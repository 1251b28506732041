"""An e-mail address, typed or spoken, stored in lower case."""

import re
from collections.abc import Iterator

from sds.attributes.textual import Email
from sds.events import Hints, Progress
from sds.languages.base import Fit, Grammar, Match, Setting
from sds.languages.english.digit_strings import DIGIT_WORDS, group_at
from sds.languages.english.numerals import is_number
from sds.languages.english.saying import spell
from sds.languages.english.spelling import is_letter, letter_at
from sds.languages.english.vocabulary import FUNCTION_WORDS
from sds.languages.words import Words

_SIGNS = {"dot": ".", "period": ".", "underscore": "_", "dash": "-", "hyphen": "-", "plus": "+"}
_SIGN_NAMES = {".": "dot", "_": "underscore", "-": "dash", "+": "plus", "'": "apostrophe"}
_NOT_IN_ADDRESS = (FUNCTION_WORDS - DIGIT_WORDS) | {"email", "mail", "address", "@", "|", ""}
_MOST_WORDS = 64


class EmailGrammar(Grammar[Email]):
    def find(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        done = 0
        for at, word in enumerate(words.tokens):
            if at <= done or word not in ("@", "at") or (word == "at" and _is_glued(words, at)):
                continue
            start, end = _local_start(words, at, done), _domain_end(words, at + 1)
            address = f"{_text(words, start, at)}@{_text(words, at + 1, end)}"
            if self.kind.is_valid(address):
                done = end
                closed = address.endswith((".com", ".uk", ".edu"))
                yield Match(
                    start, end, address, progress=Progress.COMPLETE if closed else Progress.UNKNOWN
                )
            elif start < at and end == len(words):
                yield Match(start, end, None, Fit.BARE, Progress.UNFINISHED)

    def say(self, value: str, setting: Setting) -> str:
        """The part before the @ is spelled, since it so seldom sounds as it is written."""
        local, domain = self.kind.local_and_domain(value)
        pieces = (
            _SIGN_NAMES.get(piece) or spell(piece) for piece in re.findall(r"[a-z0-9]+|.", local)
        )
        return f"{', '.join(pieces)}, at {domain.replace('.', ' dot ').replace('-', ' dash ')}"

    def hints(self, setting: Setting) -> Hints:
        samples = ("maria dot lopez at example dot com", "J, K, R, seven at example dot org")
        return Hints("value", samples)


def _is_glued(words: Words, index: int) -> bool:
    """Whether this word is written as one with the word before."""
    return 0 < index < len(words) and words.gap(index) in ("", ".", "_", "-")


def _local_start(words: Words, at: int, floor: int) -> int:
    start = at
    while start > max(floor, at - _MOST_WORDS) and _is_local(words, start - 1, at):
        start -= 1
    return start


def _is_local(words: Words, index: int, at: int) -> bool:
    """Whether this word is in the address, given that those from it up to the "at" are."""
    before, word, after = words[index - 1], words[index], words[index + 1]
    if _is_glued(words, index + 1) or word in _SIGNS or after in _SIGNS:
        return True
    if (word, after) == ("as", "in") or (before, word) == ("as", "in"):
        return True
    if is_letter(word):
        return (
            word not in "ai" or _is_spelled(before) or _is_spelled(after) or after in ("as", "at")
        )
    if words[at] == "@" and _is_glued(words, at):
        return False  # It was written as an address, and so it has no spaces.
    unbroken = index + 1 == at or not words.pause(index + 1)
    return word not in _NOT_IN_ADDRESS and (unbroken or _is_spelled(word) or before == "in")


def _is_spelled(word: str) -> bool:
    return is_letter(word) or is_number(word) or word in _SIGNS


def _domain_end(words: Words, start: int) -> int:
    end, dotted = start, False
    while words[end] and end < start + _MOST_WORDS:
        word, before = words[end], words[end - 1]
        linked = _is_glued(words, end) or word in _SIGNS or before in _SIGNS
        spelling = is_letter(word) and is_letter(before)
        if not (linked or spelling or (not dotted and word not in _NOT_IN_ADDRESS - {"me"})):
            break
        dotted = dotted or word == "dot" or words.gap(end) == "."
        end += 1
    return end


def _text(words: Words, start: int, end: int) -> str:
    pieces = []
    index = start
    while index < end:
        glued = index > start and _is_glued(words, index)
        # Whisper writes a spelled word as J-O-H-N.
        spelled = index > start and re.fullmatch("[A-Z]-[A-Z]", words.written(index - 1, index + 1))
        if glued and not spelled:
            pieces.append(words.gap(index))
        piece, index = _piece(words, index)
        pieces.append(piece)
    return "".join(pieces)


def _piece(words: Words, index: int) -> tuple[str, int]:
    word = words[index]
    written = _is_glued(words, index) or _is_glued(words, index + 1)
    if not written and word in _SIGNS:
        return _SIGNS[word], index + 1
    # "Mike" and "jay" are more often names here than letters.
    letter = None if written else letter_at(words, index)
    if letter and (len(word) == 1 or letter.end > index + 1):
        return letter
    if not written and word.isalpha() and (group := group_at(words, index, first=False)):
        return group.digits, group.end
    return words.written(index, index + 1).lower(), index + 1
