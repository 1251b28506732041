"""Two weeks of a small shop's calls, with a new version in the second. They are model-written."""

from datetime import datetime

import sds
from sds.events import ServiceResult
from tests.callers import APPLICATION, Caller

SINCE, UNTIL = "2027-03-08", "2027-03-14"
ORDER, BALANCE, LOST = "Request(Order)", "Request(Account_Balance)", "Report(Lost_Card)"
ORDERS, OWES = "I want to place an order", "what is my balance"
MARKUP = '<img src=x onerror="alert(1)"> zorblat'
ITEM = '<attribute name="item" type="digits" length="5" label="item number" confirm="never"/>'
BODY = """
  <thresholds spot-check="0"/>
  <service name="orders" python="orders.py:place" writes="true"/>
  <atn name="main">
    <state name="check">
      <ask>Shall I order item {item}?</ask>
      <arc on="Yes"><invoke service="orders"/><say>Ordered.</say><return/></arc>
      <arc on="No"><return as="cancelled"/></arc>
    </state>
  </atn>
"""
CALLS = [  # the day of March, what is said, and how the service answers
    (2, [OWES, "no thanks"], "ok"),
    (3, [ORDERS], "ok"),
    (4, ["operator", "I lost my card"], "ok"),
    (5, ["can you recommend a good film"], "ok"),
    (8, [OWES, "no thanks"], "ok"),
    (8, [ORDERS, "04417", "yes"], "ok"),
    (9, [ORDERS, "", "04417"], "ok"),
    (9, ["I lost my card"], "ok"),
    (10, [ORDERS, "04417", "yes"], "unknown"),
    (11, ["I'd like to book a flight"], "ok"),
    (12, ["I need to book a plane ticket to Denver"], "ok"),
    (12, ["can you recommend a good film", "what is a good movie to watch"], "ok"),
    (13, [MARKUP, OWES], "ok"),
    (14, [OWES], "ok"),
]
EDITED_ON = 11


def write_shop(folder, greeting="Hello."):
    body = f'{BODY}<prompt name="greeting">{greeting} How may I help you?</prompt>'
    options = 'time-zone="America/New_York"'
    text = APPLICATION.format(body=body, attributes=ITEM, order="", options=options)
    (folder / "app.xml").write_text(text, encoding="utf-8")
    (folder / "orders.py").write_text("def place(): ...")
    return sds.load(folder)


def hold_calls(folder):
    """Gives the agent, as it is after the edit."""
    first, second = write_shop(folder), write_shop(folder, "Welcome.")
    for number, (day, said, status) in enumerate(CALLS):
        agent, now = first if day < EDITED_ON else second, datetime(2027, 3, day, 22, number)
        caller = Caller(agent, {"orders": ServiceResult(status)}, now=now)
        caller.says(*said)
        caller.call.hang_up()
    return second
