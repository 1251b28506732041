"""What the loop does for any dialog manager, and what an author can change of it in XML."""

from datetime import timedelta

import pytest

from sds.authoring.diagnostics import InvalidApplication
from sds.authoring.loader import load_application
from sds.dialog import loop
from sds.dialog.manager import View
from sds.events import Connect, Expectation, Keys, Listen, ServiceResult, Silence, Transfer
from tests.callers import NOW, Answered, Caller, main
from tests.faults.shop import APOLOGY, ORDER
from tests.test_call import Line


def managed_by(monkeypatch, step):
    class Manager:
        def view(self, state):
            return View()

    Manager.step = staticmethod(step)
    monkeypatch.setattr(loop, "load_manager", lambda application: Manager())


def test_a_call_that_goes_on_too_long_is_handed_off():
    bank = loop.CallLoop(load_application("bank"))
    late = bank.take(bank.take(loop.Reply(), Connect(), NOW), Silence(), NOW + timedelta(hours=3))
    assert late.is_stalled and late.first(Transfer) == Transfer("agent")


@pytest.mark.parametrize("mistake", [lambda: (None, []), lambda: 1 / 0], ids=["mute", "crash"])
def test_any_managers_fault_ends_in_an_apology_and_a_hand_off(dial, monkeypatch, mistake):
    question = Listen("only", Expectation(), 5)
    managed_by(monkeypatch, lambda state, *_: mistake() if state else ("begun", [question]))
    caller = dial()
    assert caller.orders().startswith(APOLOGY)
    assert caller.last.route == "agent" and caller.last.fault


@pytest.mark.parametrize(
    ("status", "told"), [("ok", "That went through"), ("unknown", "can't tell whether")]
)
def test_a_fault_after_a_write_does_not_hide_it(dial, status, told):
    body = """<service name="buy" python="a.py:b" writes="true"/>
      <atn name="main"><state name="buy"><invoke service="buy" into="row"/>
        <arc on="failed"><say>{1 / 0}</say><return/></arc>
        <arc><say>Your receipt is {row.receipt}.</say><return/></arc></state></atn>"""
    caller = dial(body, results={"buy": ServiceResult(status, {"other": 1})})
    assert told in caller.orders() and caller.last.route == "agent"


@pytest.mark.parametrize(("after", "is_said"), [("2", True), ("none", False)])
def test_one_moment_is_the_authors_to_time(build, after, is_said):
    waits = []

    class Slow(Answered):
        def is_over(self, within):
            waits.append(within)
            return False

    body = f'<var name="one-moment-after" value="{after}"/><service name="s" python="a.py:b"/>'
    agent, line = build(body + main('<invoke service="s"/>')), Line(ORDER)
    agent.call(services=lambda *_: Slow(ServiceResult("ok", 1))).run(line)
    assert ("One moment, please." in " ".join(line.spoken), waits) == (is_said, [2] * is_said)


def test_the_key_for_a_person_can_be_moved_and_a_request_can_have_one(build):
    agent = build(main() + '<call-type name="Request(Agent)" key="9"/>', order='key="0"')
    for key, route in (("9", "agent"), ("0", None)):
        caller = Caller(agent)
        caller.says(Keys(key))
        assert caller.last.route == route
    assert caller.last.call_type == "Request(Order)"
    with pytest.raises(InvalidApplication, match=r"app.xml:\d+.*has the key 0 too"):
        build(order='key="0"')


def test_a_call_type_of_the_authors_can_have_a_role(dial):
    body = """<call-type name="Supervisor" role="agent"><example>get me the duty manager</example>
        <rule>duty manager</rule></call-type>
      <atn name="main"><handler on="Supervisor"><transfer route="boss"/></handler>
        <state name="ask"><ask>Buy?</ask><arc on="Yes No"><return/></arc></state></atn>"""
    caller = dial(body)
    caller.says(ORDER, "no, get me the duty manager")
    assert caller.last.route == "boss"
