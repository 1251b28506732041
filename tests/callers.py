"""Hold calls with small applications that share their call-types, and so their classifier."""

from datetime import datetime

import pytest

import sds
from sds.events import Interpretation, Keys, Request, ServiceResult

NOW = datetime(2027, 3, 10, 11, 30)  # a Wednesday

APPLICATION = """<application name="shop" {options}>
  <call-type name="Request(Order)" topic="an order" dialog="main" {order}>
    <example>I want to place an order</example>
    <example>I'd like to order something</example>
    {attributes}
  </call-type>
  <call-type name="Request(Account_Balance)" from="billing" dialog="balance"/>
  <call-type name="Report(Lost_Card)" topic="a lost card" route="card-desk">
    <example>I can't find my debit card</example>
    <rule>(lost | stolen) * card</rule>
  </call-type>
  <call-type name="Ask(Bill)" from="billing"/>
  <atn name="balance"><state name="tell"><say>You owe nothing.</say><return/></state></atn>
  {body}
</application>"""

DONE = '<atn name="main"><state name="only"><say>Ordered.</say><return/></state></atn>'


def main(*actions):
    """A dialog of one state, which does these things and returns."""
    return f'<atn name="main"><state name="only">{"".join(actions)}<return/></state></atn>'


class Answered:
    def __init__(self, result):
        self._result = result

    def is_over(self, within):
        return True

    def result(self):
        return self._result


class Caller:
    def __init__(self, agent, results=None, **options):
        self.invoked = []
        self._results = results
        if results is not None:
            options["services"] = self._serve
        self.call = agent.call(**{"now": NOW} | options)
        self.greeting = self.call.start().say

    @property
    def last(self):
        return self.call.turns[-1]

    def says(self, *turns):
        """The reply to the last of the turns."""
        return [self.call.respond(turn).say for turn in turns][-1]

    def presses(self, keys):
        return self.says(Keys(keys))

    def orders(self):
        """The reply, less the topic that every task opens with."""
        return self.says("I want to place an order").removeprefix("OK, an order. ")

    def seems_to_mean(self, call_type, score, rival=None):
        """A turn with a score that no wording could be relied on to get."""
        is_request = "(" in call_type and call_type != "Request(Agent)"
        requests = (Request(call_type, score),) if is_request else ()
        rival = Request(rival, score) if rival else None
        return self.says(Interpretation("...", call_type, score, requests=requests, rival=rival))

    def _serve(self, service, arguments, key):
        self.invoked.append((service.name, dict(arguments)))
        result = self._results[service.name]
        result = result(**arguments) if callable(result) else result
        if not isinstance(result, ServiceResult):
            result = ServiceResult("ok" if result else "empty", result)
        return Answered(result)


@pytest.fixture
def build(tmp_path):
    def build(body=DONE, attributes="", order="", options=""):
        text = APPLICATION.format(body=body, attributes=attributes, order=order, options=options)
        (tmp_path / "app.xml").write_text(text, encoding="utf-8")
        return sds.load(tmp_path)

    return build


@pytest.fixture
def dial(build):
    def dial(body=DONE, attributes="", order="", options="", **call):
        return Caller(build(body, attributes, order, options), **call)

    return dial
