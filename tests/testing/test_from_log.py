from dataclasses import replace

import pytest

import sds
from sds.agent import Agent
from sds.events import NOT_UNDERSTOOD, Hypothesis, Keys, Utterance
from sds.learning import learn
from sds.store.log import CallLog
from sds.store.records import CallRecord, LoggedCall
from sds.testing.from_log import CallConverter
from sds.testing.parser import conversation_files, parse_conversation, read_conversation
from sds.testing.runner import Runner
from tests.callers import Caller, main
from tests.learning.teaching import PURSE, teach

CARD = "4539148803436467"
PIN = '<attribute name="pin" type="pin" length="4"/>'


def convert(application, turns, caller=None, context=None):
    """The test made of these turns, once it is known to pass."""
    record = CallRecord(
        "abc", application.name, "", "", caller, turns[0].time.isoformat(), context=context
    )
    test = CallConverter(Agent(application).pipeline).test_of(LoggedCall(record, tuple(turns)))
    assert (
        Runner(Agent(application).pipeline).run(parse_conversation(test.text, application)).failure
        is None
    )
    return test


def whole(agent, caller):
    test = convert(agent.application, caller.call.turns)
    assert test.departures == ()
    assert "[secret" not in test.text
    return test.text


@pytest.mark.parametrize("name", ["bank", "pharmacy", "help-desk", "utility"])
def test_every_bundled_conversation_comes_back_whole_from_its_redacted_turns(name):
    application = sds.load(name).application
    runner = Runner(Agent(application).pipeline)
    for file in conversation_files(application):
        conversation = read_conversation(file, application)
        turns = runner.run(conversation).turns
        test = convert(application, turns, conversation.caller, conversation.context)
        exchanges = parse_conversation(test.text, application).exchanges
        confirmed = sum(bool(each.means) for each in exchanges)
        assert len(exchanges) + confirmed == len(turns), file.name
        assert [each.count(".") for each in test.departures] == [1] * confirmed, file.name


def test_it_checks_replies_invokes_and_the_ending():
    agent = sds.load("bank")
    caller = Caller(agent)
    caller.says("what do\nI owe", "", Keys("04417723#"), "no", "I lost my card")
    lines = whole(agent, caller).splitlines()
    assert {"caller: what do I owe", "caller:", "keys: 04417723#"} <= set(lines)
    assert 'stub accounts: {"balance": 1208.05, "due_day": 15}' in lines
    assert "attribute account: 04417723" in lines
    assert 'invoked accounts: {"account": "04417723"}' in lines
    assert lines[-1] == "transfer: card-desk"


@pytest.mark.parametrize("pin", ["7295", "1111", Keys("7295#")])
@pytest.mark.parametrize("right", ["row.pin", "'7295'"])
def test_a_stand_in_is_right_or_wrong_just_as_the_secret_was(build, pin, right):
    agent = build(
        '<service name="user" python="a.py:b"/>'
        + main(
            '<invoke service="user" into="row"/>',
            f'<say if="pin == {right}">Welcome.</say><say if="pin != {right}">Wrong.</say>',
        ),
        PIN,
    )
    caller = Caller(agent, results={"user": {"pin": "7295"}})
    caller.says("I want to place an order", pin)
    text = whole(agent, caller)
    assert ("Wrong." in text) == (pin == "1111")
    assert right != "row.pin" or "7295" not in text


def test_secrets_that_were_invalid_or_out_of_turn_have_stand_ins(build):
    agent = build(main("<say>Card {card}.</say>"), '<attribute name="card" type="card-number"/>')
    caller = Caller(agent)
    caller.says("my PIN is 7295", "I want to place an order", CARD[:-1] + "1", Keys(CARD + "#"))
    text = whole(agent, caller)
    assert "keys: 4" in text
    assert CARD[:8] not in text


def test_a_value_from_the_second_guess_is_what_the_caller_says():
    agent = sds.load("bank")
    caller = Caller(agent)
    guesses = Hypothesis("0441772", 0.5), Hypothesis("04417723", 0.4)
    caller.says("what do I owe", Utterance(guesses))
    assert "caller: 04417723\n" in whole(agent, caller)


def test_a_spot_check_is_left_out():
    agent = sds.load("bank")
    caller = Caller(agent)
    caller.call._listener._spot_check = True
    assert "Are you calling about" in caller.says("what do I owe")
    caller.says("yes", "04417723")
    test = convert(agent.application, caller.call.turns)
    assert "caller: what do I owe\nmeans: Request(Account_Balance)\nsystem: " in test.text
    assert "Are you calling" not in test.text and "invoked accounts" in test.text
    assert test.departures == ("The test goes on from turn 1 without the call's turn 2.",)


def test_a_reply_that_has_been_reworded_is_noted(build):
    caller = Caller(build())
    caller.orders()
    test = convert(build(main("<say>On its way.</say>")).application, caller.call.turns)
    assert "system: OK, an order. On its way." in test.text
    assert test.departures[0].startswith("The reply in turn 1 was: OK, an order. Ordered.")


def test_it_stops_where_the_call_now_goes_another_way(build):
    caller = Caller(build())
    caller.says("hello", "I want to place an order", "goodbye")
    test = convert(build(attributes=PIN).application, caller.call.turns)
    assert test.departures[0].startswith("Turn 2 goes another way than in the call. The reply was:")
    assert test.departures[1:] == ("The test stops before turn 3, which no longer follows.",)
    assert "\ncaller: I want to place an order\n" in test.text
    assert "\n# caller: goodbye\n" in test.text


def test_a_callers_number_cannot_add_lines(build):
    agent = build()
    test = convert(agent.application, Caller(agent).call.turns, "1\nhangup")
    assert "from: 1 hangup\n" in test.text


def test_a_call_that_starts_otherwise_makes_no_test(build):
    agent = build()
    greeting = replace(Caller(agent).last, outcome="hangup")
    with pytest.raises(sds.SdsError, match="makes no test"):
        convert(agent.application, [greeting])


def test_secrets_that_no_attribute_took_get_stand_ins_of_their_own_kinds(build):
    caller = Caller(agent := build())
    caller.says(f"I lost my card, it is {CARD} expiry 0429 code 123")
    assert "4071928365093051 expiry 0931 code 407\n" in whole(agent, caller)


def saved(agent, caller, labels):
    """The test, and how it fails."""
    caller.call.hang_up()
    record = CallRecord("abc", "shop", "", "", None, caller.last.time.isoformat())
    test = CallConverter(agent.pipeline).test_of(
        LoggedCall(record, tuple(caller.call.turns), labels)
    )
    return test, run(agent, test.text)


def run(agent, text):
    return Runner(agent.pipeline).run(parse_conversation(text, agent.application)).failure


def test_a_labelled_miss_expects_its_label_and_is_mended_by_learning(build, tmp_path):
    words, lost = "the plastic has done a runner", "Report(Lost_Card)"
    caller = Caller(agent := build())
    caller.says(words)
    assert caller.last.missed
    caller.says("I can't find my debit card")
    test, failure = saved(agent, caller, {1: lost})
    assert f"caller: {words}\nmeans: {lost}\n" in test.text
    assert test.text.endswith("transfer: card-desk\n")
    assert f"The test fails until turn 1 is understood as {lost}." in test.departures
    assert (failure.expected, failure.actual) == (lost, NOT_UNDERSTOOD)

    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "miss.txt").write_text(test.text, encoding="utf-8")
    CallLog().label(caller.call.id, 1, lost)
    assert learn(agent).version.state == "live"
    assert run(sds.load(tmp_path), test.text) is None


def test_a_misroute_is_not_saved_as_the_wanted_behaviour(build):
    agent = build('<service name="s" python="a.py:b"/>' + main('<invoke service="s"/>'))
    for label, last in [
        (NOT_UNDERSTOOD, "system: Sorry"),
        ("Request(Account_Balance)", "You owe nothing."),
        ("Request(Order)", "means: Request(Order)"),  # whose service has no logged result
    ]:
        (caller := Caller(agent)).says("I can't find my debit card")
        test, failure = saved(agent, caller, {1: label})
        assert last in test.text.splitlines()[-1] and "transfer:" not in test.text
        assert (failure.expected, failure.actual) == (label, "Report(Lost_Card)")
    assert "The reply in turn 1 is not checked. It may need a stub." in test.departures


def test_a_confirmed_call_gives_the_same_test_before_and_after_learning(build, tmp_path):
    caller = Caller(agent := build())
    assert "?" in caller.says(PURSE)
    caller.says("yes")
    before, failure = saved(agent, caller, {})
    assert failure is None and before.text.endswith("transfer: card-desk\n")

    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "purse.txt").write_text(before.text, encoding="utf-8")
    teach(agent, PURSE, "yes")
    assert learn(agent).version.state == "live"
    assert saved(sds.load(tmp_path), caller, {}) == (before, None)


def test_a_label_that_cannot_be_checked_is_named(build):
    (caller := Caller(agent := build())).orders()
    test, failure = saved(agent, caller, {1: "Request(Gone)"})
    assert (test.departures, failure) == (
        ("The label of turn 1, Request(Gone), is not checked.",),
        None,
    )
