"""Write panels as a Mermaid flowchart."""

import re
from collections.abc import Iterable

from sds.authoring.drawing.diagram import Box, Panel

_ROUND, _SQUARE = ("([", "])"), ("[", "]")
_BRACKETS = {
    **dict.fromkeys(("return", "transfer", "hangup", "route"), _ROUND),
    "dialog": ("[[", "]]"),
    "call-type": (">", "]"),
}
# Mermaid reads any line with "direction TB" in it as that statement, even within quotation marks.
_SPECIAL = re.compile(r"[^\w .,?!'/=+\u201c\u201d\u2026-]|__|d(?=irection)")


def as_mermaid(panels: list[Panel]) -> str:
    boxes = [box for panel in panels for box in panel.boxes]
    ids = {box.id: f"n{number}" for number, box in enumerate(boxes)}
    lines = ["flowchart LR"]
    for number, panel in enumerate(panels):
        lines.append(f"  subgraph p{number} [{_label([panel.title])}]")
        lines.append(f"    direction {'LR' if panel.across else 'TB'}")
        lines += [f"    {ids[box.id]}{_box(box)}" for box in panel.boxes]
        for link in panel.links:
            arrow = "-.->" if link.kind in ("push", "transfer") else "-->"
            label = f"|{_label(link.lines)}|" if link.lines else ""
            lines.append(f"    {ids[link.start]} {arrow}{label} {ids[link.end]}")
        lines.append("  end")
    lines += [f"  style {ids[box.id]} stroke-width:3px" for box in boxes if box.kind == "start"]
    return "\n".join(lines) + "\n"


def _box(box: Box) -> str:
    opening, closing = ("(", ")") if box.listens else _BRACKETS.get(box.kind, _SQUARE)
    return f"{opening}{_label([box.name, *box.lines])}{closing}"


def _label(lines: Iterable[str]) -> str:
    """Whatever Mermaid, Markdown or HTML might act on is written as a character code."""
    escaped = (_SPECIAL.sub(lambda m: "".join(f"#{ord(c)};" for c in m[0]), x) for x in lines)
    return f'"{"<br>".join(escaped)}"'
