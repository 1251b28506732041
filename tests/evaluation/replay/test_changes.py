"""What an edit changes, and the gate that stops it."""

import json
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds.errors import SdsError
from sds.evaluation.replay import Limits, replay, running
from sds.store.log import CallLog
from tests.callers import NOW, Caller

PAY = """<service name="owed" python="owed.py:owed" takes="account"/>
<hours name="day"><open days="mon-fri" from="09:00" to="17:00"/></hours>
<atn name="main">
  <state name="offer">
    <invoke service="owed" into="row"/>
    <say if="open('day')">Good day.</say>
    <ask>Shall I pay {row.owed:money}?</ask>
    <arc on="Yes"><say>Paid.</say><return/></arc>
    <arc on="No"><transfer route="cashier"/></arc>
  </state>
</atn>"""
ACCOUNT = '<attribute name="account" type="digits" length="4" confirm="never"/>'


@pytest.fixture
def app(build, tmp_path):
    """It has had a call that pays, one that will not, and one about something else."""
    (tmp_path / "owed.py").write_text(f"open({str(tmp_path / 'reached')!r}, 'w')")
    agent = build(PAY, ACCOUNT)
    for answer in ("yes", "no"):
        caller = Caller(agent, {"owed": {"owed": 12}}, now=NOW.replace(hour=20))
        caller.says("I want to place an order", "4417", answer)
    Caller(agent).says("I can't find my debit card")
    yield tmp_path / "app.xml"
    assert not (tmp_path / "reached").exists()


def groups(report):
    return [(each.calls, each.at, each.before, each.after) for each in report.flow.groups]


@pytest.mark.parametrize("is_against", [False, True])
@pytest.mark.parametrize(
    ("old", "new", "reworded", "diverged"),
    [
        ('"offer"', '"renamed"', 0, []),
        ("Good day.", "Hello.", 0, []),  # the calls came at night
        ('to="17:00"', 'to="21:00"', 2, []),
        ("Shall I pay", "May I take", 2, []),
        (
            '"cashier"',
            '"till"',
            0,
            [(1, "main/offer", "transfers to cashier", "transfers to till")],
        ),
        (
            *('length="4" confirm="never"', 'length="4" confirm="always"', 0),
            [(2, "container/ask (account)", "asks main/offer", "asks read-back/ask")],
        ),
        (
            *('<invoke service="owed" into="row"/>', '<invoke service="owed" into="row"/>' * 2, 0),
            [(2, "container/ask (account)", "asks main/offer", "asks main/offer")],
        ),
        (
            *('takes="account"', 'takes="account caller"', 0),
            [(2, "container/ask (account)", "asks main/offer", "calls owed")],
        ),
    ],
)
def test_calls_are_grouped_by_where_they_part(app, edit, is_against, old, new, reworded, diverged):
    report = replay(edit(app, old, new), against=app if is_against else None)
    assert report.flow.reworded == reworded
    assert groups(report)[: -1 if reworded else None] == diverged
    assert report.flow.same == 3 - reworded - report.flow.diverged


def test_new_words_do_not_hide_a_later_divergence(app, edit):
    edited = edit(app, '"cashier"', '"till"')
    edited.write_text(edited.read_text().replace("Shall I pay", "May I take"))
    flow = replay(edited, against=app).flow
    assert (flow.same, flow.reworded, flow.diverged) == (1, 1, 1)


def test_a_new_fault_or_miss_is_worse_and_the_way_back_is_better(app, edit):
    for old, new, calls in [("row.owed:", "row.typo:", 2), ('length="4"', 'length="5"', 2)]:
        edited = edit(app, old, new)
        assert (replay(edited).flow.worse, replay(edited, against=app).flow.worse) == (calls, calls)
        assert replay(app, against=edited).flow.better == calls


def test_a_callers_no_shows_that_dropping_a_confirmation_is_worse(build, tmp_path, edit):
    agent = build(order='confirm="always"')
    for answer in ("yes", "yes", "no"):
        Caller(agent).says("I want to place an order", answer)
    flow = replay(edit(tmp_path / "app.xml", 'confirm="always"', "")).flow
    assert (flow.better, flow.worse) == (2, 1)


def test_another_request_served_is_no_mere_rewording(dial, tmp_path, edit):
    dial().says("I want to place an order", "no")
    old = "<example>I want to place an order</example>"
    edited = edit(tmp_path / "app.xml", old, "")
    moved = f'dialog="balance">{old}</call-type>'
    edited.write_text(edited.read_text().replace('dialog="balance"/>', moved))
    (group,) = replay(edited).flow.groups
    assert group.kind in ("meaning", "question")


def test_a_removed_attribute_in_a_redacted_turn(build, tmp_path, edit):
    pin = '<attribute name="pin" type="pin"/>'
    Caller(build(attributes=pin)).says("I want to place an order, my PIN is 4821")
    report = replay(edit(tmp_path / "app.xml", pin, ""))
    assert report.damaged == []
    assert "Ordered." in next(iter(report.cases)).lines[1].system


def test_operators_labels_are_scored(app):
    log = CallLog()
    for call in log.read():
        log.label(call.call.id, 1, "Request(Order)")
    report = replay(app)
    strict = report.routing.table["transcript"]["route"].strict
    assert (strict.count, strict.of) == (2, 3)
    (failure,) = [each for case in report.cases for each in case.failures]
    assert (failure.verdict, failure.culprit.caller) == ("misrouted", "I can't find my debit card")


def test_the_example_shows_everything(example):
    report = replay(example, example / "calls.jsonl", against=example / "before.xml")
    flow, routing = report.flow, report.routing
    assert min(flow.same, flow.reworded, flow.better, flow.worse) > 0
    assert (flow.cut_short, report.damaged) == (0, []), "run examples/replay/record.py"
    assert list(routing.table) == ["transcript", "recognised"]
    assert routing.recommendation.recommended.high > routing.current.high
    assert any(all("solar" in each for each in one.examples) for one in report.unrecognised)
    listen = report.questions[0]
    assert (listen.name, listen.hung_up > 0, listen.missed > 0) == (
        "conversation/listen",
        True,
        True,
    )


def test_the_gate(example):
    forth = replay(example, example / "calls.jsonl", against=example / "before.xml")
    back = replay(example / "before.xml", example / "calls.jsonl", against=example)
    worse = 100 * forth.flow.worse / forth.flow.calls
    diverged = 100 * forth.flow.diverged / forth.flow.calls
    assert Limits(drop=0, worse=worse, diverged=diverged).breaches(forth) == []
    assert "got worse" in Limits(worse=worse - 0.1).breaches(forth)[0]
    assert "diverged" in Limits(diverged=0).breaches(forth)[0]
    assert "fell by" in Limits(drop=1).breaches(back)[0]
    assert Limits().breaches(back) == []


def test_a_limit_that_cannot_be_checked_is_not_met(app, example):
    assert "labelled requests" in Limits(drop=1).breaches(replay(app, against=app))[0]
    table = replay(example, example / "turns.csv", mapping=example / "labels.csv")
    assert "against another version" in Limits(worse=1).breaches(table)[0]


def test_damaged_lines_are_numbered_and_counted(example, tmp_path):
    lines = (example / "calls.jsonl").read_text(encoding="utf-8").splitlines()[:6]
    lines[1] = lines[1][:200]
    lines[3] = lines[3].replace('"interpretation":{', '"interpretation":null,"x":{')
    lines[4] = lines[4].replace('"application":"energy"', '"application":"bank"')
    (log := tmp_path / "calls.jsonl").write_text("\n".join(["", *lines]), encoding="utf-8")
    report = replay(example / "before.xml", log)
    assert [each.source.line for each in report.damaged] == [3, 5]
    assert (report.dialogs, report.left_out) == (3, {"bank": 1})
    assert "2 damaged" in Limits(worse=100).breaches(report)[0]


def test_fuzzed_calls_are_replayed_or_reported(example, tmp_path):
    lines = (example / "calls.jsonl").read_text(encoding="utf-8").splitlines()
    odd = st.sampled_from(
        [None, "", "[secret-x]", "Yes", -1, 7, 1e300, [], {}, "0001-01-01T00:00:00"]
    )

    def places(data):
        for key in list(data if isinstance(data, dict) else range(len(data))):
            yield data, key
            if isinstance(data[key], dict | list):
                yield from places(data[key])

    @settings(max_examples=3)
    @given(st.randoms(use_true_random=True), st.lists(odd, min_size=8, max_size=8))
    def check(random, values):
        calls = [json.loads(line) for line in lines * 2]
        for call in calls[1:]:
            holder, key = random.choice(list(places(call)))
            holder[key] = random.choice(values)
        (log := tmp_path / "fuzzed.jsonl").write_text("\n".join(map(json.dumps, calls)))
        report = replay(example / "before.xml", log)
        assert report.dialogs + len(report.damaged) + sum(report.left_out.values()) == len(calls)
        assert len(list(report.cases)) == report.dialogs == report.flow.calls

    check()


def test_nothing_to_replay(example, tmp_path):
    with pytest.raises(SdsError, match="has no calls to 'energy'"):
        replay(example)
    with pytest.raises(SdsError, match="It has calls to 'energy'"):
        replay("bank", example / "calls.jsonl")
    with pytest.raises(SdsError, match="There is no file"):
        replay(example, tmp_path / "absent.db")


def test_processes_and_other_spreads_give_the_same_report(example, tmp_path, monkeypatch):
    def by_pickle(job, chunks):
        copy = pickle.loads(pickle.dumps(job))
        return (pickle.loads(pickle.dumps(copy(pickle.loads(pickle.dumps(c))))) for c in chunks)

    def report(**options):
        return replay(example / "before.xml", log, **options).as_json()

    lines = (example / "calls.jsonl").read_bytes().splitlines(keepends=True)
    (log := tmp_path / "calls.jsonl").write_bytes(b"".join(lines[:20]))
    monkeypatch.setattr(running, "_CHUNK", 5)
    assert report(workers=2) == report(spread=by_pickle) == report(workers=1)
