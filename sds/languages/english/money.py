"""An amount in the locale's currency."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from sds.attributes.amounts import Money, parse_decimal, to_the_cent
from sds.events import Hints, Progress
from sds.languages.base import Fit, Grammar, Match, Setting
from sds.languages.english import numerals, saying
from sds.languages.english.numerals import NUMBER_WORDS, Number
from sds.languages.english.vocabulary import (
    CURRENCY_SIGNS,
    CURRENCY_SUBUNITS,
    CURRENCY_UNITS,
    stands_alone,
)
from sds.languages.words import Words, is_figures, word_set


class Currency(NamedTuple):
    sign: str
    unit: str
    units: str
    subunit: str
    subunits: str
    slang: str = ""

    @property
    def names(self) -> frozenset[str]:
        return word_set(f"{self.unit} {self.units} {self.slang}")


_DOLLAR = Currency("$", "dollar", "dollars", "cent", "cents", "buck bucks")
_CURRENCIES = {
    "GB": Currency("£", "pound", "pounds", "penny", "pence", "quid"),
    "IE": Currency("€", "euro", "euros", "cent", "cents"),
    "IN": Currency("₹", "rupee", "rupees", "paisa", "paise"),
    "ZA": Currency("r", "rand", "rand", "cent", "cents"),
}
_SUBUNITS = CURRENCY_SUBUNITS | {"p"}
_LONGEST_BARE = 5


class MoneyGrammar(Grammar[Money]):
    def find(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        currency = _CURRENCIES.get(setting.region, _DOLLAR)
        done = 0
        for chain in numerals.chains(words):
            numbers = _amount_in(words, [link for link in chain if link[0] >= done])
            if numbers and (match := self._match(words, numbers, currency, asked)):
                done = match.end
                yield match
        for index, word in enumerate(words.tokens):
            if word == "a" and words[index + 1] in currency.names:
                one = [(index, Number(Decimal(1), index + 1))]
                yield from filter(None, [self._match(words, one, currency, asked)])

    def _match(
        self, words: Words, numbers: list[tuple[int, Number]], currency: Currency, asked: bool
    ) -> Match | None:
        first, end = numbers[0][0], numbers[-1][1].end
        amount = _spoken_amount(numbers)
        sign = words[first - 1] if words[first - 1] in CURRENCY_SIGNS else ""
        start, unit = first - bool(sign), words[end]
        fit, progress = Fit.MARKED, Progress.UNKNOWN
        if unit in _SUBUNITS and amount is not None and not sign:
            # "Two hundred and five cents" is 2.05 or 200.05.
            amount = amount / 100 if amount < 100 else None
            end, progress = end + 1, Progress.COMPLETE
        elif unit in CURRENCY_UNITS or sign:
            amount, end, progress = _with_cents(words, amount, end + (unit in CURRENCY_UNITS))
            if sign not in ("", currency.sign) or unit in CURRENCY_UNITS - currency.names:
                amount = None
        elif _is_bare_amount(words, first, end, asked):
            fit = Fit.BARE
        else:
            return None
        if amount is not None:
            amount, start = numerals.signed(words, amount, start)
        if re.search(r"\.[0-9]{2}$", words[end - 1]):
            progress = Progress.COMPLETE
        return Match(start, end, self.kind.stored(amount), fit, progress)

    def say(self, value: str, setting: Setting) -> str:
        currency = _CURRENCIES.get(setting.region, _DOLLAR)
        amount = parse_decimal(value.replace(currency.sign, "", 1))
        amount = to_the_cent(amount)
        units, cents = divmod(int(abs(amount) * 100), 100)
        parts = []
        if units or not cents:
            parts.append(saying.counted(units, currency.unit, currency.units, setting))
        if cents:
            parts.append(saying.counted(cents, currency.subunit, currency.subunits, setting))
        return ("minus " if amount < 0 else "") + " and ".join(parts)

    def hints(self, setting: Setting) -> Hints:
        currency = _CURRENCIES.get(setting.region, _DOLLAR)
        samples = (
            f"fifty {currency.units}",
            f"a hundred and twenty {currency.units}",
            f"sixteen {currency.units} and forty {currency.subunits}",
        )
        words = NUMBER_WORDS | currency.names | {currency.subunit, currency.subunits, "oh", "point"}
        return Hints("value", samples, words)


def _amount_in(words: Words, chain: list[tuple[int, Number]]) -> list[tuple[int, Number]]:
    """Adjacent numbers are one amount, unless they are an account number and then an amount."""
    digits_before = sum(len(str(number.value)) for _, number in chain[:-1])
    return chain[-1:] if digits_before >= 4 and words[chain[-1][1].end] in CURRENCY_UNITS else chain


def _spoken_amount(numbers: list[tuple[int, Number]]) -> Decimal | None:
    """ "Twelve fifty" is 12.50. "Two fifty" is as often 250 as 2.50, and so is neither."""
    units, *rest = (number.value for _, number in numbers)
    if not rest:
        return units
    are_cents = (len(rest) == 1 and 10 <= rest[0] < 100) or (
        len(rest) == 2 and rest[0] == 0 and rest[1] < 10
    )
    return units + rest[-1] / 100 if are_cents and units >= 10 and not units % 1 else None


def _with_cents(
    words: Words, amount: Decimal | None, end: int
) -> tuple[Decimal | None, int, Progress]:
    start = words.skip(end, {"and"})
    cents = numerals.pair(words, start) or numerals.small(words, start)
    if amount is not None and cents and not amount % 1:
        total, following = amount + Decimal(cents.value) / 100, words[cents.end]
        if following in _SUBUNITS:
            return total, cents.end + 1, Progress.COMPLETE
        if not words.pause(end) and following != "one" and stands_alone(words, cents.end):
            return total, cents.end, Progress.UNKNOWN
    return amount, end, Progress.UNKNOWN


def _is_bare_amount(words: Words, start: int, end: int, asked: bool) -> bool:
    """A number with no currency, unless it counts something or looks like an identifier."""
    word = words[start]
    if is_figures(word) and len(word) > 1 and word[0] == "0":
        return False
    if is_figures(word) and len(word) > _LONGEST_BARE and not asked:
        return False
    return stands_alone(words, end)
