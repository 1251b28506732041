"""The parts of an utterance that only its sound may decide, however likely the alternative."""

from sds.attributes.base import Setting, create
from sds.languages.base import DEFAULT_LOCALE
from sds.ngram.sources import ANY_DAY

_YES_OR_NO = create("yes-no", {})


def commitments(text: str, locale: str = DEFAULT_LOCALE) -> object:
    """Equal for two texts that give the same yes or no, numbers, days and denials."""
    setting = Setting(locale, ANY_DAY)
    language = setting.language
    words, decisive = language.split(text), language.lexicon.words("recognition.decisive")
    return (
        [answer.value for answer in _YES_OR_NO.find(words, setting, asked=True)],
        [digits for _, _, digits in language.digit_runs(text)],
        [word for word in words.tokens if language.is_number(word) or word in decisive],
        len(language.lexicon.pattern("recognition.negation").findall(text)),
    )
