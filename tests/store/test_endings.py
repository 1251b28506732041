import importlib.util
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

import sds
from sds.channels.text import TextLines
from sds.events import Disconnect, Keys, ServiceResult
from sds.speech.caller import speak_as_caller
from sds.speech.engines import RATE, load_voice
from sds.store.endings import CallEnding, Cause, How, call_ending, task_endings
from sds.store.export import from_line
from sds.store.filters import CallFilter
from sds.store.log import CallLog
from sds.store.tables import calls, unserved
from tests.callers import DONE, Caller, main
from tests.cli import test_talk as command
from tests.cli.in_process import sds as run_sds
from tests.store.test_stored import unpacked

ORDER, LOST, BALANCE = "Request(Order)", "Report(Lost_Card)", "Request(Account_Balance)"
ORDERS, OWES, LOSES = "I want to place an order", "what is my balance", "I lost my card"
BLAH, GONE = "zzz qqq", Disconnect()
FLIES = "I need to book a plane ticket to Denver"
ITEM = '<attribute name="item" type="digits" length="5" confirm="never"/>'
SERVICE = '<service name="stock" python="stock.py:count"/>'
SHOP = SERVICE + main('<invoke service="stock"/><say>Ordered.</say>')
AT_ITEM, AT_START = "container/ask (item)", "conversation/listen"
FRAMES = Path(__file__).parents[2] / "examples" / "frame-manager"


@pytest.fixture(autouse=True)
def stock(tmp_path):
    (tmp_path / "stock.py").write_text("def count(): ...")


def ended(caller):
    """As the log has it, once the caller has gone."""
    caller.call.hang_up()
    with closing(CallLog()) as log:
        (row,) = log.rows(calls.select().where(calls.c.id == caller.call.id))
        turns = log.find(caller.call.id).turns
    assert call_ending(turns) == CallEnding(row.ending, row.cause, row.left_at)
    return (row.ending, row.cause or row.left_at), task_endings(turns, How(row.ending))


@pytest.mark.parametrize(
    ("said", "ending", "tasks"),
    [
        ([OWES, "no thanks"], (How.DONE, None), [(BALANCE, How.DONE)]),
        ([OWES], (How.DONE, None), [(BALANCE, How.DONE)]),
        ([OWES, "", "", "", ""], (How.DONE, None), [(BALANCE, How.DONE)]),
        ([OWES, BLAH], (How.ABANDONED, "conversation/anything-else"), [(BALANCE, How.DONE)]),
        (
            [OWES, ORDERS, "cancel", "no thanks"],
            (How.DONE, None),
            [(BALANCE, How.DONE), (ORDER, How.CANCELLED)],
        ),
        ([OWES, ORDERS], (How.ABANDONED, AT_ITEM), [(BALANCE, How.DONE), (ORDER, How.ABANDONED)]),
        ([ORDERS, "goodbye"], (How.ABANDONED, AT_ITEM), [(ORDER, How.ABANDONED)]),
        ([ORDERS, "cancel", "no thanks"], (How.ABANDONED, AT_ITEM), [(ORDER, How.CANCELLED)]),
        ([GONE], (How.ABANDONED, AT_START), []),
        (["goodbye"], (How.ABANDONED, AT_START), []),
        (["", "", "", ""], (How.ABANDONED, AT_START), []),
        ([LOSES], (How.TRANSFERRED, None), [(LOST, How.TRANSFERRED)]),
        ([Keys("0")], (How.ASKED, None), []),
        (["operator", LOSES], (How.ASKED, None), []),
        (["operator", BLAH], (How.ASKED, None), []),
        ([ORDERS, "operator"], (How.ASKED, None), [(ORDER, How.ASKED)]),
        (["operator", "cancel", LOSES], (How.TRANSFERRED, None), [(LOST, How.TRANSFERRED)]),
        (["operator", "cancel", *[BLAH] * 4], (How.FAILED, Cause.NOT_UNDERSTOOD), []),
        ([FLIES, "yes"], (How.FAILED, Cause.UNSERVED), []),
        ([FLIES, "no", LOSES], (How.TRANSFERRED, None), [(LOST, How.TRANSFERRED)]),
        (["hello"] * 5, (How.FAILED, Cause.NOT_UNDERSTOOD), []),
        ([ORDERS, *[BLAH] * 4], (How.FAILED, Cause.NOT_UNDERSTOOD), [(ORDER, How.FAILED)]),
        ([ORDERS, "04417"], (How.FAILED, Cause.SERVICE), [(ORDER, How.FAILED)]),
    ],
)
def test_how_a_call_and_its_tasks_end(dial, said, ending, tasks):
    caller = dial(SHOP, ITEM, results={"stock": ServiceResult("error", detail="it is down")})
    caller.says(*said)
    assert ended(caller) == (ending, tasks)


def test_a_task_that_ends_the_call_itself_is_done(dial):
    caller = dial('<atn name="main"><state name="only"><say>Bye.</say><hangup/></state></atn>')
    caller.orders()
    assert ended(caller) == ((How.DONE, None), [(ORDER, How.DONE)])


def test_a_task_that_only_apologises_for_its_service_is_not_done(dial):
    body = """<atn name="main"><state name="only"><invoke service="stock"/>
      <arc on="failed"><say>Sorry.</say><return/></arc><arc><return/></arc></state></atn>"""
    caller = dial(SERVICE + body, results={"stock": ServiceResult("error")})
    caller.says(ORDERS, "no thanks")
    assert ended(caller) == ((How.FAULT, Cause.SERVICE), [(ORDER, How.FAULT)])


@pytest.mark.parametrize(
    ("said", "ending"),
    [
        ([LOSES, "no thanks"], How.UNANSWERED),
        ([OWES, Keys("0")], How.UNANSWERED),
        ([BLAH] * 4, How.UNANSWERED),
        ([Keys("0"), OWES], How.DONE),
    ],
)
def test_a_caller_who_finds_the_desk_closed_is_not_handled(dial, said, ending):
    never = '<hours name="never"><open date="2001-01-01" from="09:00" to="17:00"/></hours>'
    routes = '<route name="agent" hours="never"/><route name="card-desk" hours="never"/>'
    caller = dial(DONE + never + routes)
    caller.says(*said)
    (how, cause), tasks = ended(caller)
    assert (how, cause) == (ending, Cause.CLOSED if ending == How.UNANSWERED else None)
    assert dict(tasks).get(LOST, How.UNANSWERED) == How.UNANSWERED
    assert {turn.closed for turn in caller.call.turns} & {"agent", "card-desk"}


def test_silence_at_the_chance_to_object_is_no_failure(build):
    class Duplex(TextLines):
        is_duplex = True

    call = build().call()
    call.run(Duplex([LOSES, ""]))
    assert call.turns[-1].is_in_passing and call_ending(call.turns).how == How.TRANSFERRED


def test_a_released_call_that_found_the_desk_closed():
    call = json.loads(unpacked("export-1.jsonl").splitlines()[8])
    last = call["turns"][-1]
    last["trace"].append({"text": "give-up/hand-over on closed", "file": "", "line": 0})
    last |= {"outcome": "hangup", "transfer": None}
    ending = call_ending(from_line(json.dumps(call)).turns)
    assert ending == CallEnding(How.UNANSWERED, Cause.CLOSED)


def test_a_fault(dial):
    caller = dial(main('<set name="share" value="1 / 0"/>'))
    caller.orders()
    assert ended(caller) == ((How.FAULT, None), [(ORDER, How.FAULT)])


@pytest.mark.parametrize(
    ("said", "ending"),
    [
        (["I was charged twice", "04417723"], (How.TRANSFERRED, None)),
        (["I was charged twice"], (How.ABANDONED, "frames/fill (account)")),
        (["operator"], (How.ASKED, None)),
        ([BLAH] * 3, (How.FAILED, Cause.NOT_UNDERSTOOD)),
        ([""] * 3, (How.FAILED, Cause.SILENCE)),
    ],
)
def test_with_another_dialog_manager(monkeypatch, said, ending):
    spec = importlib.util.spec_from_file_location("sds_frames", FRAMES / "sds_frames.py")
    spec.loader.exec_module(frames := importlib.util.module_from_spec(spec))
    monkeypatch.setattr("sds.dialog.loop.load_manager", frames.FrameManager)
    caller = Caller(sds.load(FRAMES / "atn.xml"))
    caller.says(*said)
    assert ended(caller)[0] == ending


def test_only_a_call_with_a_task_done_and_no_transfer_counts_as_handled(build):
    agent = build(SHOP, ITEM)
    words = [ORDERS, OWES, LOSES, BLAH, "", "04417", "yes", "no", "cancel", "operator", "goodbye"]

    @settings(max_examples=60)
    @given(st.lists(st.sampled_from(words), max_size=7))
    def check(said):
        call = Caller(agent, results={"stock": {"n": 1}}, log=False).call
        for each in said:
            if not call.is_over:
                call.respond(each)
        call.hang_up()
        ending = call_ending(call.turns)
        ends = [how for _, how in task_endings(call.turns, ending.how)]
        assert ending.how != How.DONE or How.DONE in ends
        assert (ending.how in (How.TRANSFERRED, How.ASKED, How.FAILED)) == bool(call.transfer)
        assert (ending.how == How.ABANDONED) == bool(ending.left_at)

    check()


def test_a_released_log_gains_its_endings(tmp_path):
    with closing(sqlite3.connect(tmp_path / "calls.db")) as database:
        database.executescript(unpacked("format-3-bundled.sql"))
    with closing(CallLog(tmp_path / "calls.db")) as log:
        rows = log.rows(calls.select().order_by(calls.c.serial))
        requests = [row.text for row in log.rows(unserved.select())]
        assert log.count(*CallFilter(task=BALANCE, task_ending=(How.DONE,)).conditions) == 2
    assert [row.ending for row in rows] == [
        *(How.DONE, How.DONE, How.ASKED, How.DONE, How.DONE, How.DONE, How.TRANSFERRED),
        *(How.ABANDONED, How.FAILED, None, *[How.TRANSFERRED] * 4, How.DONE),
    ]
    assert (rows[7].left_at, rows[8].cause) == ("container/ask (account)", Cause.NOT_UNDERSTOOD)
    assert "snarf wibble" in requests and len(requests) == 5
    exported = map(from_line, unpacked("export-1.jsonl").splitlines())
    assert [call_ending(each.turns).how for each in exported] == [
        row.ending or How.UNFINISHED for row in rows
    ]


def test_typed_replies_are_timed_with_their_wait(dial):
    caller = dial()
    caller.says("")
    caller.call.respond(OWES, waited=3)
    caller.call.hang_up()
    with closing(CallLog()) as log:
        times = log.find(caller.call.id).reply_times
        assert [log.count(*CallFilter(slower_than=each).conditions) for each in (3, 600)] == [1, 0]
    greeting, silence, reply, hang_up = times.seconds
    assert (greeting, silence, hang_up, times.spoken) == (None, None, None, False) and reply >= 3


def test_spoken_replies_are_timed_by_their_channel_even_the_last(dial):
    caller = dial()
    on_reply = caller.call.time_by_sound()
    caller.says(OWES)
    on_reply(0.4)
    on_reply(9)  # a reminder, later on
    caller.says("no thanks")
    on_reply(0.25)
    caller.call.hang_up()
    with closing(CallLog()) as log:
        times = log.find(caller.call.id).reply_times
    assert (times.seconds, times.spoken) == ((None, 0.4, 0.25), True)


def test_a_call_from_recordings_is_timed_as_a_spoken_one(tmp_path):
    soundfile.write(tmp_path / "1.wav", speak_as_caller(load_voice("piper"), OWES), RATE)
    assert command.sds("talk", "bank", "--audio", tmp_path / "1.wav").returncode == 0
    logged = json.loads(run_sds("calls", "--spoken", "--json").stdout)
    assert logged["reply_seconds"][1] > 0 and logged["ending"] == "abandoned"
