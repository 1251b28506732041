"""A replay's report, for the terminal."""

from collections.abc import Mapping, Sequence, Sized

from sds.authoring.diagnostics import printable
from sds.cli.output import counted, print_table
from sds.evaluation.replay import wording
from sds.evaluation.replay.changes import Effect
from sds.evaluation.replay.report import Flow, Report, Routing, Table
from sds.evaluation.replay.verdicts import LEVELS, ROUTE

_MOST_ROWS = 5
_MOST_GROUPS = 10
_LONGEST_QUOTE = 110


def describe(report: Report) -> None:
    damaged = f", and {counted(len(report.damaged), 'damaged line')}" * bool(report.damaged)
    _say(f"{counted(report.dialogs, 'dialog')} from {report.log}{damaged}")
    print()
    if routing := report.routing:
        _headlines(routing)
        _say(wording.scored_with(report))
        _figures("As calls", routing.table, wording.ROW_TITLES)
        _figures(wording.PAPER, routing.table_5, wording.PAPER_ROW_TITLES)
        print("In brackets are 95% intervals.")
        if routing.uncovered:
            _say(f"Labels with no call-type, counted as not served: {', '.join(routing.uncovered)}")
        _thresholds(routing)
    else:
        print(wording.NO_LABELS)
    print()
    for sentence in wording.values(report):
        _say(sentence)
    if report.flow:
        _flow(report.flow, wording.baseline(report))
    _troubles(report)
    if omissions := list(wording.omissions(report)):
        print("", *map(printable, omissions), sep="\n")


def _headlines(routing: Routing) -> None:
    for column, figures in routing.table.items():
        strict, before = figures[ROUTE].strict, routing.table_before.get(column)
        was = f", from {before[ROUTE].strict.percent}" if before else ""
        of = f"{strict.count:,} of {counted(strict.of, 'dialog')} with a request"
        print(f"Strict route success on {wording.COLUMN_TITLES[column]}: {strict}{was}; {of}")


def _figures(heading: str, table: Table, titles: Mapping[str, str]) -> None:
    cells = [(level, column) for level in reversed(LEVELS) for column in table]
    rows = [
        [heading, *(f"By {level}" for level, _ in cells)],
        ["", *(wording.COLUMN_TITLES[column] for _, column in cells)],
    ]
    for row, title in titles.items():
        rows.append([title, *(str(getattr(table[c][level], row)) for level, c in cells)])
    rows.append(["dialogs", *(f"{table[c][level].concrete.of:,}" for level, c in cells)])
    print()
    print_table(rows, numeric=range(1, len(cells) + 1))


def _thresholds(routing: Routing) -> None:
    print()
    if not (advice := routing.recommendation):
        print(wording.TOO_FEW)
        return
    others = advice.current.misrouted.of
    print(f"Thresholds, chosen on {advice.chosen_on:,} dialogs and scored on {others:,} others:")
    rows: list[tuple[str, ...]] = [
        ("", "low", "high", "commit", "strict", "misrouted", "confirmations", "wrong values")
    ]
    for name, each in (("current", advice.current), ("recommended", advice.recommended)):
        bars = (f"{bar:g}" for bar in (each.low, each.high, each.commit))
        figures = str(each.strict), str(each.misrouted), f"{each.confirmations:.2f} a dialog"
        rows.append((name, *bars, *figures, f"{each.wrong_values:,}"))
    print_table(rows, numeric=range(1, 8))


def _flow(flow: Flow, baseline: str) -> None:
    print()
    courses = [f"{flow.same:,} of {counted(flow.calls, 'call')} reproduced"]
    courses += [f"{flow.cut_short:,} the same as far as they could be replayed"] * bool(
        flow.cut_short
    )
    courses += [f"{flow.reworded:,} only reworded"] * bool(flow.reworded)
    effects = f" ({flow.better:,} better, {flow.worse:,} worse)" * bool(flow.diverged)
    _say(f"Against {baseline}: {', '.join(courses)}, {flow.diverged:,} diverged{effects}")
    for group in flow.groups[:_MOST_GROUPS]:
        judged = (each for each in (Effect.BETTER, Effect.WORSE) if group.effects[each])
        effects = "".join(f", {group.effects[each]:,} {each}" for each in judged)
        print()
        _say(f"{counted(group.calls, 'call')}{effects}, at {group.at}: {wording.parting(group)}")
        examples = {each.effect: each for each in reversed(group.examples)}
        for example in (examples[effect] for effect in Effect if effect in examples):
            _say(f"  {example.dialog}, turn {example.turn}: {_quoted(example.caller)}")
            _say(f"  - {example.said_before}")
            _say(f"  + {example.said_after}")
            effect = f"{example.effect.capitalize()}: " * (example.effect != Effect.UNJUDGED)
            _say(f"  {effect}{example.why}")
        if more := group.calls - len(examples):
            print(f"  ... and {more:,} more, which --csv lists.")
    _tell_of_the_rest(flow.groups, _MOST_GROUPS)


def _tell_of_the_rest(rows: Sized, shown: int = _MOST_ROWS) -> None:
    if len(rows) > shown:
        print(f"... and {len(rows) - shown:,} more, which --html and --json list.")


def _troubles(report: Report) -> None:
    confusions = [
        (f"{each.count:,}", each.truth, each.guess, _quoted(each.example))
        for each in (report.routing.confusions if report.routing else ())
    ]
    _commonest(("Times", "Meant", "Taken as", "Example"), confusions, numeric=[0])
    questions = [
        (
            f"{each.name} {each.attribute or ''}",
            *(f"{count:,}" for count in (each.asked, each.missed, each.silent, each.hung_up)),
            "".join(map(_quoted, each.misses[:1])),
        )
        for each in report.questions
        if each.trouble
    ]
    titles = "Question", "Asked", "Missed", "Silent", "Hung up", "Example"
    _commonest(titles, questions, numeric=range(1, 5))
    prompts = [(f"{count:,}", _quoted(words)) for words, count in report.prompts.items()]
    _commonest(("Times", wording.PROMPTS), prompts, numeric=[0])
    likes = [(f"{each.count:,}", _quoted(each.examples[0])) for each in report.unrecognised]
    _commonest(("Times", "Unrecognised requests like"), likes, numeric=[0])


def _commonest(
    titles: Sequence[str], rows: Sequence[Sequence[str]], numeric: Sequence[int]
) -> None:
    if rows:
        print()
        print_table([titles, *rows[:_MOST_ROWS]], numeric=numeric)
        _tell_of_the_rest(rows)


def _quoted(words: str) -> str:
    return repr(words[:_LONGEST_QUOTE])


def _say(line: str) -> None:
    print(printable(line))
