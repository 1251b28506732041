"""Find words such as "the cheapest" and "the earliest", and the label that each points at."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from sds.attributes.amounts import Money, Number
from sds.attributes.base import AttributeType
from sds.attributes.dates import Date
from sds.attributes.times import Duration, Time
from sds.languages.base import UNSURE, Fit, Match, Setting
from sds.languages.english import numerals
from sds.languages.english.tokenizer import LEXICON, phrases, split
from sds.languages.words import Words

# Labels are ordered by the values of these types that they hold.
_MEASURES: dict[str, tuple[AttributeType, ...]] = {
    "price": (Money({}),),
    "moment": (Date({}), Time({})),
    "length": (Duration({"unit": "seconds"}),),
    "size": (Money({}), Number({})),
}
_EXTREMES = [
    (phrases(names), measure, end == "most")
    for measure, ends in LEXICON.table("choices.extremes").items()
    for end, names in ends.items()
]


def find_extremes(words: Words, labels: Sequence[str], setting: Setting) -> Iterator[Match]:
    for index in range(len(words)):
        length, measure, is_most = max(
            (names.starting(words, index), by, most) for names, by, most in _EXTREMES
        )
        if not length:
            continue
        rank = numerals.ordinal(words, index - 1)  # "the second cheapest"
        start = index - bool(rank)
        start -= words[start - 1] == "the"
        # "Something cheaper" and "a later one" ask for other offers.
        compares = words[index].endswith("er") or words[index] in ("more", "less")
        if (words[start] == "the" or not compares) and words[start - 1] != "at":
            place = _ranked(labels, measure, is_most, rank.value if rank else 1, setting)
            end = words.skip(index + length, {"one", "option"})
            # Labels that are out of order, as "Monday or Friday" is on a Wednesday, may mislead.
            is_in_order = measure != "moment" or _ranked(labels, measure, False, 1, setting) == 0
            value = None if place is None else str(place)
            yield Match(start, end, value, confidence=1 if is_in_order else UNSURE)


def _ranked(
    labels: Sequence[str], measure: str, is_most: bool, rank: int, setting: Setting
) -> int | None:
    """None unless every label can be measured, and only one has that rank."""
    columns = [[_value(label, kind, setting) for label in labels] for kind in _MEASURES[measure]]
    rows = list(zip(*(column for column in columns if None not in column), strict=True))
    if not 1 <= rank <= len(rows):
        return None
    row = sorted(rows, reverse=is_most)[rank - 1]
    return rows.index(row) if rows.count(row) == 1 else None


def _value(label: str, kind: AttributeType, setting: Setting) -> Decimal | None:
    matches = [match for match in kind.find(split(label), setting, False) if match.value]
    plainest = [match for match in matches if match.fit > Fit.BARE or isinstance(kind, Number)]
    if len(plainest) != 1 or not (value := plainest[0].value):
        return None
    return Decimal(value.replace("-", "").replace(":", ""))
