import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds.understanding.classifying.lessons import Lesson, Oracle, credible, phrases, who_called


def lesson(call, caller=None, text="my purse", accepted="A", source=Oracle.ANSWER, number=1):
    return Lesson(str(call), number, caller, text, accepted, (), source)


@given(st.lists(st.sampled_from(["my purse", "a bag", "the keys"]), min_size=4, max_size=30))
def test_whatever_one_caller_insists_on_counts_for_nothing(texts):
    honest = [lesson("honest", "+1", accepted="B")]
    in_many_calls = [lesson(call, "+2", text) for call, text in enumerate(texts)]
    in_one_call = [lesson("long", None, text, number=at) for at, text in enumerate(texts)]
    assert credible(honest + in_many_calls + in_one_call) == honest


def test_a_caller_may_ring_again_but_not_with_the_same_words():
    assert len(credible([lesson(1, "+1"), lesson(2, "+1", "a bag")])) == 2
    assert credible([lesson(1, "+1"), lesson(2, "+1", "My purse!")]) == []


def test_calls_with_no_number_cannot_outvote_a_few_with_one():
    assert len(credible([lesson(call) for call in range(100)])) == 5


def test_operators_are_always_believed_and_overrule_callers():
    labels = [lesson(call, "+1", accepted="B", source=Oracle.OPERATOR) for call in range(30)]
    (phrase,) = phrases(credible([lesson("other"), *labels]))
    assert list(phrase.deciding) == labels


def test_the_outcome_weighs_less_than_an_answer():
    assert 0 < lesson(1, source=Oracle.OUTCOME).votes["A"] < lesson(1).votes["A"]


@pytest.mark.parametrize(
    "withheld",
    [
        *("", " ", "Anonymous", "RESTRICTED", "<unknown>", "private 2", "client:ann", "0000000000"),
        *("+266696687", "+17378742833", "sip:anonymous@192.0.2.7"),
    ],
)
def test_a_withheld_number_is_no_number(withheld):
    assert who_called(withheld, "twilio") == who_called(None, "http") is not None


def test_a_number_is_one_caller_however_it_is_written():
    ways = "+12025550147", "(202) 555-0147", "sip:+12025550147@example.com;user=phone"
    (one,) = {who_called(way, "twilio") for way in ways}
    assert one not in (who_called("+12025550148", "twilio"), who_called(None, "twilio"))


@given(st.none() | st.text())
def test_no_caller_of_the_server_passes_for_the_author(caller):
    assert who_called(caller, "http")
