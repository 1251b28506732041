"""Find an application, read it and check it."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar
from zoneinfo import ZoneInfo, available_timezones

from sds import paths
from sds.attributes.base import AttributeType
from sds.attributes.lists import ListType
from sds.attributes.speaking import Phrasebook
from sds.authoring import diagnostics
from sds.authoring.attributes import check_name, read_attributes
from sds.authoring.call_types import read_call_type, with_library
from sds.authoring.diagnostics import InvalidApplication, Problems, did_you_mean
from sds.authoring.dialogs import DialogReader
from sds.authoring.documents import Declarations, as_network
from sds.authoring.expressions import parse_expression
from sds.authoring.hours import read_hours
from sds.authoring.lists import read_entries
from sds.authoring.model import Application, Route, Variable
from sds.authoring.nodes import Node
from sds.authoring.prompts import Prompts
from sds.authoring.references import check_references
from sds.authoring.services import read_service
from sds.authoring.structure import check_structure
from sds.cache import fingerprint
from sds.errors import SdsError

Part = TypeVar("Part")


def find_application(app: str | Path) -> Path:
    """The XML file that a folder, a file or the name of a bundled application stands for."""
    bundled = {path.parent.name: path for path in paths.bundled("dialogs").glob("*/app.xml")}
    for path in (Path(app), Path(app) / "app.xml", bundled.get(str(app))):
        if path and path.is_file():
            return path
    if Path(app).is_dir():
        raise SdsError(f"{app} has no app.xml.")
    raise SdsError(
        f"'{app}' is not a folder, an XML file or a bundled application "
        f"({', '.join(sorted(bundled))})."
    )


def load_application(app: str | Path) -> Application:
    """Raises InvalidApplication, which lists every error."""
    problems = Problems()
    application = read_application(find_application(app), problems)
    if application is None or problems.errors:
        raise InvalidApplication(problems.errors)
    return application


def read_application(file: Path, problems: Problems) -> Application | None:
    """As much of the application as can be read. It is fit to run only if there are no errors."""
    with problems.catching(diagnostics.Source(str(file), 1)):
        declared = Declarations(file, problems)
        prompts = Prompts(declared["prompt"], problems)
        application = _assemble(declared, prompts, problems)
        check_references(application, declared, prompts, problems)
        check_structure(application, problems)
        return application
    return None


def _assemble(declared: Declarations, prompts: Prompts, problems: Problems) -> Application:
    def read_each(kind: str, read: Callable[[Node], Part]) -> dict[str, Part]:
        parts = {}
        for name, node in declared[kind].items():
            with problems.catching(node.source):
                parts[name] = read(node)
        return parts

    root = declared.root
    call_types = with_library(declared["call-type"], problems)
    entries = read_each("type", read_entries)
    lists: dict[str, AttributeType] = {name: ListType(each) for name, each in entries.items()}
    attribute_nodes = [
        *(node for node in declared["var"].values() if node.get("type")),
        *declared["attribute"].values(),
        *_attributes_in([*call_types.values(), *declared["dialog"].values()]),
    ]
    attributes = read_attributes(attribute_nodes, lists, prompts, problems)
    low, high = read_each("thresholds", _thresholds).get("thresholds", (0.0, 1.0))
    content = [_content(node) for node in (root, *declared.all(), *call_types.values())]
    return Application(
        name=root["name"],
        file=Path(root.source.file),
        version=fingerprint([content, repr(entries)]),
        locale=_locale(root, problems),
        time_zone=_time_zone(root, problems),
        low=low,
        high=high,
        prompts=prompts.texts,
        call_types={name: read_call_type(node, problems) for name, node in call_types.items()},
        attributes=attributes,
        variables=read_each("var", _variable),
        dialogs=read_each(
            "dialog", lambda n: DialogReader(as_network(n), prompts, problems).read()
        ),
        services=read_each("service", read_service),
        hours=read_each("hours", lambda node: read_hours(node, problems)),
        routes=read_each("route", lambda node: _route(node, prompts)),
        phrasebook=Phrasebook(
            {name: attribute.slot for name, attribute in attributes.items()},
            lists,
            read_each("pronounce", lambda node: node.words),
        ),
    )


def _attributes_in(parents: Iterable[Node]) -> list[Node]:
    return [attribute for parent in parents for attribute in parent.each("attribute")]


def _content(node: Node) -> object:
    return node.tag, dict(node.attributes), node.words, [_content(c) for c in node.children]


def _thresholds(node: Node) -> tuple[float, float]:
    low, high = float(node.get("low") or 0.3), float(node.get("high") or 0.7)
    if not low <= high <= 1:
        raise ValueError(f"thresholds need 0 <= low <= high <= 1, but are {low} and {high}")
    return low, high


def _locale(root: Node, problems: Problems) -> str:
    written = root.get("locale") or "en-US"
    if match := re.fullmatch(r"en[-_]([a-z]{2})", written, re.IGNORECASE):
        return f"en-{match[1].upper()}"
    problems.error(root.source, f"locale '{written}' is not English with a country, as en-GB is")
    return "en-US"


def _time_zone(root: Node, problems: Problems) -> ZoneInfo | None:
    name = root.get("time-zone")
    try:
        return ZoneInfo(name) if name else None
    except (KeyError, ValueError, OSError):
        problems.unknown(root.source, "time zone", root["time-zone"], available_timezones())
        return None


def _variable(node: Node) -> Variable:
    check_name(node["name"])
    if not node.get("type"):
        for extra in set(node.attributes) - {"name", "value"}:
            advice = did_you_mean(extra, ["value", "type"])
            raise ValueError(f"a <var> with no type cannot have '{extra}'{advice}")
    return Variable(node.source, parse_expression(node["value"]) if node.get("value") else None)


def _route(node: Node, prompts: Prompts) -> Route:
    return Route(
        name=node["name"],
        source=node.source,
        destination=node.get("destination"),
        hours=node.get("hours"),
        fallback=node.get("fallback"),
        carry=node.names("carry"),
        when_closed=prompts.words_of(node),
    )
