"""What a drawing shows: an overview of the application, and a panel for each dialog."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import quote

from sds.authoring.diagnostics import Source, printable
from sds.authoring.markup.nodes import Node
from sds.authoring.reading.draft import Draft

Kind = Literal[
    "start", "state", "handler", "return", "transfer", "hangup", "call-type", "dialog", "route"
]

_ENDINGS: dict[str, Kind] = {"return": "return", "transfer": "transfer", "hangup": "hangup"}
_LINE_WIDTH = 32
# What is shown of each action, besides its words.
_SUBJECTS = ("name", "service", "dialog", "block", "attributes", "for", "among", "route", "as")


@dataclass(frozen=True)
class Box:
    id: str
    kind: Kind
    name: str
    lines: tuple[str, ...]
    source: Source
    listens: bool = False


@dataclass(frozen=True)
class Link:
    start: str
    end: str
    kind: Literal["arc", "push", "transfer", "serve"]
    lines: tuple[str, ...]
    source: Source


@dataclass
class Panel:
    title: str
    across: bool = False  # left to right, and not from the top down
    boxes: list[Box] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)


def state_id(dialog: str, state: str) -> str:
    """As a call's trace names the state, but with nothing in it that an id cannot hold."""
    return f"{quote(dialog, safe='')}/{quote(state, safe='')}"


def application_panels(draft: Draft) -> list[Panel]:
    own = [node for node in draft.networks.values() if not node.source.is_built_in]
    return [_overview(draft, own), *map(dialog_panel, own)]


def _overview(draft: Draft, own: list[Node]) -> Panel:
    """Where each call-type leads, and which dialogs push and transfer to which."""
    application = draft.application
    boxes: dict[str, Box] = {}
    links: dict[tuple[str, str], Link] = {}

    def box(kind: Kind, name: str, source: Source, *about: str) -> str:
        key = f"{kind}:{quote(name, safe='()')}"
        boxes.setdefault(key, Box(key, kind, printable(name), _wrapped(about), source))
        return key

    def lead(start: str, node: Node) -> None:
        if node.tag == "transfer":
            end = box("route", node["route"], node.source, "transfer")
            links.setdefault((start, end), Link(start, end, "transfer", (), node.source))
        else:
            end = box("dialog", node["dialog"], node.source)
            links.setdefault((start, end), Link(start, end, "push", (), node.source))

    names = [dialog["name"] for dialog in own]
    for name in names:
        written = draft.declared["dialog"][name]
        box("dialog", name, written.source, written.tag)
    for each in application.call_types.values():
        if each.generic:
            continue
        asks = "answer" if each.answer else ", ".join(each.attributes)
        start = box("call-type", each.name, each.source, "vague" if each.vague else asks)
        if each.dialog:
            end = box("dialog", each.dialog, each.source)
        elif not (each.vague or each.answer):
            end = box("route", each.route, each.source, "transfer")
        else:
            continue
        links[start, end] = Link(start, end, "serve", (), each.source)
    for dialog in own:
        for node in dialog.walk():
            if node.tag in ("push", "transfer"):
                lead(box("dialog", dialog["name"], dialog.source), node)
    return Panel(printable(application.name), True, list(boxes.values()), list(links.values()))


def dialog_panel(dialog: Node) -> Panel:
    name, panel = dialog["name"], Panel(printable(dialog["name"]))

    def leave(start: str, actions: list[Node], heading: list[str], at: Source) -> bool:
        """Draw the way out that ends these actions, if one does. Each has a box of its own."""
        if not _ends(actions):
            return False
        end = f"{start}:{len(panel.links)}"
        last = actions[-1]
        panel.boxes.append(Box(end, _ENDINGS[last.tag], _ending(last), (), last.source))
        panel.links.append(Link(start, end, "arc", _wrapped(heading), at))
        return True

    def follow(start: str, arc: Node) -> None:
        actions = list(arc.children)
        label = [*_condition(arc), *_described(actions)]
        if not leave(start, actions, label, arc.source):
            end = state_id(name, arc["to"]) if arc.get("to") else start
            panel.links.append(Link(start, end, "arc", _wrapped(label), arc.source))

    for state in dialog.each("state"):
        key = state_id(name, state["name"])
        actions = [child for child in state.children if child.tag != "arc"]
        kind: Kind = "state" if panel.boxes else "start"
        lines, listens = _wrapped(_described(actions)), bool(state.each("ask"))
        panel.boxes.append(Box(key, kind, printable(state["name"]), lines, state.source, listens))
        leave(key, actions, [], state.source)
        for arc in state.each("arc"):
            follow(key, arc)
    for number, handler in enumerate(dialog.each("handler"), 1):
        key, actions = f"{state_id(name, '')}handler:{number}", list(handler.children)
        lines = _wrapped([*_condition(handler), *_described(actions)])
        panel.boxes.append(Box(key, "handler", "at any question", lines, handler.source))
        leave(key, actions, [], handler.source)
    return panel


def _ends(actions: list[Node]) -> bool:
    return bool(actions) and actions[-1].tag in _ENDINGS and not actions[-1].get("if")


def _ending(action: Node) -> str:
    subject = action.get("route") or action.get("as") or action.get("value") or ""
    return textwrap.shorten(printable(f"{action.tag} {subject}"), 2 * _LINE_WIDTH)


def _condition(arc: Node) -> list[str]:
    return [f"{word} {arc[word]}" for word in ("on", "if") if arc.get(word)]


def _described(actions: list[Node]) -> list[str]:
    return [_action(node) for node in (actions[:-1] if _ends(actions) else actions)]


def _action(node: Node) -> str:
    subjects = [node[name] for name in _SUBJECTS if node.get(name)]
    words = f"\u201c{node.words}\u201d" if node.words else ""
    value = f"= {node['value']}" if node.get("value") else ""
    prompt = f"[{node['prompt']}]" if node.get("prompt") else ""
    tag = "" if node.tag == "say" and words else node.tag
    return " ".join(filter(None, [tag, *subjects, value, words, prompt, *_condition(node)]))


def _wrapped(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(
        line
        for text in texts
        for line in textwrap.wrap(
            printable(text), _LINE_WIDTH, max_lines=3, placeholder="\u2026", break_on_hyphens=False
        )
    )
