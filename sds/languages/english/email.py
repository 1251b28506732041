"""An e-mail address, typed or spoken, stored in lower case."""

import re
from collections.abc import Iterator
from dataclasses import replace

from sds.attributes.textual import Email
from sds.events import Hints, Progress
from sds.languages.base import UNSURE, Fit, Grammar, Match, Setting
from sds.languages.english.digit_strings import DIGIT_WORDS, group_at
from sds.languages.english.numerals import is_number
from sds.languages.english.saying import spell
from sds.languages.english.spelling import is_letter, letter_at, letters_at
from sds.languages.english.tokenizer import LEXICON, phrases, split
from sds.languages.english.vocabulary import FUNCTION_WORDS
from sds.languages.words import Words

_SIGNS = LEXICON.meanings("email.signs")
_SIGN_NAMES = {sign: names.split()[0] for sign, names in LEXICON.table("email.signs").items()}
_ONE_WORD = LEXICON.phrases("email.one-word")
_REMARKS = phrases(f"{LEXICON.text('email.one-word')}, {LEXICON.text('email.remarks')}")
_AFTER_AT = LEXICON.phrases("email.after-at")
_A_DIGIT = LEXICON.phrases("spelling.a-digit")
_INTRODUCTIONS = LEXICON.words("email.introductions")
_FEWEST_SPELLED = 3
_NOT_IN_ADDRESS = (FUNCTION_WORDS - DIGIT_WORDS) | {"email", "mail", "address", "@", "|", ""}
_NOT_IN_DOMAIN = _NOT_IN_ADDRESS - {"me", "mail", "email"}
_MOST_WORDS = 64


class EmailGrammar(Grammar[Email]):
    def find(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        if "@" not in words.tokens and "at" not in words.tokens:
            return
        remarks = list(_remarks(words))
        plain = _without(words, remarks)
        places = {span: index for index, span in enumerate(words.spans)}
        is_one_word = any(_ONE_WORD.starting(words, remark.start) for remark in remarks)
        for match in self._addresses(plain, is_one_word):
            start = places.get(plain.spans[match.start], 0)
            end = places.get(plain.spans[match.end - 1], len(words) - 1) + 1
            yield replace(match, start=start, end=_REMARKS.skip(words, end))

    def _addresses(self, words: Words, is_one_word: bool) -> Iterator[Match]:
        done = 0
        for at, word in enumerate(words.tokens):
            if at <= done or word not in ("@", "at") or (word == "at" and _is_glued(words, at)):
                continue
            start, end = _local_start(words, at, done), _domain_end(words, at + 1)
            address = f"{_text(words, start, at)}@{_text(words, at + 1, end)}"
            if self.kind.is_valid(address):
                done = end
                closed = address.endswith((".com", ".uk", ".edu"))
                progress = Progress.COMPLETE if closed else Progress.UNKNOWN
                confidence = 1 if _has_plain_start(words, start, at, is_one_word) else UNSURE
                yield Match(start, end, address, progress=progress, confidence=confidence)
            elif start < at and end == len(words):
                yield Match(start, end, None, Fit.BARE, Progress.UNFINISHED)

    def correct(self, words: Words, held: str, setting: Setting) -> list[Match] | None:
        """ "No, at example dot org", "no, dot org", or the part before the @ spelled again."""
        from rapidfuzz.fuzz import ratio

        local, domain = self.kind.local_and_domain(held)
        if any(match.value for match in self.find(words, setting, True)):
            return None
        for index, word in enumerate(words.tokens):
            if len((spelled := letters_at(words, index)).letters) >= _FEWEST_SPELLED:
                parts = re.split(r"[._-]", local)
                nearest = max(parts, key=lambda part: ratio(part, spelled.letters))
                address = f"{local.replace(nearest, spelled.letters, 1)}@{domain}"
                return [Match(index, spelled.end, address, confidence=UNSURE)]
            start = index + (word in ("at", "@"))
            end = _domain_end(words, start)
            new = _text(words, start, end)
            address = f"{local}@{domain.partition('.')[0] if new[:1] == '.' else ''}{new}"
            if self.kind.is_valid(address):
                return [Match(index, end, address)]
        return None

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


def _remarks(words: Words) -> Iterator[range]:
    """Words about the address that are no part of it: "all one word", "the number"."""
    index = 0
    while index < len(words):
        length = _REMARKS.starting(words, index)
        if not length and words[index - 1] == "at":
            length = _AFTER_AT.starting(words, index)
        if not length and (length := _A_DIGIT.starting(words, index)):
            length *= is_number(words[index + length])
        if not length and (letter := letter_at(words, index)) and is_letter(words[letter.end - 1]):
            length = (
                letter.end - index - 1
                if len(letter.letters) == 1 and not is_letter(words[index])
                else 0
            )
        if length and not _is_glued(words, index) and not _is_glued(words, index + length):
            yield range(index, index + length)
        index += length or 1


def _without(words: Words, remarks: list[range]) -> Words:
    """With spaces for the remarks and the commas around them, so that each word keeps its place."""
    text = words.text
    for remark in remarks:
        start = words.spans[remark.start - 1][1] if remark.start else 0
        end = words.spans[remark.stop][0] if remark.stop < len(words) else len(text)
        text = text[:start] + " " * (end - start) + text[end:]
    return split(text) if remarks else words


def _has_plain_start(words: Words, start: int, at: int, is_one_word: bool) -> bool:
    """Whether nothing before it may be part of the address, and nothing in it may be talk."""
    if words[at] == "@" and all(_is_glued(words, index) for index in range(start + 1, at + 1)):
        return True
    loose = [
        index
        for index in range(start + 1, at)
        if not (
            _is_glued(words, index) or _is_spelled(words[index]) or _is_spelled(words[index - 1])
        )
    ]
    is_introduced = words[start - 1] in _INTRODUCTIONS or words.pause(start) or not start
    is_spelled = "as" in words.tokens[start:at]
    return is_introduced and (is_one_word or is_spelled or len(loose) < 2)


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
        if not (linked or spelling or (not dotted and word not in _NOT_IN_DOMAIN)):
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
