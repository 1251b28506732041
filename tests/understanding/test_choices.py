from functools import cache

import pytest

import sds
from sds.events import Expectation, Hypothesis, Utterance
from tests.attributes.caller import US, table

DAYS = ["Monday, March fifteenth", "Tuesday, March second", "Thursday, March twenty fifth"]
TIMES = ["nine a.m.", "nine thirty a.m.", "two oh five p.m.", "one p.m."]
DRUGS = ["lisinopril ten milligrams", "metformin", "a lost card"]


@cache
def understander():
    return sds.load("bank").understander


def heard_choice(hypotheses, labels, least=0.3):
    question = Expectation(choices=tuple(labels), words=f"Would you like {' or '.join(labels)}?")
    heard = understander().understand(Utterance(hypotheses), question, US)
    return heard.choice if heard.choice_score >= least else None


def choose(text, labels):
    choice = heard_choice((Hypothesis(text),), labels)
    return None if choice is None else str(choice)


@pytest.mark.parametrize(
    ("text", "choice"),
    table("""
    Monday => 0
    the 15th => 0
    Mar. 25 => 2
    I'll take the Thursday one => 2
    the second => 1
    the first one => 0
    the last => 2
    number two => 1
    option 3 please => 2
    one => 0
    the middle one => 1
    not Monday, Thursday => 2
    not monday thursday => 2
    Monday, no sorry, Tuesday => 1
    Monday doesn't work, Tuesday => 1
    neither => none
    none of those => none
    neither Monday nor Tuesday nor Thursday => none
    neither Monday nor Tuesday =>
    March =>
    Monday the 22nd =>
    Friday =>
    Monday or Tuesday =>
    not Monday =>
    the fourth one =>
    that one =>
    wait a second =>
    one moment =>
    no =>
    is the shop open late on Monday =>
"""),
)
def test_days(text, choice):
    assert choose(text, DAYS) == choice


@pytest.mark.parametrize(
    ("text", "choice"),
    table("""
    9:30 => 1
    930 => 1
    nine thirty a m => 1
    half past nine => 1
    nine o'clock => 0
    9:00 AM => 0
    2:05 p.m. => 2
    one => 3
    one o'clock => 3
    the first one => 0
    the first => 0
    nine p.m. =>
    nine forty five =>
    the morning one =>
"""),
)
def test_times(text, choice):
    assert choose(text, TIMES) == choice


@pytest.mark.parametrize(
    ("text", "choice"),
    table("""
    the lysinopril => 0
    met forman => 1
    I lost my card => 2
    the last one => 2
    lisinopril twenty milligrams =>
    operator =>
"""),
)
def test_labels_by_part_and_by_sound(text, choice):
    assert choose(text, DRUGS) == choice


def test_a_place_that_is_also_another_label_is_unclear():
    assert heard_choice((Hypothesis("the second"),), ["March second", "March ninth"], 0.7) is None
    assert choose("the second one", ["March second", "March ninth"]) == "1"


def test_a_likely_lower_hypothesis_is_used():
    assert heard_choice((Hypothesis("money", 0.5), Hypothesis("Monday", 0.4)), DAYS) == 0
    assert heard_choice((Hypothesis("money", 0.9), Hypothesis("Monday", 0.01)), DAYS) is None
