import pytest

import sds
from sds.attributes.base import Setting
from sds.events import Expectation, Hypothesis, Keys, Progress, Utterance
from tests.callers import NOW

SETTING = Setting("en-US", NOW)
YES_OR_NO, ACCOUNT = Expectation(yes_no=True), Expectation(asked="account")


@pytest.fixture(scope="module")
def interpreter():
    return sds.load("bank").understander


def hear(interpreter, expectation, *texts):
    hypotheses = [Hypothesis(text, 0.6**rank) for rank, text in enumerate(texts, 1)]
    return interpreter.understand(Utterance(tuple(hypotheses)), expectation, SETTING)


@pytest.mark.parametrize(
    ("text", "requests"),
    [
        ("what do I owe and when is it due", ["Request(Account_Balance)", "Ask(Due_Date)"]),
        (
            "I lost my card. Also, what's my balance?",
            ["Report(Lost_Card)", "Request(Account_Balance)"],
        ),
        ("I went to the shop and my card was stolen", ["Report(Lost_Card)"]),
        ("hello and good morning", []),
    ],
)
def test_requests_in_one_breath(interpreter, text, requests):
    assert [each.call_type for each in hear(interpreter, Expectation(), text).requests] == requests


def test_a_lower_hypothesis_can_give_a_value_but_not_a_yes(interpreter):
    assert hear(interpreter, ACCOUNT, "0441772", "04417723").values == {"account": "04417723"}
    assert hear(interpreter, YES_OR_NO, "guess", "yes").call_type != "Yes"


def test_a_value_that_is_there_by_chance_gives_way(interpreter):
    heard = hear(interpreter, Expectation(asked="amount"), "hold on one second")
    assert (heard.call_type, heard.values) == ("Hang_On", {})


@pytest.mark.parametrize(
    ("expectation", "text", "progress"),
    [
        (YES_OR_NO, "yes", Progress.COMPLETE),
        (Expectation(yes_no=True, accepted=("amount",)), "no", Progress.LIKELY),
        (Expectation(), "I lost my card", Progress.LIKELY),
        (Expectation(), "I lost my card and", Progress.UNFINISHED),
        (Expectation(), "I lost my card, um", Progress.UNFINISHED),
        (Expectation(), "hello", Progress.UNKNOWN),
        (Expectation(yes_no=True, or_request=True), "yes", Progress.UNKNOWN),
        (ACCOUNT, "oh four four one seven seven", Progress.UNFINISHED),
        (ACCOUNT, "oh four four one seven seven two three", Progress.COMPLETE),
    ],
)
def test_whether_an_answer_is_complete(interpreter, expectation, text, progress):
    assert hear(interpreter, expectation, text).progress == progress


@pytest.mark.parametrize(
    ("expectation", "keys", "meaning"),
    [
        (ACCOUNT, "0", ("Request(Agent)", {}, None)),
        (ACCOUNT, "04417723#", ("Not(Understood)", {"account": "04417723"}, None)),
        (ACCOUNT, "0441#", ("Not(Understood)", {}, None)),
        (YES_OR_NO, "2", ("No", {}, None)),
        (Expectation(choices=("figs", "limes")), "2#", ("Not(Understood)", {}, 1)),
    ],
)
def test_keys(interpreter, expectation, keys, meaning):
    heard = interpreter.understand(Keys(keys), expectation, SETTING)
    assert (heard.call_type, heard.values, heard.choice) == meaning


def test_an_endless_utterance_is_not_understood(interpreter):
    assert hear(interpreter, Expectation(), "my balance " * 10_000).call_type == "Not(Understood)"
