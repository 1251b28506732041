"""Recognitions that never end, on a running server."""

import threading
from contextlib import ExitStack

import pytest

from sds.call import Call
from sds.speech import deadlines
from sds.speech.workers import Workers
from tests.server.phones import Asterisk, Browser, Twilio
from tests.server.servers import ORDER, wait_for
from tests.speech.fakes import ScriptedRecogniser


@pytest.fixture
def hung(monkeypatch):
    """A recogniser that hangs until the test is over, on a machine with one processor."""
    monkeypatch.setattr(deadlines, "_searches", Workers("recognise", 1, longest_turn=0.1))
    is_over = threading.Event()
    yield ScriptedRecogniser("", on_work=is_over.wait)
    is_over.set()


def test_each_hung_call_is_handed_over_and_the_next_is_heard(exchange, spoken, hung):
    with pytest.MonkeyPatch.context() as patch, ExitStack() as lines:
        patch.setattr(Call, "recogniser", hung)
        patch.setattr(deadlines, "PATIENCE", 1)
        phones = [lines.enter_context(each(exchange)) for each in (Browser, Twilio, Asterisk)]
        for phone in phones:
            phone.wait_for_sound()
            phone.say(spoken(ORDER))
        browser, twilio, asterisk = phones
        browser.wait_until_closed()
        last = browser.of_type("turn")[-1]
        assert last["say"].startswith("Sorry, something went wrong.") and last["route"] == "agent"
        assert twilio.next_step().findtext("Dial/Number") == "+15550100"
        assert asterisk.next_step()["route"] == "agent"
    wait_for(lambda: not exchange.board.open_calls)
    assert (hung.runs, exchange.metric("sds_queue")) == (3, 0)

    with Browser(exchange) as phone:
        phone.wait_for_quiet()
        phone.say(spoken(ORDER))
        assert wait_for(lambda: phone.of_type("turn")[1:])[0]["call_type"] == "Request(Order)"
