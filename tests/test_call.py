import runpy
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import sds
from sds.channels.text import TextLines
from sds.events import Hypothesis, ServiceResult, Utterance
from tests.callers import NOW, main

ORDER = "I want to place an order"
BUY = '<service name="buy" python="shop.py:buy" writes="true"/>'


class Line(TextLines):
    def __init__(self, *lines):
        super().__init__(lines)
        self.spoken, self.listenings = [], []

    def say(self, sentences):
        self.spoken.append(" ".join(sentence.text for sentence in sentences))

    def listen(self, listening):
        self.listenings.append(listening)
        return super().listen(listening)


class Slow:
    def __init__(self, *_):
        pass

    def is_over(self, within):
        return False

    def result(self):
        return ServiceResult("ok", True)


def writes(home):
    with closing(sqlite3.connect(home / "calls.db")) as log:
        return [status for (status,) in log.execute("select status from writes")]


def test_the_example_program(capsys):
    runpy.run_path(str(Path(__file__).parent.parent / "examples" / "run_a_call.py"))
    assert "route=card-desk attributes={'card': 'debit'}" in capsys.readouterr().out


def test_a_call_must_be_under_way_to_take_a_turn(build):
    call = build().call()
    with pytest.raises(sds.SdsError, match="Start the call"):
        call.respond("hello")
    call.start()
    call.hang_up()
    with pytest.raises(sds.SdsError, match="over"):
        call.respond("hello")


def test_a_slow_service_gets_one_moment(build):
    line = Line(ORDER)
    agent = build(BUY + main('<say>Buying.</say><invoke service="buy"/><say>Done.</say>'))
    agent.call(services=Slow).run(line)
    assert line.spoken[1] == "OK, an order. Buying. One moment, please."
    assert line.spoken[2].startswith("Done.")


def test_a_write_is_logged_before_it_is_sent_and_outlives_a_hang_up(build, home):
    seen = []

    def send(*_):
        seen.extend(writes(home))
        return Slow()

    class Impatient(Line):
        def say(self, sentences):
            if seen:
                raise KeyboardInterrupt

    call = build(BUY + main('<invoke service="buy"/>')).call(services=send)
    with pytest.raises(KeyboardInterrupt):
        call.run(Impatient(ORDER))
    assert (seen, writes(home)) == (["unknown"], ["ok"])
    assert call.turns[-1].outcome == "hangup"


def test_a_broken_channel_ends_in_an_apology_and_a_hand_off(build):
    class Broken(Line):
        def listen(self, listening):
            raise sds.SdsError("unplugged")

    line, call = Broken(), build().call()
    with pytest.raises(sds.SdsError, match="unplugged"):
        call.run(line)
    assert line.spoken[-1].startswith("Sorry, something went wrong.")
    assert call.turns[-1].route == "agent"


@pytest.mark.parametrize(
    ("action", "reply", "writes"),
    [
        ("<say>Fine.</say>", ["Fine.", "Is there anything else I can help you with?"], False),
        ('<say>Buying.</say><invoke service="buy"/><say>Done.</say>', ["Buying."], True),
    ],
)
def test_a_reply_is_foreseen_as_far_as_the_first_service(build, action, reply, writes):
    judged = []

    class Judging(Line):
        def listen(self, listening):
            judged.append(listening.foresee(Utterance((Hypothesis("yes"),))))
            return super().listen(listening)

    body = f"""{BUY}<atn name="main"><state name="ask"><ask>Buy?</ask>
        <arc on="Yes">{action}<return/></arc></state></atn>"""
    build(body).call(services=None).run(Judging(ORDER))
    assert [sentence.text for sentence in judged[1].reply] == reply
    assert judged[1].writes == writes


def test_hello_is_not_suggested_where_it_would_be_heard_for_a_no(build):
    line = Line(ORDER)
    build(main("<say>Done.</say>")).call(now=NOW).run(line)
    *_, anything_else = line.listenings
    assert anything_else.hints.phrases[-2:] == ("yes", "no")


def test_each_question_steers_the_recogniser(build):
    body = main("""<choose among="['figs', 'limes']" into="fruit"/>""")
    line = Line(ORDER, "7295")
    build(body, '<attribute name="pin" type="pin"/>').call(now=NOW).run(line)
    opening, pin, choice = line.listenings
    assert (opening.hints.kind, opening.secret) == ("open", False)
    assert "hello?" in opening.hints.phrases
    assert (pin.hints.kind, pin.secret) == ("digits", True)
    assert "operator" in pin.hints.other_words
    assert choice.hints.phrases == ("figs", "limes")


def test_only_sentences_with_no_value_may_be_cached(dial):
    body = '<pronounce word="SQL">sequel</pronounce>' + main(
        """<say barge-in="false">Hi. Ask {'Dr. Ann. Lee'} about SQL. It costs {0.01:money}.</say>"""
    )
    caller = dial(body)
    assert caller.orders().startswith("Hi. Ask Dr. Ann. Lee about SQL. It costs one cent.")
    assert [(each.text, each.fixed, each.interruptible) for each in caller.call.speech] == [
        ("OK, an order.", True, True),
        ("Hi.", True, False),
        ("Ask Dr. Ann. Lee about sequel.", False, False),
        ("It costs one cent.", False, False),
        ("Is there anything else I can help you with?", True, True),
    ]


def test_a_read_that_times_out_is_recorded(dial, tmp_path):
    (tmp_path / "shop.py").write_text("import threading\ndef hang(): threading.Event().wait()")
    service = '<service name="stock" python="shop.py:hang" timeout="0.05"/>'
    caller = dial(service + main('<invoke service="stock"/>'))
    caller.orders()
    assert [(each.service, each.status) for each in caller.last.services] == [("stock", "error")]
