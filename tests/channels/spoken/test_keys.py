"""Keys on a spoken line: whole calls, on virtual time."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sds.channels.spoken import SpokenChannel
from sds.channels.spoken.keypad import remind
from sds.events import Disconnect
from sds.speech.speaker import Speaker
from tests.callers import Caller
from tests.room import Room, at_once
from tests.speech.fakes import ScriptedRecogniser, ToneVoice

SLOWLY = "at a length that takes the voice more than two seconds, " * 4
BODY = f"""
  <service name="buy" url="http://localhost/buy" method="POST" writes="true"/>
  <atn name="main">
    <state name="first"><ask for="value"/><arc on="answer" to="second"/></state>
    <state name="second">
      <ask>Shall I ask you, {SLOWLY} whether to buy it?</ask>
      <arc on="Yes"><invoke service="buy"/><say>Bought.</say><hangup/></arc>
      <arc on="No"><say>Kept.</say><hangup/></arc>
    </state>
  </atn>
"""
EIGHT, ANY = 'type="digits" length="8"', 'type="digits"'
REMINDER = "Keep going, or press pound if that's all."


class Phone(Room):
    """The first question is asked at time 0."""

    def __init__(self, agent):
        super().__init__()
        self.agent, self.voice, self.taken_at = agent, ToneVoice(), []
        self.caller = Caller(agent, results={"buy": {"id": 1}})
        self.caller.orders()
        self.reminders = []

    def entries(self, until):
        """The keys of each turn, for a caller who hangs up then."""
        self.hang_up(until)
        call, speaker, entries = self.caller.call, Speaker(self.voice), []
        options = {"reminder": self._remind, "background": at_once}
        channel = SpokenChannel(self, ScriptedRecogniser(""), speaker, **options)
        while not call.is_over:
            channel.say(call.speech)
            if (answer := channel.listen(call.listening())) == Disconnect():
                break
            if keys := getattr(answer, "pressed", None):
                entries.append(keys)
                self.taken_at.append(self.now)
            call.respond(answer)
        return entries

    def _remind(self, heard):
        sentences = remind(self.agent, heard)
        self.reminders.append(" ".join(each.text for each in sentences))
        return sentences


@pytest.fixture
def ring(build):
    def ring(kind, body=BODY):
        return Phone(build(body, f'<attribute name="value" {kind} optional="true"/>'))

    return ring


@pytest.mark.parametrize("later", [0.05, 0.5, 1.9, 2.9])
def test_a_trailing_pound_is_no_turn_and_does_not_cut_the_reply(ring, later):
    phone = ring(EIGHT)
    phone.press("04417723", at=1)
    phone.press("#", at=3.1 + later)
    assert phone.entries(until=8) == ["04417723"]
    assert phone.taken_at == [pytest.approx(3.1, abs=0.05)]
    assert not phone.stops


def test_a_pound_that_bounces_counts_once(ring):
    phone = ring(ANY)
    phone.press("73#", at=1)
    phone.press("##", at=1.6, every=0.2)
    assert phone.entries(until=6) == ["73#"]


def test_a_pound_long_after_an_entry_is_a_turn(ring):
    phone = ring(EIGHT)
    phone.press("04417723", at=1)
    phone.press("#", at=7.5)
    assert phone.entries(until=9) == ["04417723", "#"]


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ('type="date" when="past" year="required"', "03141958"),
        ('type="date" when="future"', "3*14*28"),
        ('type="zip-code"', "021391234"),
        ('type="card-number"', "6011111111111117000"),
        ('type="money" max="50"', "25*50"),
    ],
)
def test_a_longer_form_is_waited_for_and_then_taken_at_once(ring, kind, keys):
    phone = ring(kind)
    phone.press(f"{keys}#", at=1)
    assert phone.entries(until=10) == [keys]
    assert phone.taken_at == [pytest.approx(0.7 + 0.3 * len(keys), abs=0.05)]


@pytest.mark.parametrize("pause", [2.5, 4, 7])
@pytest.mark.parametrize(
    ("kind", "first", "rest"),
    [(ANY, "73055", "18264#"), ('type="money"', "1", "25#"), (EIGHT, "0441", "7723")],
)
def test_the_halves_of_a_slow_entry_are_joined(ring, kind, first, rest, pause):
    phone = ring(kind)
    phone.press(first, at=1, every=0)
    phone.press(rest, at=1 + pause)
    assert phone.entries(until=14) == [first + rest]


@pytest.mark.parametrize(
    ("kind", "keys", "reminder"),
    [
        (ANY, "73055", f"seven three zero five five. {REMINDER}"),
        ('type="money"', "25", f"twenty five dollars. {REMINDER}"),
        ('type="pin" min-length="4"', "4821", REMINDER),
    ],
)
def test_what_may_be_half_is_taken_only_after_a_reminder(ring, kind, keys, reminder):
    phone = ring(kind)
    phone.press(keys, at=1, every=0)
    assert phone.entries(until=12) == [keys]
    assert phone.reminders == [reminder]
    start, end = phone.sounds(gap=1)[1]
    assert (start, phone.taken_at[0] - end) == pytest.approx((4, 4), abs=0.15)


def test_a_pound_cuts_the_reminder_short(ring):
    phone = ring(ANY)
    phone.press("7#", at=1, every=3.2)
    assert phone.entries(until=6) == ["7#"]
    assert phone.stops[0] == phone.taken_at[0]


@pytest.mark.parametrize(("kind", "keys"), [(EIGHT, "0"), ('type="yes-no"', "7")])
def test_the_operator_or_a_wrong_key_needs_no_reminder(ring, kind, keys):
    phone = ring(kind)
    phone.press(keys, at=1)
    assert (phone.entries(until=5), phone.reminders) == ([keys], [])


@pytest.mark.parametrize("keys", ["2", "21", "125#"])
def test_keys_that_overrun_an_entry_answer_nothing(ring, keys):
    phone = ring(EIGHT)
    phone.press(f"04417723{keys}", at=1, every=0.6)
    assert phone.entries(until=11) == ["04417723"]
    assert not phone.stops


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.floats(0.1, 14), st.floats(0.1, 0.9), st.sampled_from(["25#", "12#", "11", "250"]))
def test_however_late_the_rest_of_an_amount_comes_it_is_no_yes_or_no(ring, pause, pace, rest):
    phone = ring('type="money"')
    phone.press("1", at=1)
    phone.press(rest, at=1 + pause, every=pace)
    first, *_ = phone.entries(until=28)
    assert first == f"1{rest}" or phone.reminders[0].startswith("one dollar.")
    assert not phone.caller.call.is_over


def test_after_a_pound_the_caller_may_key_ahead(ring):
    phone = ring(EIGHT)
    phone.press("04417723#2", at=1)
    assert phone.entries(until=8) == ["04417723", "2"]


@pytest.mark.parametrize(("key", "reply", "wait"), [("2", "Kept.", 0), ("1", "Bought.", 0.7)])
def test_a_yes_or_no_is_taken_at_once_unless_it_leads_to_a_write(ring, key, reply, wait):
    phone = ring(EIGHT)
    phone.press("04417723", at=1)
    phone.press(key, at=7)
    phone.entries(until=10)
    assert phone.caller.last.say == reply
    assert phone.taken_at[1] == pytest.approx(7 + wait, abs=0.05)


def test_a_number_that_starts_with_1_is_no_yes_to_a_write(ring):
    phone = ring(EIGHT)
    phone.press("04417723", at=1)
    phone.press("125#", at=7)
    assert phone.entries(until=10) == ["04417723", "125#"]
    assert not phone.caller.invoked


def test_an_entry_whose_first_keys_were_shut_out_is_not_taken(ring):
    body = BODY.replace('<ask for="value"/>', f'<ask for="value" barge-in="false">{SLOWLY}</ask>')
    phone = ring(ANY, body)
    phone.press("7305518264#", at=1)
    assert phone.entries(until=6) == []
