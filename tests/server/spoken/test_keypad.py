"""One slow caller keys the same things on each kind of line. The three calls run side by side."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import sds
from sds.events import Sentence
from tests.server.phones import Asterisk, Browser, Twilio
from tests.server.servers import ORDER, wait_for, write_shop

CHANNELS = {"websocket-audio": Browser, "twilio": Twilio, "audiosocket": Asterisk}
BALANCE = "Your account is in credit, and you owe us nothing at all."
ATTRIBUTES = """
  <attribute name="account" type="digits" length="8" optional="true"/>
  <attribute name="born" type="date" when="past" year="required" optional="true"/>
  <attribute name="reference" type="digits" optional="true"/>
  <attribute name="amount" type="money" optional="true"/>
"""
BODY = f"""
  <prompt name="greeting">Hello?</prompt>
  <thresholds spot-check="0"/>
  <route name="orders" destination="+15550100" carry="account born reference amount"/>
  <atn name="main">
    <state name="a"><ask for="account">Account?</ask><arc on="answer" to="b"/></state>
    <state name="b">
      <say>{BALANCE}</say><ask for="born">Born?</ask><arc on="answer" to="c"/>
    </state>
    <state name="c"><ask for="reference">Reference?</ask><arc on="answer" to="d"/></state>
    <state name="d"><ask for="amount">Amount?</ask><arc on="answer" to="e"/></state>
    <state name="e">
      <ask>Agreed?</ask>
      <arc on="Yes"><transfer route="orders">Bye.</transfer></arc><arc on="No"><hangup/></arc>
    </state>
  </atn>
"""
# The keys of each answer, with the seconds between them.
ANSWERS = [
    ["04417723", 0.5, "#"],
    ["031419", 0.5, "58", 0.3, "#"],
    ["73055", 4, "18264#"],
    ["1", 4, "25#"],
    ["1"],
]


def call(server, channel, request):
    """The call as it was logged, and the seconds of speech that followed each answer's keys."""

    def logged():
        calls = server.board.log.read(newest_first=True)
        return next(each for each in calls if each.call.channel == channel)

    def speech():
        return sum(len(sound) for sound in phone.sounds if sound.any()) / phone.rate

    replies = []
    with CHANNELS[channel](server) as phone:
        phone.wait_for_quiet()
        for turns, answer in enumerate([None, *ANSWERS], 2):
            before = speech()
            if answer is None:
                phone.say(request)
            for step in answer or ():
                (phone.press if isinstance(step, str) else time.sleep)(step)
            wait_for(lambda: len(logged().turns) >= turns and speech() > before)  # noqa: B023
            phone.wait_for_quiet()
            replies.append(speech() - before)
        phone.wait_until_closed()
    return logged(), replies[1:]


@pytest.fixture(scope="module")
def calls(exchange, spoken, tmp_path_factory):
    usual, request = exchange.board.agent, spoken(ORDER)
    shop = write_shop(tmp_path_factory.mktemp("shop"), attributes=ATTRIBUTES, body=BODY)
    exchange.board.install(sds.load(shop))
    with ThreadPoolExecutor(len(CHANNELS)) as callers:
        held = {channel: callers.submit(call, exchange, channel, request) for channel in CHANNELS}
    exchange.board.agent = usual
    return held


@pytest.mark.parametrize("channel", CHANNELS)
def test_each_entry_is_one_turn_and_is_whole(calls, channel):
    logged, _ = calls[channel].result()
    assert [turn.input for turn in logged.turns[2:]] == ["keys"] * len(ANSWERS)
    assert logged.turns[-1].transfer.variables == {
        "account": "04417723",
        "born": "1958-03-14",
        "reference": "7305518264",
        "amount": "125.00",
    }


@pytest.mark.parametrize("channel", CHANNELS)
def test_a_trailing_pound_does_not_cut_the_reply_short(calls, exchange, channel):
    _, replies = calls[channel].result()
    assert replies[0] > len(exchange.board.speaker.audio(Sentence(BALANCE))) / 16_000
