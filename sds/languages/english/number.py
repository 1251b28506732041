"""A count or a measure."""

from collections.abc import Iterator
from decimal import Decimal

from sds.attributes.amounts import Number, parse_decimal
from sds.events import Hints, Progress
from sds.languages.base import Fit, Grammar, Match, Setting
from sds.languages.english import numerals, saying
from sds.languages.english.digit_strings import with_homophones
from sds.languages.english.numerals import NUMBER_WORDS
from sds.languages.english.vocabulary import is_money
from sds.languages.words import Words

_MOST_DIGITS = 12


class NumberGrammar(Grammar[Number]):
    def find(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        if asked and words.tokens[1:] in ([], ["please"]):
            words = with_homophones(words)
        for chain in numerals.chains(words):
            start, end = chain[0][0], chain[-1][1].end
            if is_money(words, start, end):
                continue
            value = _joined([number.value for _, number in chain])
            if value is not None:
                value, start = numerals.signed(words, value, start)
            # "Four" cannot go on if the most allowed is ten, but "twenty" could become twenty one.
            closed = value is not None and 0 < value < 20 and self.kind.bounds.most < value * 10
            progress = Progress.COMPLETE if closed else Progress.UNKNOWN
            yield Match(start, end, self.kind.stored(value), Fit.BARE, progress)

    def say(self, value: str, setting: Setting) -> str:
        return saying.decimal(parse_decimal(value), setting)

    def hints(self, setting: Setting) -> Hints:
        usual = [Decimal(n) for n in (2, 7, 15, 40, 125) if n in self.kind.bounds]
        usual = usual or [min(self.kind.bounds.least, self.kind.bounds.most, key=abs)]
        samples = tuple(saying.decimal(number, setting) for number in usual)
        return Hints("value", samples, NUMBER_WORDS | {"oh", "point", "minus", "half", "million"})


def _joined(parts: list[Decimal]) -> Decimal | None:
    """One number, even if said as "one two five" or "one twenty five"."""
    if len(parts) == 1:
        return parts[0]
    digits = "".join(map(str, parts))
    singly = len(digits) == len(parts) <= _MOST_DIGITS
    hundreds = len(parts) == 2 and len(digits) == 3 and parts[0] < 10
    return Decimal(digits) if digits.isdigit() and (singly or hundreds) else None
