"""The names and sentences that the terminal and the page both use."""

from collections.abc import Iterator

from sds.evaluation.replay.changes import Group
from sds.evaluation.replay.dialogs import RECOGNISED, TRANSCRIPT
from sds.evaluation.replay.findings import WRONG_VALUE
from sds.evaluation.replay.report import Report
from sds.evaluation.replay.thresholds import FEWEST_DIALOGS
from sds.evaluation.replay.verdicts import ROUTE, Verdict

COLUMN_TITLES = {TRANSCRIPT: "transcripts", RECOGNISED: "recogniser output"}
ROW_TITLES = {
    "strict": "strict: requests routed",
    "concrete": "routed at once",
    "with_confirmation": "at once or after confirming",
    "misrouted": "misrouted",
}
PAPER_ROW_TITLES = {
    "strict": "strict (dialogs with a request)",
    "concrete": "concrete",
    "with_confirmation": "concrete+conf",
    "with_vague_and_generic": "concrete+conf+vague/generic",
    "misrouted": "misrouted",
}
PAPER = "The classifier alone"
FAILURES = {
    Verdict.MISROUTED: "misrouted",
    Verdict.GENERIC: "not routed",
    Verdict.MISTAKEN: "mistaken",
    Verdict.REJECTED: "not understood",
    WRONG_VALUE: "wrong value",
}
TOO_FEW = (
    f"Too few dialogs to recommend thresholds: it takes about {2 * FEWEST_DIALOGS} with a labelled "
    "request, which the model has not learned from."
)
NO_LABELS = (
    'No turn has a label, so routing is not scored. Label a log with "sds calls label", or give a '
    "table a label column."
)
PROMPTS = "Prompts that match no question (see --prompts)"
_OTHERWISE = {
    "ending": "with another destination, reason or variables",
    "question": "about something else",
    "services": "after other invokes",
    "meaning": "having understood something else",
    "wording": "in other words",
}


def baseline(report: Report) -> str:
    return str(report.against or "the log")


def omissions(report: Report) -> Iterator[str]:
    """All that the figures leave out, but for damaged lines."""
    for name, count in report.left_out.items():
        yield f"Calls to '{name}', which were left out: {count:,}."
    if report.outdated:
        yield (
            f'Labels of "none of these" from before a call-type that may fit ({report.outdated:,}) '
            'are set aside. "sds calls label" offers those turns again.'
        )
    for reason, count in report.cut_short.items():
        yield f"Calls cut short since {reason}: {count:,}."
    if report.unscored:
        yield f"Dialogs not scored, since they never came to their label: {report.unscored:,}."
    if report.unheard:
        yield f"Callers' turns left out, since no question called for them: {report.unheard:,}."
    if report.flow and report.flow.relearned:
        yield (
            "Calls that are reproduced only as an earlier model understood them: "
            f"{report.flow.relearned:,}. Give --understand to list how they would go today."
        )


def scored_with(report: Report) -> str:
    words = f"Scored with {_model(report.version)}"
    if report.version_before not in (None, report.version):
        words += f", and {report.against} with {_model(report.version_before or 0)}"
    if report.taught and report.routing:
        words += f". The dialogs that it learned from ({report.taught:,}) flatter it"
        others = [
            f"{figures[ROUTE].strict} on {COLUMN_TITLES[column]}"
            for column, figures in report.routing.table_untaught.items()
        ]
        words += (
            f": the others score {' and '.join(others)}" if others else ", and there are no others"
        )
    return words + "."


def _model(version: int) -> str:
    return f"learned version {version}" if version else "the application as written"


def values(report: Report) -> list[str]:
    found = report.values

    def was(before: int | None, now: int) -> str:
        return "" if before in (None, now) else f", from {before:,}"

    wrong = sum(found.wrong.values())
    which = ", ".join(f"{name} {count:,}" for name, count in found.wrong.items())
    return [
        f"Values acted on: {found.acted_on:,}. Known to be wrong: {wrong:,}"
        + f" ({which})" * bool(which)
        + f"{was(found.wrong_before, wrong)}.",
        f"Questions asked again: {found.asked_again:,}"
        f"{was(found.asked_again_before, found.asked_again)}.",
    ]


def parting(group: Group) -> str:
    """How the calls of a group differ."""
    if group.before != group.after:
        return f"{group.before} -> {group.after}"
    return f"{group.after}, {_OTHERWISE[group.kind]}"
