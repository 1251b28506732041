"""All that sds knows of Spanish, which is enough to hide a secret but not to hold a call."""

from sds.languages.base import SecretWords
from sds.languages.spanish.numerals import LEXICON, in_figures


class SpanishSecretWords(SecretWords):
    lexicon = LEXICON
    in_figures = staticmethod(in_figures)


SECRET_WORDS = SpanishSecretWords()
