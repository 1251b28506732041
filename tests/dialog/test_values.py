from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds.authoring.loader import load_application
from sds.authoring.model.expressions import FUNCTIONS, parse_expression
from sds.authoring.model.network import BUILT_INS
from sds.dialog.atn.context import Context
from sds.dialog.atn.evaluation import Scope
from sds.dialog.atn.manager import AtnManager
from sds.dialog.atn.state import FlowError
from sds.dialog.atn.values import plain
from sds.events import Connect
from tests.callers import NOW

PHARMACY = load_application("pharmacy")
STATE, _ = AtnManager(PHARMACY).step(None, Connect("+15550123"), NOW)
ROWS = [{"name": "a", "price": 2}, {"name": "b", "price": "3.50"}]


def value(text):
    scope = Scope(Context(PHARMACY, STATE, NOW), 0, {"rows": ROWS})
    return plain(scope.value(parse_expression(text)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 + 2 * 3 - -1", 8),
        ("0.1 + 0.2", 0.3),
        ("'9.00' < '10.00'", True),
        ("'50.00' == 50", True),
        ("'007' == '7'", False),
        ("'Debit' == 'debit'", True),
        ("now.date < '2027-04-01' and now.weekday", "wednesday"),
        ("not 'no'", True),
        ("none or 'other'", "other"),
        ("patient.name", None),
        ("patient > 0", False),
        ("rows.name", ["a", "b"]),
        ("3.5 in rows.price", True),
        ("first(drop(rows, 1)).name", "b"),
        ("count(take(rows, 5) + 'c')", 3),
        ("either([1, 2, 3])", "1, 2 or 3"),
        ("missing(['card', 'code?'])", ["card"]),
        ("open('counter')", True),
        ("caller", "+15550123"),
        ("now.date + 22", "2027-04-01"),
        ("'2027-04-01' - now.date", 22),
        ("now.time - 45", "10:45"),
        ("'14:00:00' - now.time", 150),
        ("now.date + now.time + 24 * 60", "2027-03-11T11:30"),
        ("[date('2027-03-12 09:00'), time('2027-03-12T09:00:00')]", ["2027-03-12", "09:00"]),
        ("weekday(now.date + 1)", "thursday"),
        ("add-months('2027-01-31', 1)", "2027-02-28"),
        ("years-between('2009-03-11', now.date)", 17),
        ("within(now.date + '15:00', 'wed 15:00..17:00')", True),
        ("within('17:00', '15:00..17:00') or within(none, 'any')", False),
        ("contains('Elm Road', 'elm') and starts-with(caller, '+1')", True),
        ("ends-with(none, 'a') or length('abc')", 3),
        ("last(sorted(rows, -item.price)).name", "a"),
        ("sorted(['10', none, 9], item)", [9, "10", None]),
    ],
)
def test_expressions(text, expected):
    assert value(text) == expected


@given(*[st.decimals(0, 10**9, places=2)] * 2)
def test_money_adds_up_exactly(left, right):
    assert Decimal(str(value(f"'{left}' + '{right}'"))) == left + right


CALENDAR = ["now.date", "now.time", "'2027-02-30'", "'9999-12-31T23:00Z'", "'later 15:00..'"]
leaves = st.sampled_from(["0", "2.5", "'x'", "none", "true", "rows", "[]", *CALENDAR, *BUILT_INS])
expressions = st.recursive(
    leaves,
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*/<>"), inner)
        | st.builds("({} {} {})".format, inner, st.sampled_from(["in", "==", "or"]), inner)
        | st.builds("({}).name".format, inner)
        | st.builds(
            lambda name, *given: f"{name}({', '.join(given[: FUNCTIONS[name]])})",
            st.sampled_from(sorted(FUNCTIONS)),
            *[inner] * max(FUNCTIONS.values()),
        )
    ),
    max_leaves=6,
)


@given(expressions)
def test_any_expression_gives_the_same_value_twice_or_a_fault(text):
    try:
        first = value(text)
    except FlowError as fault:
        assert str(fault)
    else:
        assert value(text) == first
