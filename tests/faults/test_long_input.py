"""Short random input never shows an overflow, or time that grows too fast. Long repeats do."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds.authoring.diagnostics import Source
from sds.authoring.loader import load_application
from sds.authoring.model.expressions import parse_expression
from sds.authoring.model.patterns import parse_pattern
from sds.authoring.model.text import parse_text
from sds.events import Hypothesis
from sds.server import websocket_api
from sds.server.limits import Violation
from sds.server.twilio import stream
from sds.testing.parser import InvalidConversation, parse_conversation
from sds.understanding.interpreting.interpreter import MOST_CHARACTERS
from sds.understanding.interpreting.values import read_values
from tests.attributes.test_every_type import PIECES, SLOTS, US

SIGNS = [
    "(",
    "[",
    "{",
    "{a}",
    '{"a":',
    "a",
    "a-",
    "a.",
    "|",
    "* ",
    "not ",
    "1+",
    "9",
    "'",
    ":",
    " ",
]


def repeats(pieces, length=30_000):
    units = st.lists(st.sampled_from(pieces), min_size=1, max_size=3).map("".join)
    return units.map(lambda unit: unit * (length // len(unit)))


@pytest.fixture(scope="module")
def bank():
    return load_application("bank")


@pytest.mark.parametrize(
    "parse",
    [parse_expression, parse_pattern, lambda text: parse_text(f"{{{text}}}", Source("", 1))],
    ids=["expression", "rule", "prompt"],
)
@settings(max_examples=40)
@given(repeats(SIGNS))
def test_what_authors_write(parse, text):
    try:
        assert parse(text) is not None
    except ValueError as error:
        assert 0 < len(str(error)) < 500


@settings(max_examples=40)
@given(st.sampled_from(["system:", "stub accounts:", "now:", "keys:", ""]), repeats(SIGNS))
def test_a_test_conversation(bank, start, text):
    try:
        assert parse_conversation(f"caller: hello\n{start}{text}", bank, "long.txt").exchanges
    except InvalidConversation as error:
        assert "long.txt:2" in str(error)


@settings(max_examples=40)
@given(st.sampled_from(['{"event":"stop","x":', '{"keys":']), repeats(SIGNS))
def test_a_telephone_frame(start, text):
    with suppress(Violation):
        assert stream.parse(f"{start}{text}}}").event == "stop"
    with pytest.raises(Violation):
        websocket_api.parse(f"{start}{text}}}")


@settings(max_examples=12)
@given(repeats([f"{piece} " for piece in PIECES.split()], MOST_CHARACTERS))
def test_the_longest_turn(text):
    values = read_values([Hypothesis(text)], SLOTS, None, US).values
    assert all(slot.type.say(values[slot.name], US) for slot in SLOTS if slot.name in values)
