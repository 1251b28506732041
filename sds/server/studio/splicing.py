"""Add elements to an XML file as its author would have, and change no other byte of it.

A parser that wrote the file out again would lose its quotation marks and the breaks in its tags.
"""

import codecs
import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass

from lxml import etree

from sds.errors import SdsError

Element = etree._Element

_COMMENT = r"<!--(?:(?!-->).)*-->"
_MARKUP = re.compile(
    rf"""{_COMMENT}|<!\[CDATA\[.*?\]\]>|<\?.*?\?>|(?P<tag><(?:"[^"]*"|'[^']*'|[^"'>])*>)""",
    re.DOTALL,
)
_COMMENTS_ON_THE_LINE = re.compile(rf"(?:[ \t]*{_COMMENT})*(?:[ \t]*(?=[\r\n]))?", re.DOTALL)
_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]*encoding\s*=\s*["']([\w.-]+)""")
_MARKED_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def decoded(content: bytes) -> tuple[str, str]:
    """The text, with any byte order mark, and its encoding."""
    declared = _DECLARED_ENCODING.match(content)
    encoding = _MARKED_ENCODINGS.get(content[:2]) or (declared[1].decode() if declared else "utf-8")
    try:
        return content.decode(encoding), encoding
    except (LookupError, UnicodeError):
        raise SdsError("The studio cannot read this file's encoding. Save it as UTF-8.") from None


@dataclass
class _Span:
    start: int
    closing: int  # where its closing tag starts, or else the / of its only tag
    end: int


class Document:
    def __init__(self, content: bytes) -> None:
        """The file must be one that sds can load: well formed, and with no DOCTYPE."""
        self.root = etree.fromstring(content, etree.XMLParser(resolve_entities=False))
        self._text, self._encoding = decoded(content)
        self._spans = dict(zip(self.root.iter("*"), _spans(self._text), strict=True))
        self._newline = next(iter(re.findall(r"\r\n?|\n", self._text)), "\n")
        self._step = next(filter(None, map(self._indent_of, self.root.findall("*"))), "  ")

    def with_children(self, parent: Element, new: list[Element]) -> bytes:
        """They follow the parent's last child of their kind, or else its last of any."""
        if siblings := parent.findall(str(new[0].tag)) or parent.findall("*"):
            start, end, words = self._after(siblings[-1], new)
        else:
            start, end, words = self._inside(parent, new)
        edited = self._text[:start] + words + self._text[end:]
        return edited.encode(self._encoding, "xmlcharrefreplace")

    def _after(self, sibling: Element, new: list[Element]) -> tuple[int, int, str]:
        end, indent = self._spans[sibling].end, self._indent_of(sibling)
        if indent is not None and (remarks := _COMMENTS_ON_THE_LINE.match(self._text, end)):
            end = remarks.end()
        is_spaced = sibling.getparent() is self.root and re.search(r"\n[ \t\r]*\n", self._text)
        gap = self._newline if is_spaced and indent is not None else ""
        return end, end, gap + self._written(new, indent)

    def _inside(self, parent: Element, new: list[Element]) -> tuple[int, int, str]:
        span, indent = self._spans[parent], self._indent_of(parent)
        words = self._written(new, None if indent is None else indent + self._step)
        words += "" if indent is None else self._newline + indent
        start = len(self._text[: span.closing].rstrip())
        if self._text[span.closing] == "/":
            return start, span.end, f">{words}</{parent.tag!s}>"
        return start, span.closing, words

    def _written(self, elements: list[Element], indent: str | None) -> str:
        """Each on a new line or, with no indent, all on the line that they join."""
        written = ""
        for element in map(deepcopy, elements):
            if indent is not None:
                etree.indent(element, self._step)
            lines = etree.tostring(element, encoding="unicode").split("\n")
            written += "".join(
                ("" if indent is None else self._newline + indent) + s for s in lines
            )
        return written

    def _indent_of(self, element: Element) -> str | None:
        """None unless it starts its line."""
        before = self._text[: self._spans[element].start]
        line = before.rstrip(" \t")
        return before[len(line) :] if line[-1:] in "\r\n\ufeff" else None


def _spans(text: str) -> list[_Span]:
    """Of each element, in document order."""
    spans: list[_Span] = []
    unclosed: list[_Span] = []
    for tag in _tags(text):
        if tag[0].startswith("</"):
            span = unclosed.pop()
            span.closing, span.end = tag.span()
        else:
            spans.append(span := _Span(tag.start(), tag.end() - len("/>"), tag.end()))
            if not tag[0].endswith("/>"):
                unclosed.append(span)
    return spans


def _tags(text: str) -> Iterator[re.Match[str]]:
    return (found for found in _MARKUP.finditer(text) if found["tag"])
