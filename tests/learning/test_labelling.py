import pytest

import sds
from sds.learning import labelling
from sds.learning.labelling import candidates, named, ranked_call_types, search
from sds.store.filters import CallFilter
from tests.callers import Caller
from tests.store.history import BALANCE, LOST, hold_calls


def offered(log, **which):
    return [each.turn.heard for each in candidates(log, CallFilter(**which))]


def test_the_doubtful_come_first_and_the_repeated_last():
    log, ids = hold_calls()
    order = offered(log)
    assert set(order[:2]) == {"my parrot is weird", "my 10% Aardvark is unwell"}
    assert set(order[2:4]) == {"What do I owe", "I lost my card"}
    assert order[4:] == ["no", "what do I owe"]  # an answer, and then a repeated wording

    log.label(ids["owes"], 1, BALANCE)
    assert offered(log)[-2:] == ["no", "What do I owe"]
    assert offered(log, outcome="unfinished") == ["What do I owe"]
    assert offered(log, heard="lost", labelled=True) == ["I lost my card", "no"]
    assert {BALANCE, LOST, "Not(Understood)"} <= ranked_call_types(log, "bank")
    log.close()


def test_values_keys_and_secrets_are_not_offered():
    agent = sds.load("bank")
    caller = Caller(agent)
    caller.says("4539 1488 0343 6467", "what do I owe", "04417723")
    caller.presses("2")
    assert offered(agent.log) == ["what do I owe"]


def test_each_turn_comes_once_across_batches_whether_labelled_or_skipped(monkeypatch):
    log, _ = hold_calls()
    everything = offered(log)
    monkeypatch.setattr(labelling, "_BATCH", 2)
    seen = []
    for each in candidates(log, CallFilter()):
        seen.append(each.turn.heard)
        if len(seen) % 2:
            log.label(each.call.call.id, each.turn.number, "Help")
    assert sorted(seen) == sorted(everything)


def test_a_call_type_is_found_by_part_of_its_name():
    names = [BALANCE, LOST, "No", "Not(Understood)"]
    assert search("card lost", names) == [LOST]
    assert search("no", names) == ["No"]
    assert named(LOST.upper(), names) == LOST
    with pytest.raises(sds.SdsError, match=r"did you mean 'Report\(Lost_Card\)'"):
        named("Report(Lost)", names)
