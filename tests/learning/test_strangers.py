"""Whose calls may teach, when they have no number."""

import pytest

from sds.learning import learn
from tests.learning.teaching import LOST, PURSE, guessed, hold, score


def test_callers_with_no_number_count_as_one(shop):
    before = score(shop, PURSE, LOST)
    whence = [
        (None, "http"),
        ("anonymous", "twilio"),
        ("+266696687", "twilio"),
        ("Restricted", "audiosocket"),
        ("", "websocket"),
    ]
    for caller, channel in whence:
        hold(shop, PURSE, "yes", caller=caller, channel=channel)
    report = learn(shop)
    assert (report.version, report.set_aside) == (None, 5)
    assert score(shop, PURSE, LOST) == before


def test_they_are_one_caller_across_runs_too(shop):
    before = score(shop, PURSE, LOST)
    for _ in range(2):
        hold(shop, guessed(PURSE, (LOST, 0.5)), "yes", channel="http")
        learn(shop)
    assert score(shop, PURSE, LOST) == before


@pytest.mark.parametrize(("channel", "number"), [("studio", None), ("twilio", "+1202555010{}")])
def test_the_author_teaches_and_so_do_callers_with_numbers(shop, channel, number):
    for call in range(4):
        hold(shop, PURSE, "yes", caller=number and number.format(call), channel=channel)
    assert learn(shop).lessons == 4
    assert score(shop, PURSE, LOST) > 0.7


def test_a_call_logged_with_no_channel_teaches_only_by_its_label(shop):
    calls = [hold(shop, PURSE, "yes", channel=None) for _ in range(4)]
    assert learn(shop).version is None
    shop.log.label(calls[0].id, 1, LOST)
    assert learn(shop).call_types == {LOST: {"labelled": 1}}
