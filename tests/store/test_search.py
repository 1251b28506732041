import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sds
from sds.store.filters import CallFilter
from sds.store.search import search_pattern, words_pattern
from tests.callers import Caller


@pytest.mark.parametrize("database", ["home", "postgres"])
def test_words_and_numbers_are_found_however_they_are_written(database, request):
    request.getfixturevalue(database)
    agent = sds.load("bank")
    cafe, owes = Caller(agent, caller="+1 (555) 0123"), Caller(agent)
    cafe.says("I can\u2019t pay at the  CAFÉ", unicodedata.normalize("NFD", "it's José's"))
    owes.says("what do I owe", "zero four four one seven seven two three")

    def found(text):
        return [each.call.id for each in agent.log.read(*CallFilter(search=text).conditions)]

    for text in ("can't ", " the cafe", "café", "JOSE\u2019S", "555-0123", cafe.call.id[:8]):
        assert found(text) == [cafe.call.id], text
    assert found("0441 7723") == found(owes.call.id.upper()) == [owes.call.id]
    assert found("c.f") == found("(") == found("\\") == found("[a") == found("aeiou" * 40) == []


def test_the_digits_of_a_secrets_token_are_no_number():
    assert not re.search(search_pattern("1234"), "it is [secret-ab1234cd]")


@given(st.text(st.characters(max_codepoint=0x17F) | st.sampled_from("Яя日\u2019")))
def test_any_words_find_themselves(text):
    assert re.search(words_pattern(text), text)
