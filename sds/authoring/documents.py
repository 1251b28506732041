"""Gather the declarations of an application, its includes, the templates and the library."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path

from sds import paths, plugins
from sds.authoring.diagnostics import Mistake, Problems, did_you_mean
from sds.authoring.nodes import Node, read_xml
from sds.authoring.schema import DIALOG_PARTS, Shape, conform, document_shapes
from sds.authoring.strategies import Strategy


@cache
def strategies() -> dict[str, Strategy]:
    return {name: plugins.load("strategies", name) for name in sorted(plugins.names("strategies"))}


@cache
def root_shapes() -> dict[str, Shape]:
    return document_shapes(
        {
            tag: Shape(strategy.about, "name", children=DIALOG_PARTS | strategy.children)
            for tag, strategy in strategies().items()
        }
    )


def read_document(path: Path, root: str, problems: Problems) -> Node:
    """The parts of a file that fit the schema. Raises Mistake if none of it can be used."""
    node = read_xml(path)
    if node.tag != root:
        raise Mistake(node.source, f"this file must hold one <{root}>, not <{node.tag}>")
    if conformed := conform(node, root_shapes()[root], problems):
        return conformed
    raise Mistake(node.source, f"<{root}> needs 'name'")


def read_library(name: str, problems: Problems) -> dict[str, Node]:
    """The call-types of one of the library's domains. Raises ValueError if there is none such."""
    files = {path.stem: path for path in paths.bundled("library").glob("*.xml")}
    if name not in files:
        raise ValueError(f"unknown library '{name}'{did_you_mean(name, files)}")
    return {node["name"]: node for node in read_document(files[name], "library", problems).children}


class Declarations:
    """Top-level elements by kind and name. The application's replace the templates'."""

    def __init__(self, path: Path, problems: Problems) -> None:
        self._problems = problems
        self._by_kind: defaultdict[str, dict[str, Node]] = defaultdict(dict)
        self._included = {path.resolve()}
        for template in sorted(paths.bundled("templates").glob("*.xml")):
            self._add(read_document(template, "dialogs", problems))
        self.built_in_prompts = frozenset(self._by_kind["prompt"])
        self.root = read_document(path, "application", problems)
        self._add(self.root)

    def __getitem__(self, kind: str) -> dict[str, Node]:
        return self._by_kind[kind]

    def all(self) -> list[Node]:
        return [node for named in self._by_kind.values() for node in named.values()]

    def _add(self, document: Node) -> None:
        for node in document.children:
            with self._problems.catching(node.source):
                if node.tag == "include":
                    self._include(node.path("file"))
                else:
                    self._declare(node)

    def _include(self, path: Path) -> None:
        if not path.is_file():
            raise ValueError(f"there is no file {path}")
        if path.resolve() not in self._included:
            self._included.add(path.resolve())
            self._add(read_document(path, "dialogs", self._problems))

    def _declare(self, node: Node) -> None:
        kind = "dialog" if node.tag in strategies() else node.tag
        name = node.get("name") or node.get("word") or node.tag
        earlier = self._by_kind[kind].get(name)
        if earlier and not earlier.source.is_built_in:
            raise ValueError(f"{kind} '{name}' is already declared at {earlier.source}")
        self._by_kind[kind][name] = node


def as_network(dialog: Node) -> Node:
    """A dialog of any strategy, as an `<atn>`."""
    states = strategies()[dialog.tag].states(dialog)
    return replace(dialog, tag="atn", children=(*dialog.each(*DIALOG_PARTS), *states))
