"""An expression whose types cannot work is refused before any call."""

import pytest

from tests.authoring.checking import actions, assert_only, problems_in

ATTRIBUTES = """
<var name="day" type="date"/> <var name="hour" type="time"/> <var name="guests" type="number"/>
<var name="home" type="address"/> <var name="when" type="window"/> <var name="anything"/>
<var name="hidden" type="address" sensitive="true"/>
"""


@pytest.mark.parametrize(
    ("expression", "severity", "message"),
    [
        ("day + now.date", "error", "'+' cannot be used on a date and a date"),
        ("(now.date + 1) * 2", "error", "'*' cannot be used on a date and a number"),
        ("anything / hour", "error", "'/' cannot be used on a time"),
        ("home + 1", "error", "to join texts"),
        ("hour > 9", "error", "a time is written '09:30'"),
        ("now.time > '9:00'", "warning", "a time is written '09:30'"),
        ("day == hour", "warning", "a date is compared with a time"),
        ("weekday(hour)", "error", "weekday needs a date, not a time"),
        ("within(when, day)", "error", "within needs a date, not a window"),
        ("home.stret", "error", "did you mean 'street'"),
        ("hidden.street", "error", "is sensitive"),
    ],
)
def test_a_mistake_is_named(tmp_path, expression, severity, message):
    body = actions(f'<set name="anything" value="{expression}"/><!--!-->', ATTRIBUTES)
    assert_only(tmp_path, body, severity, message)


def test_what_can_work_passes(tmp_path):
    sound = (
        "day - now.date > guests and day + hour > (now.date + now.time) + 90",
        "within(day + 1, when) and when.start-date > now.date and home.number > 10",
        "anything + 1 > day and count([] + home + day) * 2",
    )
    sets = "".join(f'<set name="anything" value="{each}"/>' for each in sound)
    assert not problems_in(tmp_path, actions(sets, ATTRIBUTES))


def test_an_address_names_a_list_that_exists(tmp_path):
    declared = """<type name="street"><value>Elm Road</value></type>
    <var name="home" type="address" streets="streets"/><!--!-->"""
    assert_only(tmp_path, actions("", declared), "error", "did you mean 'street'")
