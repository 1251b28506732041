"""Rasa's YAML, as one file or a project: intents, entities, synonyms and lookup tables."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from sds.authoring.diagnostics import Mistake, Source
from sds.understanding.corpora.corpus import Corpus, Parameter, tidy
from sds.understanding.corpora.entities import system_type
from sds.understanding.corpora.exports import Export
from sds.understanding.corpora.forms import Step, add_parameters
from sds.understanding.corpora.rasa_dialogs import Dialogs
from sds.understanding.corpora.trees import Tree

SUFFIXES = (".yml", ".yaml")

# [words](entity), [words](entity:value), [words]{...} and [words][{...}, {...}]
_ANNOTATION = re.compile(r"\[([^\[\]]+)\](\([^()]+\)|\{[^{}]+\}|\[\{[^\[\]]+\}\])")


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
            for document in export.yaml(file):
                project.read(document)
    project.finish()


class _Project:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._documents: list[Tree] = []
        self._intents: dict[str, Source] = {}
        self._texts: defaultdict[str, list[str]] = defaultdict(list)  # by intent
        self._bare_values = Counter[str]()  # each intent's examples that are a value and no more
        self._marked: dict[str, Source] = {}  # the entities that examples mark
        self._synonyms: dict[str, tuple[Source, list[str]]] = {}
        self._patterns: set[str] = set()
        self._lookups: set[str] = set()
        self._slots: defaultdict[str, dict[str, Parameter]] = defaultdict(dict)  # by intent

    def read(self, document: Tree) -> None:
        self._documents.append(document)
        for item in document["nlu"]:
            with self._corpus.problems.catching(item.source):
                self._read_item(item)

    def _read_item(self, item: Tree) -> None:
        examples = list(_examples(self._corpus, item["examples"]))
        if item["intent"]:
            if not examples:
                self._corpus.note(item.source, f"'{item.name('intent')}' has no examples")
            for source, text in examples:
                self._intents.setdefault(item.name("intent"), item.source)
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
                slot = self._slots[intent].get(name) or Parameter(name, source, entity)
                self._slots[intent][name] = replace(slot, samples=(*slot.samples[:20], words))
                self._marked.setdefault(entity, source)
                self._corpus.add_to_list(entity, each["value"].words or words, [words])
        self._bare_values[intent] += not re.search(r"\w", _ANNOTATION.sub("", text))
        self._texts[intent].append(plain := _ANNOTATION.sub(r"\1", text))
        self._corpus.add(plain, intent, source)

    def finish(self) -> None:
        corpus = self._corpus
        # The few dates or order numbers that the examples mark are not all that there are.
        unlisted = {name: kind for name in corpus.lists if (kind := self._open_kind(name))}
        corpus.lists = {name: each for name, each in corpus.lists.items() if name not in unlisted}
        self._add_synonyms()
        dialogs = Dialogs(corpus, self._documents, self._texts, unlisted)
        valued = {
            name for name, count in self._bare_values.items() if 2 * count > len(self._texts[name])
        }
        replies = dialogs.replies(self._intents, valued)
        corpus.set_aside(replies)
        requests = {
            intent: Step(intent, source, list(map(dialogs.resolved, self._slots[intent].values())))
            for intent, source in self._intents.items()
            if intent not in replies
        }
        forms = dialogs.link(requests, replies)
        add_parameters(corpus, requests, forms)
        self._note_unused("intents", self._intents)
        self._note_unused("entities", self._marked.keys() | self._lookups | dialogs.entities)
        for name in sorted(self._marked.keys() & corpus.lists.keys() - self._lookups):
            only = "takes only the values that the examples mark; add the others to its list"
            corpus.note(self._marked[name], f"'{name}' {only}")

    def _note_unused(self, key: str, used: Container[str]) -> None:
        """The domain declares each by its name, or by its name and some settings."""
        for declared in (each for document in self._documents for each in document[key]):
            for name in declared.names if isinstance(declared.value, dict) else [declared.words]:
                if name not in used:
                    self._corpus.note(
                        declared.source, f"'{name}' has no examples, and was left out"
                    )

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
