from datetime import UTC, datetime

import pytest

from sds.events import Transfer
from tests.callers import main

LINE = """
  <hours name="desk">
    <open days="mon-fri" from="09:00" to="17:00"/>
    <open days="sat" from="22:00" to="02:00"/>
    <closed date="12-24"/>
  </hours>
  <var name="tier" value="'gold'"/>
  <route name="sales" destination="101" hours="desk" fallback="mailbox" carry="tier caller">
    Sales is closed.
  </route>
  <route name="mailbox" destination="199"/>"""
TO_SALES = LINE + main('<transfer route="sales">Connecting.</transfer>')


def test_a_transfer_carries_its_reason_and_the_chosen_variables(dial):
    caller = dial(TO_SALES, caller="+15550123")
    assert caller.orders() == "Connecting."
    variables = {"tier": "gold", "caller": "+15550123"}
    assert caller.last.transfer == Transfer("sales", "101", "Request(Order)", variables)


@pytest.mark.parametrize(
    ("now", "route"),
    [
        ("2027-03-10T09:00", "sales"),
        ("2027-03-10T17:00", "mailbox"),
        ("2027-03-14T01:30", "sales"),  # Saturday night
        ("2027-12-24T11:00", "mailbox"),
    ],
)
def test_a_closed_route_falls_back(dial, now, route):
    caller = dial(TO_SALES, now=datetime.fromisoformat(now))
    assert ("Sales is closed." in caller.orders()) == (route == "mailbox")
    assert caller.last.route == route


def test_hours_are_in_the_applications_time_zone(dial):
    noon_in_tokyo = datetime(2027, 3, 10, 3, 0, tzinfo=UTC)
    caller = dial(TO_SALES, options='time-zone="Asia/Tokyo"', now=noon_in_tokyo)
    caller.orders()
    assert caller.last.route == "sales"


def test_with_nobody_to_take_it_the_call_goes_on(dial):
    caller = dial(LINE + '<route name="agent" hours="desk"/>' + main(), now=datetime(2027, 3, 8))
    assert caller.presses("0") == "Nobody is here to take your call right now. How may I help you?"
    assert caller.says(*["the purple kettle sings"] * 4).endswith("Please call back later.")
    assert caller.last.outcome == "hangup"
