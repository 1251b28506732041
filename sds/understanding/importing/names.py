"""Name the call-type of each label."""

import re
from collections import defaultdict
from collections.abc import Mapping

from sds.authoring.markup.nodes import Node
from sds.authoring.model.network import OUTCOMES, READINGS
from sds.authoring.model.patterns import words
from sds.authoring.reading.call_types import plain_words
from sds.authoring.tables import bare
from sds.understanding.corpora import Corpus, Example
from sds.understanding.corpora.labels import consent_name, generic_name

# `cancel` may be "never mind" or "cancel my contract", so only its utterances can tell.
_DOUBTFUL = frozenset(
    {"cancel", "stop", "help", "repeat", "restart", "agent", "operator", "negative"}
    | {"confirm", "confirmation", "reject", "rejection", "deny"}
)
_PLEASANTRIES = ("Hello", "Thanks", "Goodbye")


def name_labels(
    corpus: Corpus, generic: Mapping[str, Node], mapping: Mapping[str, str]
) -> dict[str, str]:
    """Labels that differ only in letter case and punctuation share a call-type."""
    labelled: defaultdict[str, list[Example]] = defaultdict(list)
    for example in corpus.examples:
        for label in example.labels:
            labelled[label].append(example)
    mapped = {bare(label): name for label, name in mapping.items()} | dict(mapping)
    generic_names = {bare(name): name for name in generic}

    names: dict[str, str] = {}
    first: dict[str, str] = {}
    for label, examples in labelled.items():
        wanted = mapped.get(label) or mapped.get(bare(label)) or label
        usual = generic_names.get(bare(wanted)) or generic_name(wanted)
        is_sure = wanted == usual or (usual and not _is_doubtful(wanted))
        usual = usual or consent_name(wanted)
        has_form = any(each.required for each in corpus.parameters.get(label, ()))
        if usual and (is_sure or (not has_form and _sound_like(examples, usual, generic))):
            names[label] = usual
            continue
        names[label] = _legal(first.setdefault(bare(wanted), wanted))
        if first[bare(wanted)] != wanted:
            corpus.note(examples[0].source, f"'{label}' was taken to be '{first[bare(wanted)]}'")
    return names


def _is_doubtful(label: str) -> bool:
    return bare(label).removesuffix("intent") in _DOUBTFUL


def _sound_like(examples: list[Example], name: str, generic: Mapping[str, Node]) -> bool:
    """Whether at least half use only the words of that call-type's examples, and pleasantries."""
    taught = (each for one in (name, *_PLEASANTRIES) for each in generic[one].each("example"))
    known = {word for example in taught for word in words(example.words)}
    return 2 * sum(known.issuperset(words(each.text)) for each in examples) >= len(examples)


def _legal(label: str) -> str:
    # A label of signs alone, such as "?!", has nothing else to be told by.
    unwanted = r"[^\w().-]+" if plain_words(label) else r"[\s,]+"
    name = re.sub(unwanted, "_", label).strip("_") or "_"
    return name.capitalize() if name in READINGS + OUTCOMES else name
