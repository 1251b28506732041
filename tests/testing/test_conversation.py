import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds.testing.conversation import value_matches, words_match

SPOKEN = "OK, I haven't paid twenty dollars. Anything else?"


@pytest.mark.parametrize(
    ("pattern", "matches"),
    [
        ("ok ,  i HAVEN\u2019T paid twenty dollars.Anything else?", True),
        ("...", True),
        ("OK, ... paid \u2026 else? ...", True),
        ("... twenty dollars....", False),
        ("... twenty dollars. ...", True),
        ("OK, I haven't paid", False),
        ("... I have...", False),
        ("... thing else?", False),
        ("... dollars ... paid ...", False),
        ("... else? ... else?", False),
        ("", False),
    ],
)
def test_words(pattern, matches):
    assert words_match(pattern, SPOKEN) == matches


@given(
    st.lists(st.sampled_from(["a", "an", "it's", "so,", "no."])),
    st.integers(0, 9),
    st.integers(0, 9),
)
def test_a_wildcard_stands_for_any_run_of_words(words, start, length):
    pattern = [*words[:start], "...", *words[start + length :]]
    assert words_match(" ".join(pattern), " ".join(words))


@pytest.mark.parametrize(
    ("expected", "actual", "matches"),
    [
        ({"amount": 50}, {"amount": "50.00", "account": "1"}, True),
        ({"a": {"b": [1]}}, {"a": {"b": ["1"], "c": 2}}, True),
        ({"amount": None}, {}, False),
        ("04417723", "4417723", False),
        ([1], [1, 2], False),
        ({"a": 1}, "a", False),
    ],
)
def test_values(expected, actual, matches):
    assert value_matches(expected, actual) == matches
