"""How far a language model may change what Whisper heard freely.

Left to itself, it would turn any sound into a fine request.
"""

from functools import lru_cache

from num2words import num2words
from rapidfuzz.distance import Levenshtein

from sds.events import LanguageModel
from sds.languages.base import DEFAULT_LOCALE, language_of
from sds.ngram.commitments import commitments
from sds.speech.whisper.path import Path
from sds.speech.whisper.tokens import Words

USUAL = -4.0  # a word costs as much as its log chance is below this
MOST_COST = 15  # of a whole text
# Even where the free path's words are wrong, they sound like the right ones. So it costs to add,
# drop or change a letter of theirs, in tenths. Whisper skips far more than it makes up.
LETTER_COSTS = (2, 7, 4)

GARBLED = -2.0  # a log likelihood, below which Whisper doubts its own words
NEARLY_USUAL = 1  # a cost
MOST_CHANGED = 1 / 3  # of the letters, in making a request of garbled words


def surprise(words: Words, language: LanguageModel) -> float:
    """What these words cost. Usual ones are all free, so the sound alone decides among them."""
    chances = (
        language.log_probability(words[max(at - 3, 0) : at], w) for at, w in enumerate(words)
    )
    return sum(USUAL - chance for chance in chances if chance < USUAL)


def weight(path: Path, free: Path, locale: str) -> float:
    return (
        path.likelihood
        - min(path.cost, MOST_COST)
        - _changes(path, free, locale, LETTER_COSTS) / 10
    )


def mended_weights(
    paths: list[Path], free: Path, language: LanguageModel, locale: str = DEFAULT_LOCALE
) -> list[tuple[Path, float]]:
    """Each path with its weight, but none that the model favours where it has no say."""
    favoured = [path for path in paths if path.cost < free.cost]
    barred = [path for path in favoured if not _commits_alike(path.words, free.words, locale)]
    doubted = [path for path in favoured if not _is_plain_rescue(path, free, locale)]
    if doubted and not language.is_request(free.spelt.strip()):
        barred += doubted
    return [(path, weight(path, free, locale)) for path in paths if path not in barred]


def is_other_talk(unprompted: Path, language: LanguageModel) -> bool:
    """Whether Whisper, with no hint of the application, is sure of words that are no request."""
    is_sure = unprompted.has_ended and unprompted.likelihood > GARBLED
    return is_sure and not language.is_request(unprompted.spelt.strip())


def _commits_alike(words: Words, heard: Words, locale: str) -> bool:
    """Whether both give the same yes or no, days, denials and, if any was heard, numbers."""
    is_number = language_of(locale).is_number
    if not any(map(is_number, heard)):
        words = tuple(word for word in words if not is_number(word))
    return commitments(_letters(words, locale), locale) == commitments(
        _letters(heard, locale), locale
    )


def _is_plain_rescue(path: Path, free: Path, locale: str) -> bool:
    """Whether garbled words come close to a usual sentence: "Who is dark roast lotto?"."""
    is_close = _changes(path, free, locale) <= MOST_CHANGED * len(_letters(free.words, locale))
    return free.likelihood < GARBLED and path.cost <= NEARLY_USUAL and is_close


def _changes(path: Path, free: Path, locale: str, costs: tuple[int, int, int] = (1, 1, 1)) -> int:
    return Levenshtein.distance(
        _letters(free.words, locale), _letters(path.words, locale), weights=costs
    )


def _letters(words: Words, locale: str) -> str:
    return " ".join(
        _said(word, locale) if word.isdecimal() and len(word) <= 2 else word for word in words
    )


@lru_cache(maxsize=110)
def _said(figures: str, locale: str) -> str:
    return str(num2words(int(figures), lang=locale[:2])).replace("-", " ")
