"""What replay says of a call is what a caller would meet."""

import shutil
from itertools import count

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import sds
from sds.evaluation.replay import Limits, replay
from sds.evaluation.replay.player import Hearing
from sds.evaluation.replay.thresholds import HELD_OUT, half_of
from sds.events import NOT_UNDERSTOOD, Disconnect, Interpretation, Request
from sds.learning import learn
from sds.store.log import CallLog
from sds.understanding.interpreting.interpreter import Interpreter
from tests.callers import APPLICATION, DONE, NOW, Caller, main
from tests.learning.teaching import PURSE, teach

ORDER, BALANCE, LOST = "Request(Order)", "Request(Account_Balance)", "Report(Lost_Card)"
MEANT = {
    "I want to place an order": ORDER,
    "could you send me some more": ORDER,
    "what do I owe": BALANCE,
    "is my account in the red": BALANCE,
    "it's about my bill": "Ask(Bill)",
    "my card is gone": LOST,
    PURSE: LOST,
    "I lost my order": ORDER,
    "can I get a new credit card": NOT_UNDERSTOOD,
    "what's the weather like": NOT_UNDERSTOOD,
}
PARTY = '<attribute name="party" type="number" confirm="{}"/>'


def thresholds(low, high):
    return f'<thresholds low="{low}" high="{high}" spot-check="0"/>'


def label(caller, call_type, turn=1):
    caller.call.hang_up()
    CallLog().label(caller.call.id, turn, call_type)


def ring(agent, requests):
    """A caller who answers truthfully, and whose requests are then labelled."""
    caller, labels, meant = Caller(agent), {}, None
    requests = list(requests)
    while question := caller.call.question:
        about, expected = question.about, question.expectation
        if about and expected.choices:
            words = expected.choices[about.index(meant)] if meant in about else "neither"
        elif about or expected.awaits_consent:
            words = "yes" if meant in about or not about else "no"
        elif expected.asked:
            words = "four"
        elif requests:
            labels[len(caller.call.turns)] = meant = MEANT[words := requests.pop(0)]
        else:
            words = Disconnect()
        caller.says(words)
    for turn, call_type in labels.items():
        label(caller, call_type, turn)


@pytest.mark.parametrize("learns", [False, True])
def test_replays_account_of_a_call_is_that_of_holding_it_again(build, tmp_path, learns):
    agent = build(DONE + thresholds(0.3, 0.7), PARTY.format("auto"))
    requests = list(MEANT)
    for at, first in enumerate(requests):
        ring(agent, [first, requests[(at + 3) % len(requests)]])
    if learns:
        assert learn(agent).version.state == "live"
    folders = (tmp_path / str(number) for number in count())
    bar = st.floats(0.05, 1).map(lambda value: round(value, 2))

    @settings(max_examples=6, deadline=None, phases=[Phase.generate])
    @given(
        st.tuples(bar, bar).map(sorted),
        st.sampled_from(["auto", "always", "never", "implicit"]),
        st.sampled_from(["", PARTY.format("never"), PARTY.format("always")]),
        st.sampled_from([DONE, main('<transfer route="sales"/>')]),
        st.booleans(),
    )
    def check(pair, confirm, attribute, body, is_against):
        (folder := next(folders)).mkdir()
        parts = {"body": body + thresholds(*pair), "attributes": attribute, "options": ""}
        text = APPLICATION.format(order=f'confirm="{confirm}"', **parts)
        (folder / "app.xml").write_text(text, encoding="utf-8")
        edited = sds.load(folder)
        for case in replay(folder, against=tmp_path / "app.xml" if is_against else None).cases:
            call = edited.call(now=NOW, log=False)
            call.start()
            for line in case.lines[1:]:
                call.respond(Disconnect() if line.input == "disconnect" else line.caller)
            assert [turn.say for turn in call.turns] == [line.system for line in case.lines]
            assert (call.turns[-1].outcome, call.turns[-1].route) == (case.outcome, case.route)

            if not case.verdicts:
                assert case.cut_short
                continue
            call.hang_up()
            served = {each.call_type for turn in call.turns for each in turn.endings}
            meant = {name for line in case.lines for name in line.truth}
            verdict = case.verdicts["transcript"]["category"]
            if served - meant:
                assert verdict == "misrouted"
            assert bool(served) == (verdict in ("misrouted", "concrete", "confirmed"))

    check()


@pytest.fixture
def scripted(monkeypatch):
    """Words such as "0.4 Request(Order)" get that request, as runner-up to no call-type."""
    understand = Interpreter.understand

    def as_told(self, said, expectation, setting):
        text = said.hypotheses[0].text
        if not text.startswith("0."):
            return understand(self, said, expectation, setting)
        score, name = float(text.split()[0]), text.split()[1]
        requests = (Request(name, score),) if score >= self.application.low else ()
        return Interpretation(text, NOT_UNDERSTOOD, 1 - score, requests=requests)

    monkeypatch.setattr(Interpreter, "understand", as_told)


def test_a_runner_up_that_is_acted_on_is_what_counts(scripted, build, tmp_path, edit):
    agent = build(DONE + thresholds(0.3, 0.7))
    for meant, answer in ((ORDER, "yes"), (LOST, "no")):
        (caller := Caller(agent)).says(f"0.4 {ORDER}", answer)
        label(caller, meant)
    report = replay(edit(tmp_path / "app.xml", 'high="0.7"', 'high="0.35"'), against=tmp_path)
    right, wrong = report.cases
    assert (right.change.effect, wrong.change.effect) == ("better", "worse")
    assert right.change.why == (
        f"Turn 1 was served as {ORDER} after a confirmation, "
        f"and is now served as {ORDER} at once, as the caller meant."
    )
    assert f"is now wrongly served as {ORDER}" in wrong.change.why
    assert report.routing.table["transcript"]["route"].misrouted.count == 1
    assert report.routing.table_before["transcript"]["route"].misrouted.count == 0
    (failure,) = wrong.failures
    assert failure.why == f"The caller meant {LOST}, and was served as {ORDER}."
    assert failure.lines[1].system.count("Ordered.") == 1, "the reply is today's"
    assert [(c.truth, c.guess, c.count) for c in report.routing.confusions] == [(LOST, ORDER, 1)]


def test_thresholds_are_chosen_on_one_half_and_scored_on_the_other(scripted, build, tmp_path):
    build(DONE + thresholds(0.3, 0.4))
    rows = ["dialog,text,label"]
    for name in map(str, range(60)):
        wrong = 0.92 if half_of(name) == HELD_OUT else 0.55
        rows += [f"{name},{wrong} {ORDER},{BALANCE}", f"{name},0.97 {BALANCE},{BALANCE}"]
    (tmp_path / "turns.csv").write_text("\n".join(rows), encoding="utf-8")
    advice = replay(tmp_path, tmp_path / "turns.csv").routing.recommendation
    assert (advice.recommended.low, advice.recommended.high) == (0.6, 0.6)
    assert advice.recommended.misrouted.share == 1
    assert advice.chosen_on + advice.recommended.strict.of == 60

    (tmp_path / "turns.csv").write_text("\n".join(rows[:31]), encoding="utf-8")
    assert replay(tmp_path, tmp_path / "turns.csv").routing.recommendation is None


def test_each_trial_is_what_those_thresholds_do(example, tmp_path, edit, monkeypatch):
    lines = (example / "calls.jsonl").read_bytes().splitlines(keepends=True)
    (log := tmp_path / "calls.jsonl").write_bytes(b"".join(lines[20:44]))
    routing, holds, hold = replay(example, log).routing, count(), Hearing.hold
    monkeypatch.setattr(Hearing, "hold", lambda self: (next(holds), hold(self))[1])
    assert len(routing.sweep) * routing.swept > 3 * next(holds), "most pairs need no call"
    for trial in routing.sweep[::9]:
        pair = f'low="{trial.low}" high="{trial.high}"'
        edited = edit(example / "app.xml", 'low="0.3" high="0.4"', pair)
        figures = replay(edited, log).routing.table[routing.column]["route"]
        assert (trial.strict, trial.misrouted) == (figures.strict, figures.misrouted)


def test_after_learning_only_what_a_caller_would_meet_has_changed(build, tmp_path, edit):
    agent = build()
    teach(agent, PURSE, "yes")
    for call in CallLog().read():
        CallLog().label(call.call.id, 1, LOST)
    assert learn(agent).version.state == "live"
    shutil.copy(tmp_path / "app.xml", tmp_path / "before.xml")
    build(DONE + thresholds(0.6, 0.7))
    report = replay(tmp_path, against=tmp_path / "before.xml")
    assert report.flow.same == report.dialogs == report.taught
    assert Limits(drop=0, worse=0, diverged=0).breaches(report) == []


def test_a_value_that_the_caller_corrected_must_not_be_acted_on(build, tmp_path, edit):
    book = '<service name="book" python="a.py:b" takes="party"/>' + main('<invoke service="book"/>')
    caller = Caller(build(book, PARTY.format("always")), {"book": {"table": 1}})
    caller.says("I want to place an order", "fifteen", "no", "fifty", "yes")
    values = replay(tmp_path).values
    assert (values.acted_on, values.wrong, values.asked_again) == (1, {}, 1)

    report = replay(edit(tmp_path / "app.xml", '"always"', '"never"'))
    (case,) = report.cases
    assert (report.values.wrong, report.values.wrong_before) == ({"party": 1}, 0)
    assert case.change.effect == "worse"
    assert case.change.why == "It now acts on a value of party that the caller did not mean."
    culprit = case.failures[0].culprit
    assert (culprit.caller, culprit.values) == ("fifteen", {"party": "15"})
    assert culprit.confidences == caller.call.turns[2].confidences
    assert report.cut_short == {"there is no result for book": 1}


def test_a_chance_to_object_is_taken_as_it_was_in_the_call(build, tmp_path):
    agent = build()
    for turns in (["I lost my card", ""], ["I lost my card", "no"]):
        caller = Caller(agent)
        caller.call._listener.can_barge_in = True
        caller.says(*turns)
        assert caller.last.is_in_passing
        caller.call.hang_up()
    report = replay(tmp_path, understand=True)
    assert report.flow.same == 2
    assert sorted(str(case.route) for case in report.cases) == ["None", "card-desk"]
    assert [each.silent for each in report.questions] == [0] * len(report.questions)


def test_a_call_goes_on_past_a_question_that_is_no_longer_asked(build, tmp_path, edit):
    both = PARTY.format("never"), '<attribute name="day" type="date" confirm="never"/>'
    agent = build(main("<say>{party} on {day}.</say>"), "".join(both), 'confirm="always"')
    Caller(agent).says("I want to place an order", "yes", "four", "March twelfth", "no")
    edited = edit(tmp_path / "app.xml", 'confirm="always"', "")
    edited.write_text(edited.read_text().replace("".join(both), "".join(both[::-1])))
    report = replay(edited)
    (case,) = report.cases
    assert [line.turn for line in case.lines] == [0, 1, 4, 3, 5]
    assert (case.outcome, report.cut_short, report.unheard) == ("hangup", {}, 1)


def test_a_dialog_that_never_comes_to_its_label_is_counted_and_not_scored(build, tmp_path, edit):
    (caller := Caller(build())).says("I want to place an order", "my card is gone")
    label(caller, LOST, turn=2)
    report = replay(
        edit(tmp_path / "app.xml", "</example>\n    \n", f"</example>{PARTY.format('never')}")
    )
    assert (report.unscored, report.routing.table) == (1, {})
    assert report.cut_short == {"there is no answer to container/ask (party)": 1}


def test_leaving_once_served_and_a_right_rejection_are_no_trouble(build, tmp_path):
    agent = build()
    for words, meant in (("I want to place an order", ORDER), ("purple", NOT_UNDERSTOOD)):
        (caller := Caller(agent)).says(words)
        label(caller, meant)
    report = replay(tmp_path)
    troubles = {each.name: (each.missed, each.hung_up) for each in report.questions}
    assert troubles == {"conversation/listen": (1, 1), "conversation/anything-else": (0, 0)}
    assert report.questions[0].misses == ["purple"]
    assert not any(case.failures for case in report.cases)
