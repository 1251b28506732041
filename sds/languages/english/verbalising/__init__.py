"""Say written English as a person would: text normalisation for the voice."""

from sds.languages.english.verbalising import addresses, amounts, calendar, numbers, words
from sds.languages.english.verbalising.figures import spell
from sds.languages.verbalising import Verbaliser

__all__ = ["spell", "verbalise"]

verbalise = Verbaliser(
    rules=(
        *words.WHOLES,
        *numbers.GROUPED,
        *calendar.RULES,
        *addresses.RULES,
        *amounts.RULES,
        *numbers.RULES,
        *words.RULES,
    ),
    short_forms={
        *addresses.SHORT_FORMS,
        *amounts.SHORT_FORMS,
        *calendar.SHORT_FORMS,
        *words.SHORT_FORMS,
        *numbers.SHORT_FORMS,
    },
)
