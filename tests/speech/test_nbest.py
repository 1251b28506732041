import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds.speech.nbest import MOST, as_shares


def test_weights_become_shares_and_spellings_of_one_text_count_once():
    best, second = as_shares([("nine", 500), ("Five.", 500 + math.log(3)), ("five", 499)])
    assert (best.text, best.score) == ("Five.", pytest.approx(0.75))
    assert (second.text, second.score) == ("nine", pytest.approx(0.25))


def test_the_list_shares_the_probability_that_it_is_right_and_loses_no_rival_by_it():
    best, second = as_shares([("five", math.log(3)), ("nine", 0)], probability=0.02)
    assert (best.score, second.score) == pytest.approx((0.015, 0.005))


@given(st.lists(st.tuples(st.text("abA. ", max_size=3), st.floats(-1e4, 1e4))))
def test_shares_are_few_ordered_and_add_up_to_one_at_most(readings):
    scores = [hypothesis.score for hypothesis in as_shares(readings)]
    assert bool(scores) == bool(readings)
    assert len(scores) <= MOST
    assert scores == sorted(scores, reverse=True)
    assert sum(scores) <= 1 + 1e-9
