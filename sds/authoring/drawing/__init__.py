"""Pictures of dialogs. `diagram` says what is in one, and each writer draws that its own way."""

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict

from sds.authoring.drawing.diagram import Panel
from sds.authoring.drawing.mermaid import as_mermaid
from sds.authoring.drawing.svg import as_svg


def as_json(panels: list[Panel]) -> str:
    nodes = [asdict(box) | {"panel": panel.title} for panel in panels for box in panel.boxes]
    edges = [asdict(link) for panel in panels for link in panel.links]
    return json.dumps({"nodes": nodes, "edges": edges}) + "\n"


WRITERS: Mapping[str, Callable[[list[Panel]], str]] = {
    "svg": as_svg,
    "mermaid": as_mermaid,
    "markdown": lambda panels: f"```mermaid\n{as_mermaid(panels)}```\n",
    "json": as_json,
}
