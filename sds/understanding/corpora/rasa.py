"""Rasa's YAML, as one file or a project: intents, entities, synonyms, lookup tables and forms."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import PurePosixPath

from sds.authoring.diagnostics import Mistake, Source
from sds.understanding.corpora.corpus import Corpus, Parameter, tidy
from sds.understanding.corpora.entities import system_type, typed
from sds.understanding.corpora.exports import Export, Tree
from sds.understanding.corpora.yaml_tree import read_yaml

SUFFIXES = (".yml", ".yaml")

# [words](entity), [words](entity:value), [words]{...} and [words][{...}, {...}]
_ANNOTATION = re.compile(r"\[([^\[\]]+)\](\([^()]+\)|\{[^{}]+\}|\[\{[^\[\]]+\}\])")
_SECTIONS = ("nlu", "rules", "stories", "forms", "slots", "responses")


def recognises(export: Export) -> bool:
    return bool(_files(export))


def _files(export: Export) -> list[PurePosixPath]:
    """In a project, only the training data and the domain: not its tests or its settings."""
    files = [file for file in export.files if file.suffix.lower() in SUFFIXES]
    if not any("data" in file.parts for file in files):
        return files
    kept = ("data", "domain", "nlu")
    return [file for file in files if any(part.startswith(kept) for part in file.parts)]


def read(corpus: Corpus, export: Export) -> None:
    corpus.format = "Rasa"
    project = _Project(corpus)
    for file in _files(export):
        with corpus.problems.catching(export.source(file)):
            for document in read_yaml(export.text(file), export.source(file).file):
                project.read(document)
    project.finish()


class _Project:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._sections: defaultdict[str, list[Tree]] = defaultdict(list)
        self._synonyms: dict[str, tuple[Source, list[str]]] = {}
        self._patterns: set[str] = set()
        self._lookups: set[str] = set()
        self._slots: defaultdict[str, dict[str, Parameter]] = defaultdict(dict)  # by intent

    def read(self, document: Tree) -> None:
        for section in _SECTIONS:
            self._sections[section].append(document[section])
        for item in document["nlu"]:
            with self._corpus.problems.catching(item.source):
                self._read_item(item)
        if lost := [each for each in ("rules", "stories", "responses") if document[each]]:
            what = f"{', '.join(lost)}, except the questions of forms"
            self._corpus.note(Source(document.source.file, 0), f"not carried over: {what}")

    def _read_item(self, item: Tree) -> None:
        examples = list(_examples(self._corpus, item["examples"]))
        if item["intent"]:
            if not examples:
                self._corpus.note(item.source, f"'{item.name('intent')}' has no examples")
            for source, text in examples:
                with self._corpus.problems.catching(source):
                    self._read_example(item.name("intent"), text, source)
        elif item["lookup"]:
            self._lookups.add(item.name("lookup"))
            for _, text in examples:
                self._corpus.add_to_list(item.name("lookup"), text)
        elif item["synonym"]:
            _, known = self._synonyms.setdefault(item.name("synonym"), (item.source, []))
            known += [text for _, text in examples]
        elif item["regex"]:
            self._patterns.add(item.name("regex"))
            self._corpus.note(item.source, f"the regex '{item.name('regex')}' was left out")
        else:
            raise Mistake(item.source, "expected a named intent, synonym, lookup or regex")

    def _read_example(self, intent: str, text: str, source: Source) -> None:
        for words, annotation in _ANNOTATION.findall(text):
            for each in _entities(annotation, source):
                entity = each.name("entity")
                name = f"{each['role'].words} {entity}".strip()
                self._slots[intent].setdefault(name, Parameter(name, source, entity))
                self._corpus.add_to_list(entity, each["value"].words or words, [words])
        self._corpus.add(_ANNOTATION.sub(r"\1", text), intent, source)

    def finish(self) -> None:
        corpus = self._corpus
        # The few dates or order numbers that the examples mark are not all that there are.
        unlisted = {name: kind for name in corpus.lists if (kind := self._open_kind(name))}
        corpus.lists = {name: each for name, each in corpus.lists.items() if name not in unlisted}
        self._add_synonyms()
        self._add_forms()
        for intent, slots in self._slots.items():
            corpus.parameters[intent] = [
                typed(corpus, replace(slot, type=unlisted.get(slot.type, slot.type)))
                for slot in slots.values()
            ]

    def _open_kind(self, entity: str) -> str | None:
        """The system entity that this one amounts to, if no list can hold its values."""
        values = [entry.means for entry in self._corpus.lists[entity]]
        if entity in self._lookups:
            return None
        if system_type(entity):
            return entity
        if all(value.isdecimal() for value in values):
            is_code = entity in self._patterns or min(map(len, values)) > 4
            return "number-sequence" if is_code else "number"
        return entity if entity in self._patterns else None

    def _add_synonyms(self) -> None:
        holders = defaultdict(set)
        for name, entries in self._corpus.lists.items():
            for entry in entries:
                holders[entry.means].add(name)
                holders[entry.words].add(name)
        for means, (source, synonyms) in self._synonyms.items():
            names = set().union(*(holders[words] for words in (means, *synonyms)))
            for name in names:
                # A synonym that the examples mark is no longer a value of its own.
                entries = self._corpus.lists[name]
                entries[:] = [
                    replace(entry, means=means) if entry.means in synonyms else entry
                    for entry in entries
                ]
                self._corpus.add_to_list(name, means, synonyms)
            if not names:
                self._corpus.note(source, f"the synonyms of '{means}' belong to no list of values")

    def _add_forms(self) -> None:
        """An intent that starts a form, in a rule or a story, requires the form's slots."""
        flows = [
            flow for part in self._sections["rules"] + self._sections["stories"] for flow in part
        ]
        for flow in flows:
            for step, following in pairwise(flow["steps"]):
                form = following["action"].words
                if step["intent"] and (declared := self._declared("forms", form)):
                    intent = step.name("intent")
                    required = {slot.name: slot for slot in self._required(form, declared)}
                    filled = {slot.type for slot in required.values()}
                    self._slots[intent] = required | {
                        name: slot
                        for name, slot in self._slots[intent].items()
                        if name not in required and slot.type not in filled
                    }

    def _required(self, form: str, declared: Tree) -> Iterator[Parameter]:
        # Rasa 3 lists a form's slots. Rasa 2 gives each one's mappings there too.
        slots = declared["required_slots"] or declared
        is_listed = isinstance(slots.value, list)
        for name in [slot.words for slot in slots] if is_listed else slots.keys():
            mappings = self._declared("slots", name)["mappings"] if is_listed else slots[name]
            entity = next((each["entity"].words for each in mappings if each["entity"]), name)
            questions = self._declared("responses", f"utter_ask_{form}_{name}") or self._declared(
                "responses", f"utter_ask_{name}"
            )
            prompts = tuple(each["text"].words for each in questions if each["text"])
            yield Parameter(name, slots.source, entity, required=True, prompts=prompts)

    def _declared(self, section: str, name: str) -> Tree:
        parts = (part[name] for part in self._sections[section] if isinstance(part.value, dict))
        return next(filter(None, parts), Tree(None, Source("", 0)))


def _examples(corpus: Corpus, examples: Tree) -> Iterator[tuple[Source, str]]:
    """From a block of dashed lines, or a list of texts with their metadata."""
    if isinstance(examples.value, list):
        for each in examples:
            yield each.source, (each["text"] if isinstance(each.value, dict) else each).words
        return
    for number, line in enumerate(map(tidy, examples.written.split("\n")), examples.source.line):
        source = Source(examples.source.file, number)
        if line.startswith("-"):
            yield source, line[1:].strip()
        elif line and not line.startswith("#"):
            corpus.problems.error(source, "an example must start with a dash")


def _entities(annotation: str, source: Source) -> list[Tree]:
    if annotation.startswith("("):
        entity, _, value = annotation[1:-1].partition(":")
        return [Tree({"entity": entity, "value": value}, source)]
    try:
        written = json.loads(annotation)
    except ValueError as error:
        raise Mistake(source, f"the annotation {annotation} is not JSON") from error
    return list(Tree(written if isinstance(written, list) else [written], source, "annotation"))
