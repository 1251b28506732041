"""Read a `<service>`, and work out what it needs and whether it writes."""

import re
from collections.abc import Callable
from importlib.util import decode_source
from pathlib import Path

from sds.authoring.diagnostics import Mistake, Source
from sds.authoring.markup import copies
from sds.authoring.markup.nodes import Node
from sds.authoring.model.services import KEY, PLACEHOLDER, SQL_PARAMETER, Script, Service

KINDS = ("database", "url", "smtp", "python")
DEFAULT_TIMEOUT = 5.0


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
        script=_script(node),
    )


def _script(node: Node) -> Script | None:
    """It is read now, so that a later edit cannot reach the calls of this edition."""
    if node.get("setup") and node.get("database"):
        return _read(node.named_path("setup"), _decode_sql)
    file = Path(node.source.file).parent / (node.get("python") or "").rpartition(":")[0]
    return (
        _read(file, decode_source) if file.suffix == ".py" and copies.of(file).is_file() else None
    )


def _read(file: Path, decode: Callable[[bytes], str]) -> Script:
    content = (copy := copies.of(file)).read_bytes()
    published = None if copy == file else copy.stat().st_mtime
    try:
        return Script(file, decode(content), published)
    except (UnicodeDecodeError, SyntaxError) as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise Mistake(Source(str(file), line), "this is not UTF-8; save it as that") from error


def _decode_sql(content: bytes) -> str:
    return re.sub(r"\r\n?", "\n", content.decode("utf-8-sig"))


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
