"""Other tools' entities as attribute types, and values to stand in their placeholders."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count

from sds.authoring.diagnostics import Source
from sds.authoring.tables import bare
from sds.languages.base import DEFAULT_LOCALE, language_of
from sds.understanding.corpora.corpus import Corpus, Parameter

# For each type, what Dialogflow (sys.), Lex (AMAZON.) and Rasa's extractors call it.
_SYSTEM_NAMES = {
    "card-number": "credit-card-number",
    "code": "alphanumeric flight-number",
    "date": "date",
    "digits": "number-sequence four-digit-number",
    "duration": "duration",
    "email": "email email-address",
    "money": "unit-currency currency amount-of-money money",
    "name": "person given-name first-name last-name",
    "number": "number number-integer cardinal percentage",
    "phone-number": "phone-number",
    "text": "any free-form-input",
    "time": "time",
    "yes-no": "confirmation",
    "zip-code": "zip-code",
}
_TYPES = {bare(name): kind for kind, names in _SYSTEM_NAMES.items() for name in names.split()}
_NEAREST_TYPES = {"datetime": "date", "dateperiod": "date", "timeperiod": "time", "age": "number"}
_WAYS_TO_FILL = 3


def system_type(entity: str) -> str | None:
    return _TYPES.get(_system_name(entity))


def _system_name(entity: str) -> str:
    return bare(re.sub(r"^(sys\.(geo-)?|AMAZON\.(US_)?)", "", entity))


def typed(corpus: Corpus, parameter: Parameter) -> Parameter:
    """The parameter, whose type is still the other tool's, with one of the lists or a built-in."""
    entity = parameter.type
    if entity in corpus.lists:
        return replace(parameter, is_list=True)
    if not (kind := system_type(entity)):
        kind = _NEAREST_TYPES.get(_system_name(entity), "text")
        lacking = f"'{entity}' has no list of values or built-in equal"
        corpus.note(parameter.source, f"{lacking}, so '{parameter.name}' has the type {kind}")
    return replace(parameter, type=kind)


def sample_values(corpus: Corpus, entity: str, name: str) -> list[str]:
    """Things that a caller might say for an entity; if none is known, the slot's own name."""
    if entries := corpus.lists.get(entity):
        # Each value once before any synonym.
        ordered = sorted(entries[:100], key=lambda entry: entry.words != entry.means)
        return list(dict.fromkeys(entry.words for entry in ordered))
    known = system_type(entity) or _NEAREST_TYPES.get(_system_name(entity)) or _system_name(entity)
    plain = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", name).lower()
    samples = language_of(DEFAULT_LOCALE).lexicon.table("samples.values")
    return list(samples.get(known, [plain]))


class Filler:
    """Fills placeholders with real values, taking turns so that all the values get used."""

    def __init__(self, placeholder: str, values: Mapping[str, list[str]]) -> None:
        self._placeholder, self._values = re.compile(placeholder), values
        self._turns: dict[str, Iterator[int]] = {}

    def add(self, corpus: Corpus, template: str, label: str, source: Source) -> None:
        for name in self._placeholder.findall(template):
            if name not in self._values:
                corpus.note(source, f"'{template}' was left out, since there is no slot '{name}'")
                return
        ways = (self._placeholder.sub(self._value, template) for _ in range(_WAYS_TO_FILL))
        for text in dict.fromkeys(ways):
            corpus.add(text, label, source)

    def _value(self, placeholder: re.Match[str]) -> str:
        name = placeholder[1]
        # Each slot starts elsewhere, or a journey would be from Boston to Boston.
        turn = next(self._turns.setdefault(name, count(len(self._turns))))
        return self._values[name][turn % len(self._values[name])]
