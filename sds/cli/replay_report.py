"""A replay's report, for the terminal."""

from sds.authoring.diagnostics import printable
from sds.cli.output import counted, print_table
from sds.evaluation.replay import wording
from sds.evaluation.replay.flow.changes import Effect
from sds.evaluation.replay.report import Flow, Report, Routing
from sds.evaluation.replay.routing.verdicts import LEVELS, ROUTE

_MOST_ROWS = 5
_MOST_GROUPS = 10
_LONGEST_QUOTE = 110


def describe(report: Report) -> None:
    damaged = f", and {counted(len(report.damaged), 'damaged line')}" * bool(report.damaged)
    _say(f"{counted(report.dialogs, 'dialog')} from {report.log}{damaged}")
    for name, count in report.left_out.items():
        _say(f"Left out: {counted(count, 'call')} to '{name}'")
    if report.outdated:
        print(wording.outdated(report))
    print()
    if report.routing:
        _headlines(report.routing)
        _say(wording.scored_with(report))
        _table_5(report.routing)
        _thresholds(report.routing)
    else:
        print(wording.NO_LABELS)
    if report.flow:
        _flow(report.flow, wording.baseline(report))
    _troubles(report)


def _headlines(routing: Routing) -> None:
    for column, figures in routing.table.items():
        strict, before = figures[ROUTE].strict, routing.table_before.get(column)
        was = f", from {before[ROUTE].strict.percent}" if before else ""
        of = f"{strict.count:,} of {counted(strict.of, 'dialog')} with a request"
        print(f"Strict route success on {wording.COLUMN_TITLES[column]}: {strict}{was}; {of}")


def _table_5(routing: Routing) -> None:
    cells = [(level, column) for level in LEVELS for column in routing.table]
    rows = [
        ["", *(f"By {level}" for level, _ in cells)],
        ["", *(wording.COLUMN_TITLES[column] for _, column in cells)],
    ]
    for row, title in wording.ROW_TITLES.items():
        rows.append([title, *(str(getattr(routing.table[c][level], row)) for level, c in cells)])
    rows.append(["dialogs", *(f"{routing.table[c][level].concrete.of:,}" for level, c in cells)])
    print()
    print_table(rows, numeric=range(1, len(cells) + 1))
    print("In brackets are 95% intervals.")
    if routing.uncovered:
        _say(f"Labels with no call-type, counted as not served: {', '.join(routing.uncovered)}")


def _thresholds(routing: Routing) -> None:
    print()
    if not (advice := routing.recommendation):
        print(wording.TOO_FEW)
        return
    others = advice.current.misrouted.of
    print(f"Thresholds, chosen on {advice.chosen_on:,} dialogs and scored on the other {others:,}:")
    rows = [("", "low", "high", "strict", "misrouted", "confirmations")]
    for name, each in (("current", advice.current), ("recommended", advice.recommended)):
        figures = str(each.strict), str(each.misrouted), f"{each.confirmations:.2f} a dialog"
        rows.append((name, f"{each.low:g}", f"{each.high:g}", *figures))
    print_table(rows, numeric=range(1, 6))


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
        example = group.examples[0]
        print()
        _say(f"{counted(group.calls, 'call')}{effects}, at {group.at}: {wording.parting(group)}")
        _say(f"  {example.dialog}, turn {example.turn}: {_quoted(example.caller)}")
        _say(f"  - {example.said_before}")
        _say(f"  + {example.said_after}")
    if more := flow.groups[_MOST_GROUPS:]:
        print(f"\n... and {counted(len(more), 'more group')}, which --html and --json list.")


def _troubles(report: Report) -> None:
    if confusions := report.routing.confusions[:_MOST_ROWS] if report.routing else []:
        rows = [(f"{c.count:,}", c.truth, c.guess, _quoted(c.example)) for c in confusions]
        print()
        print_table([("Times", "Truth", "Taken as", "Example"), *rows], numeric=[0])
    if questions := [each for each in report.questions[:_MOST_ROWS] if each.trouble]:
        table = [["Question", "Asked", "Missed", "Silent", "Hung up"]]
        for each in questions:
            counts = each.asked, each.missed, each.silent, each.hung_up
            table.append([f"{each.name} {each.attribute or ''}", *(f"{n:,}" for n in counts)])
        print()
        print_table(table, numeric=range(1, 5))
    if clusters := report.unrecognised[:_MOST_ROWS]:
        likes = [(f"{each.count:,}", _quoted(each.examples[0])) for each in clusters]
        print()
        print_table([("Times", "Unrecognised requests like"), *likes], numeric=[0])


def _quoted(words: str) -> str:
    return repr(words[:_LONGEST_QUOTE])


def _say(line: str) -> None:
    print(printable(line))
