"""Rasa's forms and their slots, and the rules and stories that lead to them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce

from sds.authoring.diagnostics import Source
from sds.authoring.reading.call_types import plain_words
from sds.authoring.tables import bare
from sds.events import NO, YES
from sds.understanding.corpora.corpus import Corpus, Parameter
from sds.understanding.corpora.entities import system_type
from sds.understanding.corpora.forms import Step
from sds.understanding.corpora.labels import consent_name, generic_name
from sds.understanding.corpora.trees import Tree

_SETTINGS = ("required_slots", "ignored_intents")
_NOTHING = Tree(None, Source("", 0))


class Dialogs:
    def __init__(
        self,
        corpus: Corpus,
        documents: Sequence[Tree],
        texts: Mapping[str, list[str]],  # each intent's examples
        unlisted: Mapping[str, str],  # the system entity that one of the project's amounts to
    ) -> None:
        self._corpus, self._texts, self._unlisted = corpus, texts, unlisted
        self._slots, self._responses = (_declared(documents, key) for key in ("slots", "responses"))
        self._flows = [
            flow for each in documents for key in ("rules", "stories") for flow in each[key]
        ]
        self.entities: set[str] = set()  # those that fill slots
        self._answering: set[str] = set()  # the intents that fill slots
        self._forms = {form.name: form for each in documents for form in self._read(each["forms"])}
        for document in documents:
            self._note_losses(document)

    def resolved(self, slot: Parameter) -> Parameter:
        entity = self._unlisted.get(slot.type, slot.type)
        # Duckling's `time` is any moment, and more often a day than a time of day.
        is_moment = entity == "time" and entity not in self._corpus.lists
        return replace(slot, type="date-time" if is_moment else entity)

    def replies(self, intents: Mapping[str, Source], valued: Collection[str]) -> dict[str, Source]:
        """The intents that only answer questions. Most examples of the `valued` are bare values."""
        outside, starting = set(), set()
        for flow in self._flows:
            found = list(self._outside_forms(flow))
            outside.update(found)
            if any(step["action"].words in self._forms for step in flow["steps"]):
                starting.update([each for each in found if not generic_name(each)][:1])

        def is_reply(intent: str) -> bool:
            if plain_words(intent)[:1] == ["inform"] or bare(intent) == "enterdata":
                return True  # by Rasa's convention
            only_fills = intent in self._answering and intent not in outside and bool(self._flows)
            return only_fills or (intent in valued and intent not in starting)

        return {
            name: at for name, at in intents.items() if is_reply(name) and not generic_name(name)
        }

    def link(self, requests: Mapping[str, Step], replies: Collection[str]) -> list[Step]:
        """Lead each request on to its forms, and return all the forms."""
        # A flow that starts at a form or a checkpoint goes on from wherever that is reached.
        sequels: defaultdict[str, list[Step]] = defaultdict(list)
        reached: list[Step] = []
        for flow in self._flows:
            ends: list[list[Step]] = []  # what the next step is to be added to
            # The forms under way, the active one last. To go back to one is not to start it.
            unfinished = reduce(self._unfinished, flow["condition"], list[str]())
            for place, step in enumerate(flow["steps"]):
                name = step.first("action", "checkpoint").words
                intents = [each for each in _intents(step) if each not in replies]
                if any(map(consent_name, intents)):
                    ends = _extended(ends, Step(intents[0], step.source, is_choice=True))
                elif intents:
                    ends = [requests[each].onward for each in intents if each in requests]
                elif place == 0 and (name in self._forms or step["checkpoint"]):
                    ends = [sequels[name]]
                elif step["checkpoint"] or (name in self._forms and name not in unfinished):
                    form = self._forms.get(name) or Step(name, step.source)
                    reached.append(replace(form, onward=[]))
                    ends = _extended(ends, reached[-1])
                unfinished = self._unfinished(unfinished, step)
        for form in [*reached, *self._forms.values()]:
            form.onward += sequels[form.name]
        return list(self._forms.values())

    def _unfinished(self, before: list[str], step: Tree) -> list[str]:
        name = step.first("active_loop", "action").words
        if name in self._forms:
            return [*(each for each in before if each != name), name]
        return before[:-1] if "active_loop" in step.names else before

    def _outside_forms(self, flow: Tree) -> Iterator[str]:
        """Its intents that come while no form is under way."""
        unfinished: list[str] = []
        for step in [*flow["condition"], *flow["steps"]]:
            unfinished = self._unfinished(unfinished, step)
            yield from () if unfinished else _intents(step)

    def _note_losses(self, document: Tree) -> None:
        asked = {slot.name for form in self._forms.values() for slot in form.parameters}
        slots = document["slots"].names if isinstance(document["slots"].value, dict) else []
        but = "but for the forms that they start"
        lost = {
            "slots": ("where no form asks for them", [name for name in slots if name not in asked]),
            "rules": (but, [flow["rule"].words for flow in document["rules"]]),
            "stories": (but, [flow["story"].words for flow in document["stories"]]),
        }
        for section, (which, names) in lost.items():
            if listed := ", ".join(f"'{name}'" for name in names):
                message = f"not carried over: {section}, {which}: {listed}"
                self._corpus.note(document[section].source, message)

    def _read(self, forms: Tree) -> Iterator[Step]:
        if isinstance(forms.value, list):
            declared = {each.words: Tree(None, each.source) for each in forms}
        else:
            declared = {name: forms[name] for name in forms.names}
        for name, form in declared.items():
            slots = [self._slot(name, *each, form.source) for each in self._required(name, form)]
            yield Step(name, form.source, list(map(self.resolved, slots)))

    def _required(self, name: str, form: Tree) -> Iterator[tuple[str, Tree]]:
        """Each slot's name and mappings. Rasa 3 lists the names; Rasa 2 gives the mappings too."""
        slots = form["required_slots"] or form
        if isinstance(slots.value, list):
            names = [slot.words for slot in slots]
            yield from ((slot, self._find(self._slots, slot)["mappings"]) for slot in names)
        elif names := [key for key in slots.names if key not in _SETTINGS]:
            yield from ((slot, slots[slot]) for slot in names)
        else:
            why = "names its slots in Python, so it has those that have a question for this form"
            self._corpus.note(form.source, f"'{name}' {why}")
            start = f"utter_ask_{name}_"
            asking = (each for each in self._responses if each.startswith(start))
            yield from ((each.removeprefix(start), _NOTHING) for each in asking)

    def _slot(self, form: str, name: str, mappings: Tree, source: Source) -> Parameter:
        questions = self._find(self._responses, f"utter_ask_{form}_{name}") or self._find(
            self._responses, f"utter_ask_{name}"
        )
        declared = self._find(self._slots, name)
        return Parameter(
            name,
            source,
            self._entity(name, declared, list(mappings)),
            required=True,
            prompts=tuple(each["text"].words for each in questions if each["text"]),
            takes_several=declared["type"].words == "list",
        )

    def _entity(self, name: str, declared: Tree, mappings: list[Tree]) -> str:
        """What fills a slot: an entity, a system type, or a list that is made here."""
        kinds = {each["type"].words for each in mappings}
        self._answering.update(intent for each in mappings for intent in _listed(each["intent"]))
        meanings = {
            intent: each["value"].words
            for each in mappings
            if each["type"].words == "from_intent"
            for intent in _listed(each["intent"])
        }
        entity = next((each["entity"].words for each in mappings if each["entity"]), None)
        self.entities.add(entity or name)
        kind = declared["type"].words
        is_free = "from_text" in kinds
        consents = set(map(consent_name, meanings))
        only_consent = consents and None not in consents and not (is_free or entity)
        if kind == "bool" or {YES, NO} <= consents or only_consent:
            return "bool"
        if is_free and not entity and kind != "categorical":
            return name if system_type(name) else "float" if kind == "float" else "any"

        entity = entity or name
        if not system_type(self._unlisted.get(entity, entity)):
            for value in declared["values"]:
                self._corpus.add_to_list(entity, value.words)
            for intent, means in () if is_free else meanings.items():
                self._corpus.add_to_list(entity, means, self._texts.get(intent, ()))
        is_known = entity in self._corpus.lists or entity in self._unlisted or system_type(entity)
        return "float" if kind == "float" and not is_known else entity

    @staticmethod
    def _find(sections: Mapping[str, Tree], name: str) -> Tree:
        return sections[name][name] if name in sections else _NOTHING


def _declared(documents: Sequence[Tree], key: str) -> dict[str, Tree]:
    """The section that holds each name. An entry counts as read only once it is looked up."""
    sections = (each[key] for each in documents if isinstance(each[key].value, dict))
    return {name: section for section in sections for name in section.names}


def _extended(ends: list[list[Step]], step: Step) -> list[list[Step]]:
    for end in ends:
        end.append(step)
    return [step.onward]


def _intents(step: Tree) -> list[str]:
    return [each["intent"].words for each in (step, *step["or"]) if each["intent"]]


def _listed(one_or_more: Tree) -> list[str]:
    each = one_or_more if isinstance(one_or_more.value, list) else [one_or_more]
    return [one.words for one in each if one.is_in_use]
