import pytest

from sds.authoring.diagnostics import InvalidApplication

RULES = """
<type name="meals"><value>breakfast</value><value>lunch</value><value>dinner</value></type>
<service name="free" python="tables.py:free" takes="day"/>
<service name="book" python="tables.py:book" takes="day meal"/>
<rules name="main">
  <attribute name="day" type="date" when="future"/>
  <attribute name="meal" type="meals"/>
  <rule gives="free" needs="day"><invoke service="free" into="free"/></rule>
  <constraint holds="free" relax="day">We are shut.</constraint>
  <constraint holds="meal in free" relax="meal day" among="free">That is full.</constraint>
  <goal needs="day free meal"><invoke service="book"/><say>Booked.</say></goal>
</rules>"""
FREE = {"2027-03-11": ["lunch", "dinner"], "2027-03-12": ["breakfast", "lunch"]}


@pytest.fixture
def diner(dial):
    caller = dial(RULES, results={"free": lambda day: FREE.get(day), "book": True})
    assert caller.orders() == "What is the day?"
    return caller


def bookings(caller):
    return [arguments for service, arguments in caller.invoked if service == "book"]


def test_only_what_is_missing_is_asked_and_each_fact_is_worked_out_once(diner):
    assert diner.says("Thursday") == "What is the meal?"
    assert diner.says("lunch").endswith("Is that right?")
    assert not bookings(diner)
    assert diner.says("yes").startswith("Booked.")
    assert [service for service, _ in diner.invoked] == ["free", "book"]


def test_a_clash_is_raised_before_anything_more_is_asked(diner):
    assert diner.says("Sunday") == "We are shut. What is the day?"


def test_a_clash_offers_the_alternatives(diner):
    assert diner.says("breakfast on Thursday") == "That is full. Would you like lunch or dinner?"
    diner.says("the second one", "yes")
    assert bookings(diner) == [{"day": "2027-03-11", "meal": "dinner"}]


def test_when_no_alternative_suits_the_rest_is_relaxed(diner):
    assert diner.says("breakfast on Thursday", "neither") == "What is the day?"


def test_the_caller_may_change_something_else_instead(diner):
    assert diner.says("breakfast on Thursday", "how about Friday") == "What is the meal?"
    assert diner.last.attributes == {"day": "2027-03-12"}


def test_a_correction_is_checked_against_the_constraints_again(diner):
    assert diner.says("dinner on Thursday", "yes, but on Friday").startswith("That is full.")
    assert not bookings(diner)


def test_rules_that_need_each_other_are_refused(build):
    rules = """<rules name="main"><rule gives="a" needs="b"/><rule gives="b" needs="a"/>
               <goal needs="a"/></rules>"""
    with pytest.raises(InvalidApplication, match="rules need each other: a, b"):
        build(rules)
