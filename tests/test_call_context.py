"""Calls that start at a dialog, with values: live, in the log, in replay and in tests."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds.authoring.diagnostics import InvalidApplication
from sds.authoring.loader import load_application
from sds.errors import SdsError
from sds.evaluation.replay import replay
from sds.events import CallContext, ServiceResult
from sds.store.export import from_line, to_line
from sds.testing.conversation import Conversation, Exchange
from sds.testing.explorer import Explorer
from sds.testing.from_log import CallConverter
from sds.testing.parser import InvalidConversation, parse_conversation
from sds.testing.runner import Runner
from sds.testing.writer import write_conversation
from tests.callers import DONE, Caller, main
from tests.cli.in_process import sds as run_sds
from tests.test_docs import blocks

PAGE = "docs/guides/reminders.md"
REMINDER = blocks(PAGE, "xml")[0][1]
VISIT = {"booking": "4417", "day": "2027-03-12"}
CONFIRMS = {"confirm-visit": True}


@pytest.fixture
def clinic(build):
    return build(DONE + REMINDER + '<var name="pin" type="pin"/><var name="notes"/>')


def remind(agent, results=CONFIRMS, answered_by="person", **variables):
    return Caller(
        agent, results, dialog="reminder", variables=VISIT | variables, answered_by=answered_by
    )


def test_a_reminder_leads_and_then_the_call_goes_on_as_any_other(clinic):
    caller = remind(clinic)
    assert caller.greeting == "This is Harbor Dental. Can you still come on Friday, March twelfth?"
    assert caller.says("yes").startswith("See you then. Is there anything else")
    assert caller.invoked == [("confirm-visit", {"booking": "4417"})]
    assert "Ordered." in caller.orders()
    assert caller.says("no thanks") == "Thanks for your time. Goodbye."


def test_another_request_is_served_in_the_middle_of_it(clinic):
    caller = remind(clinic)
    assert caller.says("what is my balance").endswith(f"You owe nothing. {caller.greeting}")


def test_a_write_in_doubt_is_not_called_a_failure(clinic):
    caller = remind(clinic, {"confirm-visit": ServiceResult("unknown")})
    assert "can't tell whether" in caller.says("yes") and caller.last.route == "agent"


def test_a_machine_gets_the_message_and_no_question(clinic, build):
    caller = remind(clinic, answered_by="machine")
    assert caller.greeting.endswith("Friday, March twelfth. Please call us back.")
    assert caller.last.outcome == "hangup"
    assert not any(each.interruptible for each in caller.call.speech)
    plain = Caller(build(), answered_by="machine")
    assert plain.greeting.startswith("Sorry we missed you.") and plain.call.is_over


def test_a_call_types_dialog_asks_only_for_what_was_not_given(build):
    attributes = "".join(
        f'<attribute name="{name}" type="number" confirm="never"><ask>{name}?</ask></attribute>'
        for name in ("figs", "limes")
    )
    agent = build(main("<say>{figs} and {limes}.</say>"), attributes)
    caller = Caller(agent, dialog="main", variables={"figs": 3})
    assert caller.greeting == "limes?"
    assert caller.says("five").startswith("three and five.")
    assert [each.call_type for each in caller.last.endings] == ["Request(Order)"]
    with pytest.raises(SdsError, match="'figs' belongs to a task"):
        agent.call(variables={"figs": 3})


def test_variables_alone_leave_the_greeting(build):
    body = '<var name="shop" value="1"/><prompt name="greeting">Shop {shop}. Yes?</prompt>'
    assert Caller(build(DONE + body), variables={"shop": "North"}).greeting == "Shop North. Yes?"


def test_a_bad_context_is_refused_before_anything_is_logged(clinic):
    for options, cause in [
        ({"dialog": "remindr"}, "did you mean 'reminder'"),
        ({"dialog": "operator"}, "no dialog 'operator'"),
        (
            {"dialog": "reminder", "variables": {"day": "2027-03-12"}},
            "needs the variable 'booking'",
        ),
        ({"variables": {"most-misses": 99}}, "no variable 'most-misses'"),
        ({"variables": {"day": "soonish"}}, "^'day' is not of the type date$"),
        ({"variables": {"notes": float("nan")}}, "as in JSON"),
        ({"variables": {"notes": "x" * 30_000}}, "20,000 characters"),
        ({"answered_by": "dog"}, "'person' or a 'machine'"),
    ]:
        with pytest.raises(SdsError, match=cause):
            clinic.call(**options)
    assert clinic.log.count() == 0


def test_an_entry_is_checked(build):
    with pytest.raises(InvalidApplication, match=r"(?s)dialog 'mian'.*variable 'nobody'"):
        build(DONE + '<entry dialog="mian" needs="nobody"/>')


def test_it_is_logged_without_secrets_replayed_and_saved_as_a_test(clinic, tmp_path):
    caller = remind(clinic, pin="4821", notes={"password": "walnut", "room": 4})
    caller.says("yes", "no thanks")
    remind(clinic, answered_by="machine")
    logged = clinic.log.find(caller.call.id)
    assert VISIT.items() < logged.call.context.variables.items()
    assert '"4821"' not in to_line(logged) and "walnut" not in to_line(logged)
    assert from_line(to_line(logged)) == logged
    assert "dialog: reminder" in run_sds("calls", "show", caller.call.id).stdout

    flow = replay(tmp_path).flow
    assert (flow.groups, flow.same) == ([], 2)

    test = CallConverter(clinic.pipeline).test_of(logged)
    assert not test.departures and "dialog: reminder\nanswered-by: person\n" in test.text
    conversation = parse_conversation(test.text, clinic.application)
    assert Runner(clinic.pipeline).run(conversation).failure is None


def test_the_pages_test_conversation_passes_and_is_explored(clinic, tmp_path):
    conversation = parse_conversation(blocks(PAGE, "text")[0][1], clinic.application)
    assert Runner(clinic.pipeline).run(conversation).failure is None
    explorer = Explorer(clinic.pipeline, [conversation])
    explorer.explore(15)
    assert not explorer.findings
    assert "'reminder'" not in run_sds("check", tmp_path).stdout


def test_a_test_conversation_names_the_line_of_a_bad_value(clinic):
    text = "dialog: reminder\nvariable booking: 1\nvariable day: soon\nsystem: ..."
    with pytest.raises(InvalidConversation, match=r"t.txt:3: error: 'day' is not"):
        parse_conversation(text, clinic.application, "t.txt")


def test_any_value_survives_being_written_as_a_test(clinic, tmp_path):
    application = load_application(tmp_path)
    leaves = st.booleans() | st.integers() | st.text() | st.sampled_from(["007", "1.50", "true"])

    @settings(max_examples=100, derandomize=True, deadline=None)
    @given(leaves | st.lists(leaves, max_size=3))
    def check(value):
        call = replace(Conversation((Exchange(None),)), context=CallContext(None, {"notes": value}))
        text = "\n".join(write_conversation(call, []))
        assert parse_conversation(text, application).context == call.context

    check()
