"""Gather the declarations of an application, its includes, the templates and the library."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from sds import paths, plugins
from sds.authoring.conforming import conform
from sds.authoring.diagnostics import Mistake, Problems, Source, did_you_mean
from sds.authoring.nodes import Allowance, Node, read_xml
from sds.authoring.schema import DIALOG_PARTS, Shape, document_shapes
from sds.authoring.strategies import Strategy

MOST_NESTED_INCLUDES = 20


@cache
def strategies() -> dict[str, Strategy]:
    return {name: plugins.load("strategies", name) for name in sorted(plugins.names("strategies"))}


def shapes_with(installed: Mapping[str, Strategy]) -> dict[str, Shape]:
    """The root elements of the language that has these strategies."""
    return document_shapes(
        {
            tag: Shape(strategy.about, "name", children=DIALOG_PARTS | strategy.children)
            for tag, strategy in installed.items()
        }
    )


@cache
def root_shapes() -> dict[str, Shape]:
    return shapes_with(strategies())


def read_document(
    path: Path, root: str, problems: Problems, allowance: Allowance | None = None
) -> Node:
    """The parts of a file that fit the schema. Raises Mistake if none of it can be used."""
    node = read_xml(path, allowance)
    if node.tag != root:
        advice = "; use the application that includes it" if node.tag == "dialogs" else ""
        raise Mistake(node.source, f"this file must hold one <{root}>, not <{node.tag}>{advice}")
    return conform(node, root_shapes()[root], problems, frozenset(strategies()))


def own_library() -> Path:
    """The folder of the domains that the user has added."""
    return paths.home() / "library"


def library_files() -> dict[str, Path]:
    """Each domain's file. The user's come last, and none replaces a bundled one."""
    files: dict[str, Path] = {}
    for folder in (paths.bundled("library"), own_library()):
        for path in sorted(folder.glob("*.xml")):
            files.setdefault(path.stem, path)
    return files


def read_library(name: str, problems: Problems) -> dict[str, Node]:
    """The call-types of one of the library's domains. Raises ValueError if there is none such."""
    files = library_files()
    if name not in files:
        raise ValueError(f"unknown library '{name}'{did_you_mean(name, files)}")
    if (own := own_library() / f"{name}.xml") != files[name] and own.exists():
        problems.warn(Source(str(own), 0), f"not read, since '{name}' is bundled; rename this file")
    return {node["name"]: node for node in read_document(files[name], "library", problems).children}


class Declarations:
    """Top-level elements by kind and name. The application's replace the templates'."""

    def __init__(self, path: Path, problems: Problems) -> None:
        self._problems = problems
        self._by_kind: defaultdict[str, dict[str, Node]] = defaultdict(dict)
        self._included = {path.resolve()}
        self._allowance = Allowance()
        self.is_whole = True  # every included file could be read
        for template in sorted(paths.bundled("templates").glob("*.xml")):
            self._add(read_document(template, "dialogs", problems))
        self.built_in = {kind: frozenset(named) for kind, named in self._by_kind.items()}
        self.root = read_document(path, "application", problems, self._allowance)
        self._add(self.root)
        self.is_whole &= not problems.lost_a("include")

    def __getitem__(self, kind: str) -> dict[str, Node]:
        return self._by_kind[kind]

    def all(self) -> list[Node]:
        return [node for named in self._by_kind.values() for node in named.values()]

    def _add(self, document: Node, depth: int = 0) -> None:
        for node in document.children:
            if node.tag != "include":
                self._declare(node)
            elif included := self._included_by(node, depth):
                self._add(included, depth + 1)

    def _included_by(self, node: Node, depth: int) -> Node | None:
        """The file's document, unless it has been read already or cannot be."""
        path = node.path("file")
        with self._problems.catching(node.source):
            if not path.is_file():
                advice = self._problems.advice(path.name, _xml_files_beside(path))
                raise ValueError(f"there is no file {path}{advice}")
            if path.resolve() in self._included or self._allowance.is_spent:
                return None
            if depth >= MOST_NESTED_INCLUDES:
                raise ValueError(f"includes are nested more than {MOST_NESTED_INCLUDES} deep")
            self._included.add(path.resolve())
            return read_document(path, "dialogs", self._problems, self._allowance)
        self.is_whole = False
        return None

    def _declare(self, node: Node) -> None:
        kind = "dialog" if node.tag in strategies() else node.tag
        name = node.get("name") or node.get("word") or node.tag
        earlier = self._by_kind[kind].get(name)
        if earlier and not earlier.source.is_built_in:
            subject = f"<{kind}>" if name == kind else f"{kind} '{name}'"
            self._problems.error(node.source, f"{subject} is already declared at {earlier.source}")
        else:
            self._by_kind[kind][name] = node


def _xml_files_beside(path: Path) -> list[str]:
    return [other.name for other in path.parent.glob("*.xml") if other.name != "app.xml"]


def as_network(dialog: Node) -> Node:
    """A dialog of any strategy, as an `<atn>`."""
    states = strategies()[dialog.tag].states(dialog)
    return replace(dialog, tag="atn", children=(*dialog.each(*DIALOG_PARTS), *states))
