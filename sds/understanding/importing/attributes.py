"""Declare a corpus's parameters as attributes, and its lists as types."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import chain, count

from sds.authoring.diagnostics import Source
from sds.authoring.markup.nodes import Node
from sds.authoring.model.expressions import RESERVED
from sds.authoring.model.network import BUILT_INS
from sds.authoring.reading.call_types import plain_words
from sds.support import plugins
from sds.understanding.corpora import Corpus, Parameter

_BRACES = re.compile(r"\{([^{}]*)\}|[{}]")


class Attributes:
    """Other tools give each intent its own slots. Here a name means one thing throughout."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._whole = Source(str(corpus.path), 0)
        self._type_names: dict[str, str] = {}
        taken = set(plugins.names("attributes"))
        for name in corpus.lists:
            self._type_names[name] = _free_name(name, taken)
            taken.add(self._type_names[name])
        self._declared: dict[object, Node] = {}  # by what each means
        self._names = {*RESERVED, *BUILT_INS}

    def declare(self, call_types: Mapping[str, str]) -> defaultdict[str, list[Node]]:
        """The attributes of each of these labels' call-types."""
        nodes: defaultdict[str, dict[str, Node]] = defaultdict(dict)
        # Required ones first, so that an optional one can share a declaration and its question.
        for required in (True, False):
            for label, name in call_types.items():
                for each in self._corpus.parameters.get(label, ()):
                    if each.required == required and each.name not in nodes[name]:
                        nodes[name][each.name] = self._attribute(each, nodes[name])
        return defaultdict(list, {name: list(each.values()) for name, each in nodes.items()})

    def types(self) -> list[Node]:
        return [
            Node(
                "type",
                self._whole,
                {"name": self._type_names[name]},
                tuple(self._value(entry.words, entry.means) for entry in entries),
            )
            for name, entries in self._corpus.lists.items()
        ]

    def spare(self) -> list[Node]:
        used = {node["type"] for node in self._declared.values()}
        return [
            Node("attribute", self._whole, {"name": self._take_name(kind), "type": kind})
            for kind in self._type_names.values()
            if kind not in used
        ]

    def _value(self, words: str, means: str) -> Node:
        return Node("value", self._whole, {} if words == means else {"means": means}, text=words)

    def _attribute(self, parameter: Parameter, earlier: Mapping[str, Node]) -> Node:
        kind = self._type_names[parameter.type] if parameter.is_list else parameter.type
        prompts = parameter.prompts if parameter.required else ()
        if parameter.prompts and not prompts:
            why = "is optional, so its question was left out"
            self._corpus.note(parameter.source, f"'{parameter.name}' {why}")
        questions = tuple(self._wording(prompt, parameter, earlier) for prompt in prompts)
        meaning = parameter.name, kind, parameter.sensitive
        if (meaning, questions) not in self._declared:
            node = self._new(parameter, kind, questions)
            self._declared[meaning, questions] = node
            self._declared.setdefault((meaning, ()), node)
        node = self._declared[meaning, questions]
        optional = None if parameter.required else "true"
        return node.make("attribute", node.children, **node.attributes, optional=optional)

    def _new(self, parameter: Parameter, kind: str, questions: tuple[str, ...]) -> Node:
        name, said = self._take_name(parameter.name), plain_words(parameter.name)
        children = [
            Node("retry" if place else "ask", parameter.source, text=question)
            for place, question in enumerate(questions)
        ]
        return Node("attribute", parameter.source).make(
            "attribute",
            children,
            name=name,
            type=kind,
            label=" ".join(said) if said and name != "-".join(said) else None,
            sensitive="true" if parameter.sensitive else None,
        )

    def _take_name(self, wanted: str) -> str:
        self._names.add(name := _free_name(wanted, self._names))
        return name

    def _wording(self, prompt: str, parameter: Parameter, earlier: Mapping[str, Node]) -> str:
        """A placeholder for a value that is asked for earlier stays one. Other braces are text."""

        def hole(braces: re.Match[str]) -> str:
            if braces[1] in earlier:
                return "{" + earlier[braces[1]]["name"] + "}"
            where = f"in the question for '{parameter.name}'"
            self._corpus.note(parameter.source, f"{braces[0]} {where} is now plain words")
            return braces[0].replace("{", "{{").replace("}", "}}")

        return _BRACES.sub(hole, prompt)


def _free_name(wanted: str, taken: Collection[str]) -> str:
    name = "-".join(plain_words(wanted)) or "value"
    if name[0].isdecimal():
        name = f"value-{name}"
    numbered = (f"{name}-{number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)
