from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds import SdsError
from sds.store.endings import How
from sds.store.filters import CallFilter, moment
from tests.store.history import BALANCE, LOST, hold_calls

NOW = datetime(2027, 3, 10, 12, tzinfo=UTC)


def test_each_filter():
    log, ids = hold_calls()
    log.label(ids["odd"], 1, "Help")

    def found(**given):
        chosen = [each.call.id for each in log.read(*CallFilter(**given).conditions)]
        return " ".join(name for name, id_ in ids.items() if id_ in chosen)

    assert found() == found(application="Bank") == "owes odd waits"
    assert found(application="ban") == ""
    assert found(ids=(ids["odd"],)) == "odd"
    assert found(outcome="transfer") == found(route="card-desk") == "owes"
    assert (found(outcome="hangup"), found(outcome="unfinished")) == ("odd", "waits")
    assert found(call_type=BALANCE.lower()) == "owes waits"
    assert found(call_type=LOST) == "owes"
    assert found(call_type="Help") == "odd"  # by its label
    assert found(call_type="Not(Understood)") == "odd"  # an account number is understood
    assert found(heard="aardvark") == found(heard="%") == "odd"
    assert found(heard="utterance") == found(heard="' or 1=1 --") == found(heard="_") == ""
    assert (found(caller="555"), found(caller="0199")) == ("owes odd", "odd")
    assert (found(labelled=True), found(labelled=False)) == ("odd", "owes waits")
    assert found(since=moment("2020-03-02", NOW)) == "odd waits"
    assert found(before=moment("2020-03-02", NOW, end_of_day=True)) == "owes odd"
    assert found(heard="owe", caller="555") == "owes"
    assert found(ending=(How.ABANDONED, How.UNFINISHED)) == "odd waits"
    assert found(ending=(How.TRANSFERRED,), reason=LOST, channel="local") == "owes"
    assert found(task=BALANCE.upper(), task_ending=(How.DONE,)) == "owes"
    assert found(task=BALANCE, task_ending=(How.ABANDONED,)) == found(task="Request%") == ""
    assert found(question="container/ask (account)") == "owes"
    assert found(question="container/ask") == found(write_to_check=True) == ""
    assert found(asked_again="conversation/listen") == found(unserved=("any",)) == "odd"
    log.close()


@pytest.mark.parametrize(("age", "hours"), [("12h", 12), ("30d", 720), ("2 Weeks", 336)])
def test_an_age(age, hours):
    assert moment(age, NOW) == NOW - timedelta(hours=hours)


@pytest.mark.parametrize("text", ["30", "3m", "-1d", "", "2027-02-30", "9" * 30 + "d"])
def test_what_could_be_misread_is_refused(text):
    with pytest.raises(SdsError, match="is not a date such as"):
        moment(text, NOW)


@given(st.text() | st.from_regex(r"[0-9]{1,8}[hdw]|[0-9]{4}-[01][0-9]-[0-3][0-9]", fullmatch=True))
def test_any_text_is_a_moment_or_a_clear_error(text):
    try:
        found = moment(text, NOW, end_of_day=True)
    except SdsError:
        return
    assert found.tzinfo
