import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds.authoring.checks.graphs import loops, reached
from tests.authoring.checking import actions, assert_only, dialog, problems_in

END = '<state name="end"><return/></state>'
SIZE = '<attribute name="size" type="number"/>'
SERVICE = '<service name="s" database="sqlite://">select 1</service>'


def loop(inside, way_out='<arc if="n > 3"><return/></arc>', others=""):
    state = f'<state name="a"><!--!-->\n{inside}{way_out}<arc to="a"/></state>'
    return dialog(f'<local name="n" value="0"/>\n{state}', others)


def other(inside, head=""):
    return f'<atn name="d">{head}<state name="a">{inside}<return/></state></atn>'


def pushing(inside, others=""):
    return actions(inside, others).replace('<atn name="main">', '<atn name="main"><!--!-->')


ERRORS = [
    ("dead end: state 'a' needs", dialog('<state name="a"><say>Hi</say></state><!--!-->')),
    ("asks, but has no <arc>", dialog('<state name="a"><ask>OK?</ask></state><!--!-->')),
    ("dead end: give this arc a 'to'", dialog('<state name="a">\n<arc/><!--!--></state>')),
    (
        'needs an arc with on="answer"',
        dialog(
            '<state name="a"><!--!--><ask for="size"/><arc on="No"><return/></arc></state>', SIZE
        ),
    ),
    (
        "'Yes' cannot happen here, since state 'a' has no <ask>",
        dialog(
            '<state name="a"><say>OK?</say>\n<arc on="Yes" to="end"/><!--!-->\n'
            f'<arc on="No" to="end"/></state>{END}'
        ),
    ),
    (
        "<ask> must be the last action",
        dialog(
            '<state name="a">\n<ask>OK?</ask><!--!-->\n<say>Hi</say>\n'
            '<arc on="Yes"><return/></arc></state>'
        ),
    ),
    ("state 'end' is already on line", dialog(f"{END}\n{END}<!--!-->")),
    ("'error' is taken by an <arc>", dialog(f'<handler on="error"/><!--!-->\n{END}')),
    ("from state 'a' the dialog loops and never listens", loop("<say>Hi</say>", "")),
    ("loops and never listens", loop('<set name="n" value="n + 1"/>', "")),
    ("nothing in the loop changes its guards", loop('<set name="m" value="n + 1"/>')),
    ("nothing in the loop changes its guards", loop('<return if="n"/>', "")),
    ("loops and never listens", loop('<push dialog="d"/>', "", other("<say>Hi</say>"))),
    ("dialog 'main' pushes itself without ever listening", pushing('<push dialog="main"/>')),
    ("pushes itself", pushing('<push dialog="main" if="caller"/>')),
    (
        "dialogs 'main' and 'd' push each other without ever listening",
        pushing('<push dialog="d"/>', other('<push dialog="main"/>')),
    ),
]

WARNINGS = [
    (
        "state 'lost' cannot be reached",
        dialog(f'{END}\n<state name="lost"><return/></state><!--!-->'),
    ),
    (
        "state 'b' cannot be reached, nor can 1 more after it",
        dialog(
            f'{END}\n<state name="c"><return/></state>\n'
            '<state name="b"><arc to="c"/></state><!--!-->'
        ),
    ),
    (
        "a dead end if no guard holds",
        dialog('<state name="a"><!--!-->\n<arc if="caller"><return/></arc></state>'),
    ),
    (
        "this arc is never taken",
        dialog(f'<state name="a"><arc to="end"/>\n<arc to="end"/><!--!--></state>{END}'),
    ),
    ("this never runs", actions("<hangup/>\n<say>Hi</say><!--!-->")),
    (
        "from state 'a' the dialog can never end",
        dialog('<state name="a"><!--!--><ask>OK?</ask><arc on="Yes" to="a"/></state>'),
    ),
]

SOUND = [
    loop('<set name="n" value="n + 1"/>'),
    loop('<invoke service="s" into="n"/>', others=SERVICE),
    loop('<invoke service="s"/>', '<arc on="empty"><return/></arc>', SERVICE),
    loop('<collect attributes="size"/>', '<arc if="size"><return/></arc>', SIZE),
    loop(
        '<push dialog="d"/>',
        '<arc if="v"><return/></arc>',
        '<var name="v"/>' + other('<set name="v" value="1"/>'),
    ),
    actions('<collect attributes="size"/><push dialog="main" if="size > 3"/>', SIZE),
    actions(
        '<push dialog="d"/>',
        other(
            '<push dialog="d" if="n"><with name="n" value="n - 1"/></push>',
            '<param name="n" default="3"/>',
        ),
    ),
]


@pytest.mark.parametrize(("message", "body"), ERRORS, ids=[message for message, _ in ERRORS])
def test_what_would_break_a_call_is_one_error(tmp_path, message, body):
    assert_only(tmp_path, body, "error", message)


@pytest.mark.parametrize(("message", "body"), WARNINGS, ids=[message for message, _ in WARNINGS])
def test_what_may_be_meant_is_one_warning(tmp_path, message, body):
    assert_only(tmp_path, body, "warning", message)


@pytest.mark.parametrize("body", SOUND, ids=range(len(SOUND)))
def test_a_loop_that_can_end_is_let_be(tmp_path, body):
    assert problems_in(tmp_path, body) == []


@given(st.lists(st.tuples(st.sampled_from("abcdef"), st.sampled_from("abcdef")), max_size=12))
def test_a_loop_is_all_that_lead_to_each_other(edges):
    graph = {name: [end for start, end in edges if start == name] for name in "abcdef"}
    after = {name: reached(graph, targets) for name, targets in graph.items()}
    groups = {tuple(b for b in graph if b in after[a] and a in after[b]) for a in graph}
    assert sorted(map(tuple, loops(graph))) == sorted(groups - {()})
