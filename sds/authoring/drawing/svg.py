"""Write panels as one self-contained SVG picture. A state's group has the id `dialog/state`."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from lxml import etree

from sds.authoring.diagnostics import printable
from sds.authoring.drawing.diagram import Box, Link, Panel
from sds.authoring.drawing.layout import EdgePath, Point, Size, lay_out

_SVG = "http://www.w3.org/2000/svg"
_LINE, _PADDING, _MARGIN, _HEADING = 15, 8, 20, 34
_PORT = 26
_LEAST_WIDTH = 1200  # that panels may fill side by side
_STYLE = """
svg { font: 12px Helvetica, Arial, 'Liberation Sans', sans-serif }
text { text-anchor: middle; fill: #1f2933 }
.paper, .link rect { fill: #fff }
.panel > rect { fill: none; stroke: #d5dbe1 }
.panel > text { font-size: 16px; font-weight: bold; text-anchor: start }
.name { font-weight: bold }
.box rect { fill: #f3f5f7; stroke: #66727f }
.start rect { stroke-width: 3 }
.listens rect, .call-type rect { fill: #e1efff; stroke: #2f6fb5 }
.handler rect { stroke-dasharray: 4 3 }
.return rect { fill: #e3f6e5; stroke: #3a8746 }
.transfer rect, .route rect, .hangup rect { fill: #fff0dc; stroke: #b9711c }
.link path { fill: none; stroke: #66727f; marker-end: url(#arrow) }
.by-push path, .by-transfer path { stroke-dasharray: 5 3 }
.link text { fill: #44505c }
"""


def as_svg(panels: list[Panel]) -> str:
    root = etree.Element(f"{{{_SVG}}}svg", nsmap={None: _SVG})
    _add(root, "style").text = _STYLE
    arrow = _add(root, "marker", id="arrow", markerWidth=9, markerHeight=8, refX=9, refY=4)
    arrow.set("orient", "auto")
    _add(arrow, "path", d="M0 0L9 4L0 8z", fill="#66727f")
    _add(root, "rect", "paper", width="100%", height="100%")

    drawn = [_panel(root, panel) for panel in panels]
    room = max(_LEAST_WIDTH, *(width for _, (width, _) in drawn)) + 2 * _MARGIN
    x = y = right = bottom = float(_MARGIN)
    for group, (width, height) in drawn:
        if x + width + _MARGIN > room:
            x, y = _MARGIN, bottom
        group.set("transform", f"translate({x:.0f} {y:.0f})")
        x += width + _MARGIN
        right, bottom = max(right, x), max(bottom, y + height + _MARGIN)
    size = {"width": f"{right:.0f}", "height": f"{bottom:.0f}"}
    root.attrib.update(size | {"viewBox": f"0 0 {size['width']} {size['height']}"})
    return etree.tostring(root, encoding="unicode", pretty_print=True)


def _panel(root: etree._Element, panel: Panel) -> tuple[etree._Element, Size]:
    def turned(pair: Point) -> Point:
        """The layout runs down the page, so a panel that runs across swaps the axes."""
        return (pair[1], pair[0]) if panel.across else pair

    ends = Counter(end for link in panel.links for end in (link.start, link.end))
    sizes = {box.id: _size_of(box, 0 if panel.across else ends[box.id]) for box in panel.boxes}
    layout = lay_out(
        {key: turned(size) for key, size in sizes.items()},
        [(link.start, link.end, turned(_extent(link.lines, 3))) for link in panel.links],
        spacing=44 if panel.across else 32,
    )
    width, height = turned(layout.size)
    width = max(width, 1.45 * _width(panel.title)) + 2 * _MARGIN
    height += _HEADING + 2 * _MARGIN
    group = _add(root, "g", "panel")
    _add(group, "rect", width=width, height=height, rx=8)
    _add(group, "text", x=_MARGIN, y=_HEADING - 4).text = panel.title
    body = _add(group, "g", transform=f"translate({_MARGIN} {_HEADING + _MARGIN})")
    for link, route in zip(panel.links, layout.routes, strict=True):
        _link(
            body, link, EdgePath(list(map(turned, route.points)), turned(route.label)), panel.across
        )
    for box in panel.boxes:
        _box(body, box, turned(layout.centres[box.id]), sizes[box.id])
    return group, (width, height)


def _box(parent: etree._Element, box: Box, centre: Point, size: Size) -> None:
    group = _add(parent, "g", f"box {box.kind}" + " listens" * box.listens, id=box.id)
    _add(group, "title").text = printable(str(box.source))
    is_end = box.kind in ("return", "transfer", "hangup", "route")
    _words(group, [box.name, *box.lines], centre, size, corner=14 if is_end else 5)
    group[2].set("class", "name")


def _link(parent: etree._Element, link: Link, route: EdgePath, across: bool) -> None:
    group = _add(parent, "g", f"link by-{link.kind}")
    _add(group, "title").text = printable(str(link.source))
    path = ["M{:.1f} {:.1f}".format(*route.points[0])]
    for (x0, y0), (x1, y1) in pairwise(dict.fromkeys(route.points)):
        x, y = (x0 + x1) / 2, (y0 + y1) / 2
        handles = (x, y0, x, y1) if across else (x0, y, x1, y)
        path.append("C" + " ".join(f"{number:.1f}" for number in (*handles, x1, y1)))
    _add(group, "path", d="".join(path))
    if link.lines:
        _words(group, link.lines, route.label, _extent(link.lines, 3), corner=0)


def _words(
    group: etree._Element, lines: Sequence[str], centre: Point, size: Size, corner: int
) -> None:
    (x, y), (width, height) = centre, size
    _add(group, "rect", x=x - width / 2, y=y - height / 2, width=width, height=height, rx=corner)
    for number, line in enumerate(lines):
        _add(group, "text", x=x, y=y + (number + 0.75 - len(lines) / 2) * _LINE).text = line


def _size_of(box: Box, links: int) -> Size:
    """Wide enough for its words, and for its links to meet it apart."""
    width, height = _extent([box.name, *box.lines], _PADDING)
    return max(width, 1.1 * _width(box.name) + 2 * _PADDING, links * _PORT), height


def _extent(lines: Sequence[str], padding: float) -> Size:
    if not lines:
        return 0, 0
    return max(map(_width, lines)) + 2 * padding, len(lines) * _LINE + 2 * padding


def _width(text: str) -> float:
    """A generous guess, since the reader's font is not known."""
    return sum(map(_advance, text))


def _advance(character: str) -> float:
    if character in "mwMW@%\u2026" or unicodedata.east_asian_width(character) in ("W", "F"):
        return 12
    return 3.8 if character in " fijlrtI.,:;'!()[]-" else 9 if character.isupper() else 7


def _add(parent: etree._Element, tag: str, kind: str = "", **given: float | str) -> etree._Element:
    attributes = {key: v if isinstance(v, str) else f"{v:.1f}" for key, v in given.items()}
    attributes |= {"class": kind} if kind else {}
    return etree.SubElement(parent, f"{{{_SVG}}}{tag}", attributes)
