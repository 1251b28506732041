"""What an application declares about its back ends. `sds.services` does the calling."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from sds.authoring.diagnostics import Source
from sds.authoring.expressions import NAME
from sds.authoring.nodes import Node

KINDS = ("database", "url", "smtp", "python")
DEFAULT_TIMEOUT = 5.0
KEY = "idempotency_key"  # given to every attempt, for the back end to spot a repeat

# `${NAME}` comes from the environment, `{name}` from the call.
PLACEHOLDER = re.compile(rf"\$\{{(?P<secret>[A-Z_][A-Z0-9_]*)\}}|\{{(?P<argument>{NAME})\}}")
# Quoted text and comments are matched only so that a colon in them is passed over.
SQL_PARAMETER = re.compile(r"'[^']*'|--.*|(?<![:\w]):(?P<argument>[^\W\d]\w*(?:-[^\W\d]\w*)*)")


@dataclass(frozen=True)
class Service:
    name: str
    source: Source
    kind: str
    settings: Mapping[str, str]
    headers: Mapping[str, str]
    body: str
    takes: tuple[str, ...]  # values passed as they are, and not through a placeholder
    parameters: tuple[str, ...]  # all the values that it needs
    many: bool  # a query gives a list of rows, and not one
    writes: bool
    timeout: float
    secrets: tuple[str, ...]  # fields of its result that must not be logged

    @property
    def folder(self) -> Path:
        return Path(self.source.file).parent


def read_service(node: Node) -> Service:
    kinds = [kind for kind in KINDS if node.get(kind)]
    if len(kinds) != 1:
        raise ValueError(f"a service needs exactly one of {', '.join(KINDS)}")
    kind = kinds[0]
    _check_settings(node, kind)
    headers = {header["name"]: header.words for header in node.each("header")}
    if kind == "database":
        found = SQL_PARAMETER.finditer(node.text)
    else:
        found = PLACEHOLDER.finditer(
            " ".join([*node.attributes.values(), *headers.values(), node.text])
        )
    parameters = [*node.names("takes"), *(match["argument"] for match in found)]
    return Service(
        name=node["name"],
        source=node.source,
        kind=kind,
        settings=node.attributes,
        headers=headers,
        body=node.text,
        takes=node.names("takes"),
        parameters=tuple(name for name in dict.fromkeys(parameters) if name and name != KEY),
        many=node.flag("many"),
        writes=node.flag("writes", default=_seems_to_write(node, kind)),
        timeout=float(node.get("timeout") or DEFAULT_TIMEOUT),
        secrets=node.names("secrets"),
    )


def _check_settings(node: Node, kind: str) -> None:
    if kind == "database" and not node.words:
        raise ValueError("a database service needs its SQL as its text")
    if kind == "smtp" and not (node.get("from") and node.get("to")):
        raise ValueError("an smtp service needs 'from' and 'to'")
    if kind == "python" and ":" not in node["python"]:
        raise ValueError("write python as 'file.py:function' or 'package.module:function'")
    if kind == "url" and not re.match(r"(https?://|\$\{\w+\})[^/{]*(/|\?|$)", node["url"]):
        raise ValueError("url must start with http://, https:// or ${NAME}, and fix its host")
    if node.get("setup") and not node.path("setup").is_file():
        raise ValueError(f"there is no file {node.path('setup')}")


def _seems_to_write(node: Node, kind: str) -> bool:
    if kind == "database":
        statement = re.sub(r"'[^']*'|--.*", "", node.text)
        only_reads = re.match(r"\s*(select|with|values)\b", statement, re.IGNORECASE)
        changes = re.search(r"\b(insert|update|delete|merge)\b", statement, re.IGNORECASE)
        return bool(changes or not only_reads)
    return kind == "smtp" or node.get("method") not in (None, "get")
