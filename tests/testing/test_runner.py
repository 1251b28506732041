import re
from pathlib import Path

import pytest

from sds.agent import Agent
from sds.authoring.loader import load_application
from sds.support import paths
from sds.testing.coverage import Coverage
from sds.testing.parser import conversation_files, parse_conversation, read_conversation
from sds.testing.runner import Runner, through_speech

BUNDLED = sorted(path.parent.name for path in paths.bundled("dialogs").glob("*/app.xml"))
BALANCE = 'stub accounts: {"balance": 5}\ncaller: what do I owe\nkeys: 04417723#\n'
CARD = """
<pronounce word="Acme">ack me</pronounce>
<atn name="order">
  <state name="pay">
    <collect attributes="card"/>
    <invoke service="stock"/>
    <say>Acme has {card}.</say>
    <return/>
  </state>
</atn>"""


def run(application, text):
    return Runner(Agent(application).pipeline).run(
        parse_conversation(text, application, "call.txt")
    )


@pytest.mark.parametrize("name", BUNDLED)
def test_every_bundled_conversation_passes(name):
    application = load_application(name)
    runner, files = Runner(Agent(application).pipeline), conversation_files(application)
    failures = [runner.run(read_conversation(file, application)).failure for file in files]
    assert files
    assert [failure for failure in failures if failure] == []


def test_the_manuals_conversations_pass(bank):
    manual = (Path(__file__).parents[2] / "docs/guides/testing.md").read_text("utf-8")
    first, second = re.findall(r"```text\n(.*?)```", manual, re.S)
    assert run(bank, first).failure is None
    assert run(bank, second).failure is None


def test_the_banks_conversations_take_every_arc_and_touch_nothing(bank, home):
    runner, coverage = Runner(Agent(bank).pipeline), Coverage(bank)
    for file in conversation_files(bank):
        for turn in runner.run(read_conversation(file, bank)).turns:
            coverage.add(turn.trace)
    assert coverage.total > 10
    assert coverage.missed == []
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("line", "actual"),
    [
        ("system: You owe six dollars. ...", "You owe five dollars. Would you like to pay it now?"),
        ('invoked accounts: {"account": "4417723"}', 'accounts: {"account": "04417723"}'),
        ("invoked payments", 'accounts: {"account": "04417723"}'),
        ("attribute account: 12345678", "04417723"),
        ("attribute amount: 5", "no value"),
        ("transfer: agent", "the call goes on"),
        ("hangup", "the call goes on"),
        ("ended", "the call goes on"),
    ],
)
def test_a_check_fails_at_its_line(bank, line, actual):
    result = run(bank, f"{BALANCE}{line}\ncaller: no")
    assert (result.failure.source.line, result.failure.actual) == (4, actual)
    assert len(result.turns) == 3


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("caller: what do I owe\nkeys: 04417723#", 2, "service 'accounts' has no stub"),
        ("keys: 0\ntransfer: agent\ncaller: hello", 3, "already ended (transfer: agent)"),
        ("keys: 0\ntransfer: disputes", 2, "did not end so"),
        ("keys: 0\nhangup", 2, "did not end so"),
        (BALANCE.replace("5", '"plenty"'), 3, "fault: "),
    ],
)
def test_a_call_that_goes_wrong(bank, text, line, message):
    failure = run(bank, text).failure
    assert failure.source.line == line
    assert message in failure.message


def test_secrets_are_checked_in_full_but_never_shown(shop):
    application = shop(CARD)
    call = "stub stock: true\ncaller: I want to place an order\nkeys: 4111111111111111#\n"
    right = "system: Acme has ending in one one one one. ...\n"
    right += 'invoked stock: {"card": "4111111111111111"}'
    assert run(application, f"{call}{right}\nattribute card: 4111111111111111").failure is None

    for wrong in ("system: Acme has five ...", 'invoked stock: {"card": 5}', "attribute card: 5"):
        result = run(application, call + wrong)
        assert "[secret-" in result.failure.actual
        assert "41111" not in repr(result)
        assert "one one" not in repr(result)


def test_arcs_on_one_line_count_apart_and_a_trees_count_by_element(shop):
    application = shop("""
<attribute name="gift" type="yes-no"/>
<atn name="order"><state name="ask"><ask>Sure?</ask>
  <arc on="Yes"><push dialog="wrap"/><return/></arc><arc on="No"><return/></arc>
</state></atn>
<tree name="wrap">
  <branch for="gift">
    <case is="yes"><say>Wrapped.</say></case>
    <case is="no"><say>Plain.</say></case>
  </branch>
</tree>""")
    coverage = Coverage(application)
    for turn in run(application, "caller: I want to place an order\nkeys: 1\nkeys: 1").turns:
        coverage.add(turn.trace)
    missed = [(source.line, arc) for source, arc in coverage.missed]
    assert missed == [(11, "order/ask on No"), (16, "wrap")]
    assert (coverage.taken, coverage.total) == (3, 5)


def test_through_the_voice_and_the_recogniser(bank):
    text = BALANCE.replace("keys: 04417723#", "caller: My account number is 12345678.")
    call = parse_conversation(text + "system: You owe five dollars. ...", bank)
    pipeline = Agent(bank).pipeline
    result = Runner(pipeline).run(call, through_speech(pipeline, None))
    assert result.failure is None
    assert result.turns[1].heard != call.exchanges[1].given  # the recogniser spells its own way
