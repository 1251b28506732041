"""What `sds learn` prints."""

from collections.abc import Sequence
from dataclasses import asdict

import msgspec

from sds.authoring.diagnostics import printable
from sds.cli.output import counted, percent, print_json, print_table, to_the_minute
from sds.learning import Report
from sds.learning.changes import KINDS, ChangedGuess
from sds.learning.gate import Measure
from sds.learning.versions import Version

_MOST_CALL_TYPES, _MOST_CHANGES = 15, 10


def versions(known: Sequence[Version], as_json: bool) -> None:
    if as_json:
        for version in known:
            print_json(asdict(version))
        return
    rows = [("Version", "State", "Made", "From", "Lessons", "")]
    for each in known:
        made = to_the_minute(each.made) or "as written"
        parent = str(each.parent) if each.number else ""
        reasons = "; ".join(each.reasons)
        rows.append((str(each.number), each.state, made, parent, f"{each.lessons:,}", reasons))
    print_table(rows, numeric=[0, 3, 4])


def learning(report: Report, application: str, as_json: bool) -> None:
    if as_json:
        print_json(msgspec.to_builtins(report))
        return
    calls, lessons = counted(report.calls, "new call"), counted(report.lessons, "lesson")
    print(printable(f"Read {calls} to '{application}': {lessons} to learn."))
    _left_out(report)
    version, live = report.version, report.before.number
    if version is None:
        print(f"There is nothing new to learn, so version {live} stays live.")
        return
    _details(report, "Probability of held-out answers")
    if version.state == "live":
        print(f"\nVersion {version.number} is live, for new calls.")
        return
    print(f"\nVersion {version.number} is refused, so version {live} stays live:")
    for reason in version.reasons:
        print(printable(f"  {reason}"))
    print("Label or delete the calls that are wrong, or mend the test, and learn again.")


def _left_out(report: Report) -> None:
    if report.set_aside:
        print(f"Set aside {report.set_aside:,} more, which repeat what one caller may have said.")
    if report.outdated:
        print(
            f'Set aside {counted(report.outdated, "label")} of "none of these", from before a '
            "call-type that may fit was added. `sds calls label` offers those turns again."
        )
    if report.rolled_back:
        labels = report.rolled_back_labels
        among = f", {labels:,} of them from operators' labels" * bool(labels)
        print(
            f"Set aside {counted(report.rolled_back, 'lesson')} of rolled-back versions{among}. "
            "--afresh learns them again."
        )
    if report.forgotten:
        print(f"Forgot {counted(report.forgotten, 'lesson')} from deleted calls.")


def comparison(report: Report, as_json: bool) -> None:
    if as_json:
        print_json(msgspec.to_builtins(report))
        return
    assert report.version
    first, second = report.before.number, report.version.number
    print(f"Version {second} has {counted(report.lessons, 'lesson')} that version {first} lacks.")
    _details(report, "Probability of answers that only one was taught")


def _details(report: Report, about_answers: str) -> None:
    assert report.version and report.comparison
    if report.call_types:
        print()
        _call_types(report)
    if report.changes:
        print("\nWhat is understood differently:")
        for change in report.changes[:_MOST_CHANGES]:
            _change(change)
        if (more := len(report.changes) - _MOST_CHANGES) > 0:
            print(f"  and {more} more, which --json lists")
    print(f"\nThe language model gains {counted(report.transcripts, 'confirmed transcript')}.")
    if report.noise and report.noise >= 0.05:
        print(f"About {report.noise:.0%} of answers seem to be wrong, so each counts for less.")

    measures = report.comparison
    answers, strays, tests = measures.answers, measures.out_of_scope, measures.tests
    likelihoods = (
        percent(each if answers.count else None) for each in (answers.before, answers.after)
    )
    print()
    rows = [
        ("", "Of", f"Version {report.before.number}", f"Version {report.version.number}"),
        (about_answers, f"{answers.count:,}", *likelihoods),
        ("Out-of-scope sentences taken for requests", *_counts(strays)),
        ("Test conversations passed", *_counts(tests)),
    ]
    print_table(rows, numeric=[1, 2, 3])
    if answers.after < answers.before and not answers.is_worse:
        print("The fall in the first is no more than chance would give.")


def _counts(measure: Measure) -> list[str]:
    return [str(each) for each in (measure.count, measure.before, measure.after)]


def _call_types(report: Report) -> None:
    tallies = report.call_types
    kinds = [kind for kind in KINDS if any(kind in tally for tally in tallies.values())]
    rows = [
        (name, *(f"{tally.get(kind, 0):,}" for kind in kinds))
        for name, tally in list(tallies.items())[:_MOST_CALL_TYPES]
    ]
    print_table([("Call-type", *map(str.capitalize, kinds)), *rows], range(1, len(kinds) + 1))
    if (more := len(tallies) - _MOST_CALL_TYPES) > 0:
        print(f"and {counted(more, 'more call-type')}")


def _change(change: ChangedGuess) -> None:
    (old, old_score), (new, new_score) = change.before, change.after
    print(printable(f'  "{change.text}" (call {change.call_id[:8]})'))
    print(printable(f"      {old} {old_score:.2f} -> {new} {new_score:.2f}: {change.why}"))
