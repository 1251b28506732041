"""Read an XML file, safely, into immutable nodes that know where they were written."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from lxml import etree

from sds.authoring.diagnostics import Mistake, Source
from sds.errors import SdsError

MOST_BYTES = 20_000_000
MOST_DEPTH = 100


@dataclass(frozen=True)
class Node:
    tag: str
    source: Source
    attributes: Mapping[str, str] = field(default_factory=dict)
    children: tuple["Node", ...] = ()
    text: str = ""  # its own text, as written, without its children's

    def __getitem__(self, name: str) -> str:
        return self.attributes[name]

    def get(self, name: str) -> str | None:
        return self.attributes.get(name)

    def names(self, name: str) -> tuple[str, ...]:
        """An attribute that lists names, with spaces or commas between them."""
        return tuple(self.attributes.get(name, "").replace(",", " ").split())

    def flag(self, name: str, default: bool = False) -> bool:
        return self.attributes[name] == "true" if name in self.attributes else default

    @property
    def words(self) -> str:
        return " ".join(self.text.split())

    def each(self, *tags: str) -> list["Node"]:
        return [child for child in self.children if child.tag in tags]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def path(self, name: str) -> Path:
        """An attribute that names a file, which is relative to the XML file."""
        return Path(self.source.file).parent / self[name]

    def make(self, tag: str, children: Iterable["Node"] = (), **attributes: str | None) -> "Node":
        """A new element that counts as written here. Write `if_` for the attribute `if`."""
        given = {name.rstrip("_"): text for name, text in attributes.items() if text is not None}
        return Node(tag, self.source, given, tuple(children))


def read_xml(path: Path) -> Node:
    """Raises Mistake if the file is not well formed, and SdsError if it cannot be read at all."""
    try:
        if path.stat().st_size > MOST_BYTES:
            raise SdsError(f"{path}: larger than the limit of {MOST_BYTES // 1_000_000} MB.")
        content = path.read_bytes()
    except OSError as error:
        raise SdsError(f"{path}: {error.strerror}.") from error

    parser = etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        load_dtd=False,
        huge_tree=False,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        root = etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        first = parser.error_log[0] if parser.error_log else None
        source = Source(str(path), first.line if first else 1)
        raise Mistake(source, _explain(first.message if first else "the file is empty")) from error
    if root.getroottree().docinfo.internalDTD is not None:
        raise Mistake(Source(str(path), 1), "a DOCTYPE is not allowed; use <include> to share XML")
    return _convert(root, str(path), depth=1)


def _explain(message: str) -> str:
    if "depth" in message:
        return f"elements are nested more than {MOST_DEPTH} deep"
    if "EntityRef" in message or "Unescaped '<'" in message:
        return f"malformed XML: {message.strip()}; write &amp; for & and &lt; for <"
    return f"malformed XML: {message.strip()}"


def _convert(element: etree._Element, file: str, depth: int) -> Node:
    source = Source(file, element.sourceline or 1)
    if depth > MOST_DEPTH:
        raise Mistake(source, _explain("depth"))
    return Node(
        str(element.tag),
        source,
        # Attributes in a namespace, such as the schema's location, are meant for editors.
        {name: value.strip() for name, value in element.items() if not name.startswith("{")},
        tuple(_convert(child, file, depth + 1) for child in element),
        "".join([element.text or "", *(child.tail or "" for child in element)]),
    )
