"""Read the sentences that a visitor sees on a saved web page, or those of a text file."""

import re
from collections.abc import Iterator
from pathlib import Path

from lxml import etree, html

from sds.authoring.reading.language_model import HTML_SUFFIXES
from sds.errors import SdsError
from sds.languages.words import word_set

_UNSEEN = word_set("head title script style noscript template svg iframe object")
_INLINE = word_set(
    "a abbr b bdi cite code data em font i kbd mark q s small span strong sub sup time u wbr"
)
_HIDING = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_SENTENCE_BREAK = re.compile(r"(?<=[.?!])\s+|\n")


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise SdsError(f"{path}: cannot read it: {error.strerror}.") from error


def read_lines(path: Path) -> list[str]:
    return [line for line in _read_text(path).splitlines() if line.strip()]


def read_page(path: Path) -> list[str]:
    text = _read_text(path)
    if path.suffix.lower() in HTML_SUFFIXES:
        text = visible_text(text)
    return [each.strip() for each in _SENTENCE_BREAK.split(text) if each.strip()]


def visible_text(markup: str) -> str:
    """The page's words, with a line for each paragraph, heading, cell or item."""
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root = etree.fromstring(markup.encode(), parser) if markup else None
    return "" if root is None else "".join(_pieces(root))


def _read_text(path: Path) -> str:
    return read_bytes(path).decode("utf-8-sig", errors="replace")


def _pieces(element: etree._Element) -> Iterator[str]:
    """The parser allows a depth of 256, so this recursion is bounded."""
    if element.tag in _UNSEEN or "hidden" in element.attrib:
        return
    if _HIDING.search(element.get("style", "")):
        return
    edge = "" if element.tag in _INLINE else "\n"
    yield edge + _on_one_line(element.text)
    for child in element:
        yield from _pieces(child)
        yield _on_one_line(child.tail)
    yield edge


def _on_one_line(text: str | None) -> str:
    return re.sub(r"\s+", " ", text or "")
