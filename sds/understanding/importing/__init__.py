"""Turn a corpus into call-types, attributes and types. What is lost joins the corpus's notes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from sds.authoring.diagnostics import Problems
from sds.authoring.markup.nodes import Node
from sds.authoring.model.patterns import words
from sds.authoring.reading.call_types import plain_words
from sds.authoring.reading.library import read_library
from sds.errors import SdsError
from sds.understanding.corpora import Corpus, Example
from sds.understanding.importing.attributes import Attributes
from sds.understanding.importing.names import name_labels


@dataclass(frozen=True)
class Imported:
    names: Mapping[str, str]  # each label's call-type
    generic_names: frozenset[str]
    own: list[Node]  # new call-types, with their attributes and examples
    generic: list[Node]  # further examples for generic ones
    types: list[Node]
    spare: list[Node]  # an attribute for each type that no call-type uses
    repeats: int  # utterances that said what an earlier one, or the library, had


def convert(corpus: Corpus, mapping: Mapping[str, str] | None = None) -> Imported:
    generic = read_library("generic", Problems())
    corpus.take_back(mapping or ())
    names = name_labels(corpus, generic, mapping or {})
    examples, repeats = _sort_examples(corpus, names, generic)
    if not examples:
        raise SdsError(f"{corpus.path} has no words to learn from. Give it a text column.")

    attributes = Attributes(corpus)
    declared = attributes.declare(
        {label: name for label, name in names.items() if name in examples and name not in generic}
    )
    for label, parameters in corpus.parameters.items():
        if parameters and names.get(label) in generic:
            slots = f"the slots of '{label}' ({', '.join(each.name for each in parameters)})"
            why = f"{names[label]} is generic"
            corpus.note(parameters[0].source, f"{slots} were left out, since {why}")

    own, extended = [], []
    for name, taught in examples.items():
        children = [Node("example", each.source, text=each.text) for each in taught]
        if name in generic:
            extended.append(children[0].make("call-type", children, name=name))
        else:
            children = declared[name] + children
            own.append(children[-1].make("call-type", children, name=name, topic=_topic(name)))
    return Imported(
        names, frozenset(generic), own, extended, attributes.types(), attributes.spare(), repeats
    )


def _topic(name: str) -> str:
    inner = re.sub(r"^\w*\((.+)\)$", r"\1", name)
    return " ".join(plain_words(inner)).removesuffix(" intent") or name


def _sort_examples(
    corpus: Corpus, names: Mapping[str, str], generic: Mapping[str, Node]
) -> tuple[dict[str, list[Example]], int]:
    """Each call-type's examples, and how many repeats there were. No two share an example."""
    sizes = Counter(names[label] for example in corpus.examples for label in example.labels)
    in_library = {
        tuple(words(example.words)): name
        for name, node in generic.items()
        for example in node.each("example")
    }
    kept: dict[str, list[Example]] = {name: [] for name in sizes}
    outvoted: dict[str, Example] = {}
    repeats = 0
    for said, rows in _alike(corpus):
        votes = Counter(name for row in rows for name in {names[label] for label in row.labels})
        # "Hi, I lost my card" is a request. Otherwise the scarcer call-type needs it more.
        winner = max(votes, key=lambda name: (votes[name], name not in generic, -sizes[name], name))
        if winner in generic and said in in_library:
            winner = in_library[said]
            repeats += 1
        else:
            kept[winner].append(rows[0])
        repeats += len(rows) - 1
        for row in rows:
            for name in {names[label] for label in row.labels} - {winner}:
                outvoted.setdefault(name, row)
                corpus.note(row.source, "words with several call-types were given to only one")

    for name, row in outvoted.items():
        if not (kept[name] or name in generic):
            corpus.note(row.source, f"{name} has no example of its own, so it shares this one")
            kept[name].append(row)
    return {name: rows for name, rows in kept.items() if rows}, repeats


def _alike(corpus: Corpus) -> Iterable[tuple[tuple[str, ...], list[Example]]]:
    groups = defaultdict(list)
    for example in corpus.examples:
        if said := tuple(words(example.text)):
            groups[said].append(example)
        else:
            corpus.note(example.source, "this has no words to learn from, and was left out")
    return groups.items()
