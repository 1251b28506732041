"""Match a corpus's labels to call-types: by a table, by name, or as other tools name them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from pathlib import Path

from sds.authoring.diagnostics import Mistake, Problem, Problems, Source, did_you_mean
from sds.authoring.model import Application, CallType
from sds.authoring.reading.call_types import plain_words
from sds.authoring.tables import bare, read_table
from sds.events import NO, NOT_UNDERSTOOD, YES
from sds.understanding.corpora.corpus import Corpus, InvalidData
from sds.understanding.corpora.records import LABEL_NAMES, MOST_BYTES

_USUAL_NAMES = {
    YES: "affirm affirmative affirmation confirm confirmation",
    NO: "deny negative negation reject rejection",
    "Hello": "hi greet greeting greetings opening-greeting welcome default-welcome",
    "Goodbye": "bye farewell closing-greeting",
    "Thanks": "thank thank-you",
    "Repeat": "",
    "Help": "",
    "Cancel": "stop",
    "Start_Over": "restart",
    "Small_Talk": "chitchat",
    "Request(Agent)": "agent operator human human-handoff live-agent talk-to-agent speak-to-agent",
    NOT_UNDERSTOOD: "out-of-scope oos out-of-domain ood fallback nlu-fallback default-fallback "
    "no-match none content-only",
}
_GENERIC = {
    bare(label): name for name, usual in _USUAL_NAMES.items() for label in (name, *usual.split())
}
_MAPPING_HEADER = LABEL_NAMES | {"from", "to"}


def generic_name(label: str) -> str | None:
    """The generic call-type that a label such as `affirm` or `AMAZON.HelpIntent` usually means."""
    return _GENERIC.get(re.sub("^amazon|intent$", "", bare(label)))


def consent_name(label: str) -> str | None:
    """Yes or No, for a label such as `affirm`, `confirmation.yes` or `order - no`."""
    last = plain_words(label)[-1:]
    names = generic_name(label), *(name for name in (YES, NO) if last == [name.lower()])
    return next((name for name in names if name in (YES, NO)), None)


def read_mapping(path: str | Path, call_types: Collection[str] | None = None) -> dict[str, str]:
    """A table of labels and their call-types, which must be among any `call_types` given."""
    problems = Problems()
    mapping: dict[str, str] = {}
    by_bare_name = {bare(name): name for name in call_types or ()}
    with problems.catching(Source(str(path), 0)):
        for source, cells in _mapping_rows(Path(path)):
            if len(cells) < 2 or not all(cells[:2]) or any(cells[2:]):
                problems.error(source, "expected two cells: a label, and then its call-type")
                continue
            label, name = cells[:2]
            if call_types is not None and name not in call_types:
                if bare(name) not in by_bare_name:
                    problems.error(source, f"no call-type '{name}'{did_you_mean(name, call_types)}")
                name = by_bare_name.get(bare(name), name)
            if mapping.setdefault(label, name) != name:
                problems.error(source, f"'{label}' is already mapped to {mapping[label]}")
    if problems.errors:
        raise InvalidData(problems.errors)
    return mapping


def _mapping_rows(path: Path) -> list[tuple[Source, list[str]]]:
    table = read_table(path, _MAPPING_HEADER, MOST_BYTES)
    named = {at: name for at, name in enumerate(map(bare, table.header)) if name in _MAPPING_HEADER}
    if not named:
        return [(table.source, table.header), *table.rows]
    if len(named) != 2:
        return list(table.rows)
    # The call-types are in the second of the two columns, unless the header says otherwise.
    columns = sorted(named, key=lambda at: named[at] == "to" or named[at].startswith("calltype"))
    return [(row[0], [table.filled(*row)[at] for at in columns]) for row in table.rows]


class Labelling:
    """Finds the call-type that a label stands for in one application."""

    def __init__(self, call_types: Mapping[str, CallType], mapping: Mapping[str, str]) -> None:
        self._call_types = call_types
        self._mapped = {bare(label): name for label, name in mapping.items()} | dict(mapping)
        self._alike = defaultdict(list)
        for name in call_types:
            self._alike[bare(name)].append(name)

    def candidates(self, label: str) -> list[str]:
        """Just one, unless the label is unknown or ambiguous."""
        if name := self._mapped.get(label) or self._mapped.get(bare(label)):
            return [name]
        if label in self._call_types:
            return [label]
        names = self._alike.get(bare(label), [])
        names = [name for name in names if not self._call_types[name].generic] or names
        return names or list(filter(None, [generic_name(label)]))


def match_labels(
    corpus: Corpus,
    application: Application,
    mapping: Mapping[str, str] | None = None,
    uncovered: bool = False,
) -> dict[str, str]:
    """Each label's call-type. One that has none is an error, or else `uncovered`."""
    counts = Counter(label for example in corpus.examples for label in example.labels)
    first = {label: each.source for each in reversed(corpus.examples) for label in each.labels}
    uses = {label: (first[label], count) for label, count in counts.items()}
    return match_used_labels(uses, application, mapping, uncovered)


def match_used_labels(
    uses: Mapping[str, tuple[Source, int]],
    application: Application,
    mapping: Mapping[str, str] | None,
    uncovered: bool,
) -> dict[str, str]:
    """As `match_labels`, given where each label is first used, and how often."""
    labelling = Labelling(application.call_types, mapping or {})

    def match(label: str, source: Source, count: int) -> str:
        names = labelling.candidates(label)
        if len(names) > 1:
            raise Mistake(source, f"the label '{label}' could be {' or '.join(names)}")
        if names and names[0] not in application.call_types:
            raise Mistake(source, f"'{label}' is mapped to '{names[0]}', which is no call-type")
        if names or uncovered:
            return names[0] if names else NOT_UNDERSTOOD
        more = f" (in {count:,} rows)" if count > 1 else ""
        advice = did_you_mean(label, application.call_types)
        raise Mistake(source, f"unknown label '{label}'{more}{advice}")

    matched = {}
    errors: list[Problem] = []
    for label, use in uses.items():
        try:
            matched[label] = match(label, *use)
        except Mistake as mistake:
            errors.append(mistake.problem)
    if errors:
        raise InvalidData(
            errors,
            "Give --map a table of labels and their call-types, or count the labels that "
            f"{application.name} lacks as not covered with --uncovered.",
        )
    return matched
