"""The report as one HTML page, which needs no other file and no network."""

import base64
import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from lxml import etree

from sds.authoring.diagnostics import printable
from sds.authoring.drawing.diagram import Box, Panel, dialog_panel, state_id
from sds.authoring.drawing.svg import as_svg
from sds.authoring.loader import load_draft
from sds.authoring.reading.draft import Draft
from sds.evaluation.private_files import private_file, refuse_unless_report
from sds.evaluation.replay import wording
from sds.evaluation.replay.figures import QuestionFigures
from sds.evaluation.replay.page import plots
from sds.evaluation.replay.report import Report

_FOLDER = Path(__file__).parent
_BAD_SHARE = 0.2  # of the times that a question was asked


def check_page_path(path: Path) -> None:
    mark = '<meta name="generator" content="sds replay">'
    refuse_unless_report(path, mark, "Give the report another name.")


def write_page(report: Report, path: str | Path, breaches: Sequence[str] = ()) -> None:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    check_page_path(Path(path))
    environment = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        # Controls and direction marks could disguise the words around them.
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters["n"] = "{:,}".format
    script = (_FOLDER / "page.js").read_text(encoding="utf-8")
    page = environment.get_template("page.html").stream(
        report=report,
        breaches=breaches,
        wording=wording,
        plots=plots,
        graph=_flow_graph(load_draft(report.file), report.questions),
        failed=Counter(each.verdict for case in report.cases for each in case.failures),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    with private_file(Path(path)) as file:
        file.writelines(page)


def _flow_graph(draft: Draft, questions: Sequence[QuestionFigures]) -> str:
    """As SVG, the dialogs that asked something, with each question's trouble on its state."""
    by_state, dialogs = defaultdict(list), {}
    for question in sorted(questions, key=lambda each: -each.asked):
        dialog, _, state = question.name.rpartition("/")
        if dialog in draft.networks:
            by_state[state_id(dialog, state)].append(question)
            dialogs[dialog] = draft.networks[dialog]
    if not dialogs:
        return ""
    panels = [_outline(dialog_panel(node), by_state) for node in dialogs.values()]
    picture = etree.fromstring(as_svg(panels))
    for group in picture.iterfind(".//*[@id]"):
        if asked := by_state.get(group.get("id", "")):
            share = sum(each.trouble for each in asked) / sum(each.asked for each in asked)
            health = "bad" if share >= _BAD_SHARE else "poor" if share else "well"
            group.set("class", f"{group.get('class')} {health}")
    return etree.tostring(picture, encoding="unicode")


def _outline(panel: Panel, by_state: dict[str, list[QuestionFigures]]) -> Panel:
    """States and the arcs between them, with counts in the place of their actions."""
    boxes = [
        _counted(box, by_state.get(box.id, []))
        for box in panel.boxes
        if box.kind in ("start", "state")
    ]
    kept = {box.id for box in boxes}
    links = {
        (link.start, link.end): replace(link, lines=())
        for link in panel.links
        if link.start != link.end and {link.start, link.end} <= kept
    }
    return replace(panel, boxes=boxes, links=list(links.values()))


def _counted(box: Box, asked: Sequence[QuestionFigures]) -> Box:
    counts = {
        "asked": sum(each.asked for each in asked),
        "missed": sum(each.missed for each in asked),
        "silent": sum(each.silent for each in asked),
        "hung up": sum(each.hung_up for each in asked),
    }
    return replace(box, lines=tuple(f"{n:,} {what}" for what, n in counts.items() if n))
