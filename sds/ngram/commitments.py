"""The parts of an utterance that only its sound may decide, however likely the alternative."""

from sds.attributes.base import Setting, create
from sds.languages.english.digit_strings import digit_runs
from sds.languages.english.tokenizer import split
from sds.languages.english.vocabulary import MONTHS, WEEKDAYS
from sds.languages.words import word_set
from sds.ngram.sources import ANY_DAY
from sds.ngram.text import is_number

_YES_OR_NO = create("yes-no", {})
_ANSWERS_AND_DENIALS = word_set("yes yeah yep no nope not never cannot")
_DAYS = word_set("today tomorrow yesterday").union(WEEKDAYS, MONTHS)
_DECISIVE = (_ANSWERS_AND_DENIALS | _DAYS) - {"may"}  # far more often a verb


def commitments(text: str) -> object:
    """Equal for two texts that give the same yes or no, numbers, days and denials."""
    words = split(text)
    answers = _YES_OR_NO.find(words, Setting("en-US", ANY_DAY), asked=True)
    return (
        [answer.value for answer in answers],
        [digits for _, _, digits in digit_runs(text)],
        [word for word in words.tokens if is_number(word) or word in _DECISIVE],
        sum(word.endswith("n't") for word in words.tokens),
    )
