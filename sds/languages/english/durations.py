"""Read and say a length of time."""

from collections.abc import Iterator
from decimal import Decimal

from sds.attributes.times import MONTHS, SECONDS, Duration
from sds.events import Hints
from sds.languages.base import Fit, Grammar, Match, Setting
from sds.languages.english import numerals, saying
from sds.languages.english.numerals import NUMBER_WORDS, Number
from sds.languages.english.tokenizer import LEXICON, phrases
from sds.languages.english.vocabulary import is_money, stands_alone
from sds.languages.words import Words

_UNITS = {"hr": "hour", "min": "minute", "sec": "second", "night": "day"} | {
    unit: unit for unit in (*SECONDS, *MONTHS)
}
_FRACTIONS = (
    (phrases("half a, half an, a half, half, half of an"), Decimal("0.5")),
    (phrases("a quarter of an, quarter of an, a quarter, quarter"), Decimal("0.25")),
    (phrases("three quarters of an"), Decimal("0.75")),
    (phrases("a couple of, a couple, couple of"), Decimal(2)),
    (phrases("a, an"), Decimal(1)),
)
_AND_A_HALF = LEXICON.phrases("durations.and-a-half")
_STALLING = LEXICON.phrases("durations.stalling")


class DurationGrammar(Grammar[Duration]):
    def find(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        index = 0
        while index < len(words):
            parts, end = _parts(words, index)
            if parts and not _is_stalling(words, index, parts):
                yield Match(index, end, self.kind.stored(parts))
            elif not parts and asked and (bare := numerals.number(words, index)):
                end = bare.end
                if stands_alone(words, end) and not is_money(words, index, end):
                    yield Match(
                        index, end, self.kind.stored({self.kind.unit: bare.value}), Fit.BARE
                    )
            index = max(end, index + 1)

    def say(self, value: str, setting: Setting) -> str:
        counts = self.kind.counts(value).items()
        parts = [saying.counted(count, unit, f"{unit}s", setting) for unit, count in counts]
        return " and ".join(parts) or f"zero {self.kind.unit}s"

    def hints(self, setting: Setting) -> Hints:
        samples = (f"twenty {self.kind.unit}s", f"three {self.kind.unit}s", f"one {self.kind.unit}")
        units = {unit + plural for unit in self.kind.scale for plural in ("", "s")}
        return Hints("value", samples, NUMBER_WORDS | units | {"an", "half", "quarter", "of"})


def _count(words: Words, index: int) -> Number | None:
    for wordings, count in _FRACTIONS:
        if (length := wordings.starting(words, index)) and _unit(words[index + length]):
            return Number(count, index + length)
    return numerals.number(words, index)


def _unit(word: str) -> str | None:
    return _UNITS.get(word.removesuffix("s"))


def _parts(words: Words, index: int) -> tuple[dict[str, Decimal], int]:
    """The count of each unit in "two hours and ten minutes", and where that ends."""
    parts: dict[str, Decimal] = {}
    end = index
    while count := _count(words, words.skip(end, {"and"}) if parts else end):
        unit = _unit(words[count.end])
        if not unit and list(parts) == ["hour"] and count.value < 60 and not words[count.end]:
            return parts | {"minute": count.value}, count.end
        if not unit or unit in parts:
            break
        half = _AND_A_HALF.starting(words, count.end + 1)
        parts[unit], end = count.value + Decimal("0.5") * bool(half), count.end + 1 + half
    return parts, end


def _is_stalling(words: Words, index: int, parts: dict[str, Decimal]) -> bool:
    """ "Hang on a minute" and "one second" ask for time and give none."""
    brief = parts == {"minute": 1} and _STALLING.ending(words, index) > 0
    return brief or parts == {"second": 1}
