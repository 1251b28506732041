import json
import pickle
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds.authoring.loader import load_application
from sds.dialog.atn.manager import AtnManager
from sds.events import (
    Connect,
    Hangup,
    Interpretation,
    Invoke,
    Listen,
    Request,
    Say,
    ServiceResult,
    Silence,
    Transfer,
)
from tests.callers import NOW, main

BANK = load_application("bank")
SERVICE = '<service name="stock" python="stock.py:count"/>'
APOLOGY = "Sorry, something went wrong. Please hold while I transfer you."


def turn(name, score, account):
    requests = (Request(name, score),) if BANK.call_types[name].is_request else ()
    return Interpretation("...", name, score, values=account, requests=requests)


turns = st.just(Silence()) | st.builds(
    turn,
    st.sampled_from(sorted(BANK.call_types)),
    st.sampled_from([0.1, 0.5, 0.9]),
    st.sampled_from([{}, {"account": "04417723"}]),
)
results = st.sampled_from(
    [ServiceResult("ok", {"balance": 5, "due_day": 1})]
    + [ServiceResult(status) for status in ("empty", "error", "unknown")]
)


@given(st.data())
def test_a_step_is_pure_saveable_and_never_leaves_the_caller_in_silence(data):
    state, event = None, Connect()
    for _ in range(25):
        saved = pickle.dumps(state)
        after, actions = AtnManager(BANK).step(state, event, NOW)
        assert pickle.loads(saved) == state
        assert AtnManager(BANK).step(pickle.loads(saved), event, NOW) == (after, actions)
        assert json.dumps(asdict(after), default=str)
        assert isinstance(actions[-1], Listen | Invoke | Transfer | Hangup)
        if isinstance(actions[-1], Listen):
            assert any(isinstance(action, Say) for action in actions)
        if isinstance(actions[-1], Transfer | Hangup):
            break
        state, event = after, data.draw(results if isinstance(actions[-1], Invoke) else turns)


def test_a_call_that_gets_nowhere_is_handed_off(dial):
    caller = dial()
    for _ in range(20):
        if not caller.call.is_over:
            caller.says("say that again")
    assert caller.last.route == "agent"


def test_a_handler_reruns_no_action(dial):
    body = f"""{SERVICE}<atn name="main"><state name="offer">
        <invoke service="stock" into="left"/><ask>We have {{left}}. Buy?</ask>
        <arc on="Yes No"><return/></arc></state></atn>"""
    caller = dial(body, results={"stock": 3})
    caller.orders()
    assert caller.says("help", "", "thank you").endswith("We have 3. Buy?")
    assert len(caller.invoked) == 1


def test_only_inherited_handlers_serve_the_dialogs_above(dial):
    body = """<atn name="main">
        <handler on="Help"><say>Own help.</say></handler>
        <handler on="Thanks" inherit="true"><say>Inherited.</say></handler>
        <state name="outer"><push dialog="inner"/><arc on="cancelled"><return/></arc>
          <arc><return/></arc></state></atn>
      <atn name="inner"><state name="ask">
        <ask>Sure?</ask><arc on="Yes"><return/></arc></state></atn>"""
    caller = dial(body)
    caller.orders()
    assert caller.says("thank you so much") == "Inherited. Sure?"
    assert "Own help" not in caller.says("help")


@pytest.mark.parametrize(
    ("ending", "reply"),
    [
        ('<return value="7"/>', "Got 7."),
        ('<return as="cancelled"/>', "OK, let's leave that."),
        ('<return as="failed"/>', "Sorry, I can't do that right now."),
    ],
)
def test_only_done_goes_on_after_a_push(dial, ending, reply):
    inner = f'<atn name="inner"><state name="end">{ending}</state></atn>'
    caller = dial(inner + main('<push dialog="inner" into="got"/><say>Got {got}.</say>'))
    assert caller.orders().startswith(reply)


def test_locals_are_a_dialogs_own_and_vars_are_shared(dial):
    body = """<var name="total" value="1"/>
      <atn name="add"><param name="more" default="10"/><state name="sum">
        <set name="mine" value="99"/><set name="total" value="total + more"/>
        <return/></state></atn>"""
    actions = """<set name="mine" value="5"/><push dialog="add"/>
      <push dialog="add"><with name="more" value="mine"/></push><say>{mine} and {total}.</say>
      <clear name="total"/><say if="not known(total)">Cleared.</say>"""
    assert dial(body + main(actions)).orders().startswith("5 and 16. Cleared.")


@pytest.mark.parametrize(
    ("status", "arcs", "reply"),
    [
        ("empty", "", "Went on."),
        ("empty", '<arc on="empty"><say>Caught.</say><return/></arc>', "Caught."),
        ("error", "", "Sorry, I can't do that right now."),
        ("error", '<arc on="error"><say>Caught.</say><return/></arc>', "Caught."),
        ("unknown", "", "Sorry, I can't tell whether that went through."),
        ("unknown", '<arc on="error"><return/></arc>', "Sorry, I can't tell"),
        ("unknown", '<arc on="failed"><say>Caught.</say><return/></arc>', "Caught."),
    ],
)
def test_how_an_invoke_ends(dial, status, arcs, reply):
    body = f"""{SERVICE}<atn name="main"><state name="ask"><invoke service="stock"/>
        {arcs}<arc><say>Went on.</say><return/></arc></state></atn>"""
    assert dial(body, results={"stock": ServiceResult(status)}).orders().startswith(reply)


@pytest.mark.parametrize(
    ("actions", "fault"),
    [
        ('<set name="x" value="none"/><say>{x}</say>', "is not set"),
        ("<say>{'soon':date}</say>", "cannot be said as date"),
        ('<set name="x" value="1 / 0"/>', "division by zero"),
        ("""<set name="x" value="'main'"/><push dialog="{x}"/>""", "nested more than"),
        ("""<set name="x" value="'nowhere'"/><push dialog="{x}"/>""", "no dialog 'nowhere'"),
    ],
)
def test_a_fault_ends_in_an_apology_and_a_hand_off(dial, actions, fault):
    caller = dial(main(actions))
    assert caller.orders() == APOLOGY
    assert caller.last.route == "agent"
    assert "app.xml:" in caller.last.fault
    assert fault in caller.last.fault


def test_a_loop_through_a_service_is_capped(dial):
    body = f"""{SERVICE}<atn name="main"><state name="poll"><invoke service="stock" into="left"/>
        <arc if="left" to="poll"/><arc><return/></arc></state></atn>"""
    caller = dial(body, results={"stock": 1})
    assert caller.orders() == APOLOGY
    assert len(caller.invoked) == 50
