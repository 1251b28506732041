from contextlib import suppress
from dataclasses import replace
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds.events import Keys, ServiceResult
from sds.testing.conversation import DEFAULT_NOW
from sds.testing.parser import InvalidConversation, parse_conversation, read_conversation

SAMPLE = """# A comment.
now: 2027-03-10T21:30
from: +12025550147
stub accounts: {"balance":
    "1208.05"}
system: ... How may I help you?
caller: what do I owe
caller:
keys: 0441 7723#
invoked accounts: {"account": "04417723"}
attribute account: 04417723
system: You owe
  a lot.
system: ...
transfer: agent
hangup
"""


def meaning(conversation):
    exchanges = [
        (each.given, each.stubs, [replace(check, source=None) for check in each.checks])
        for each in conversation.exchanges
    ]
    return conversation.now, conversation.caller, exchanges


def test_every_kind_of_line(bank):
    call = parse_conversation(SAMPLE, bank)
    assert (call.now, call.caller) == (datetime(2027, 3, 10, 21, 30), "+12025550147")
    assert [each.given for each in call.exchanges] == [None, "what do I owe", "", Keys("04417723#")]
    last = call.exchanges[-1]
    assert last.stubs == {"accounts": ServiceResult("ok", {"balance": "1208.05"})}
    invoked, holds, says, transfer, hangup = last.checks
    assert invoked.arguments == {"account": "04417723"}
    assert holds.value == "04417723"
    assert (says.pattern, says.source.line) == ("You owe a lot. ...", 12)
    assert (transfer.route, hangup.outcome) == ("agent", "hangup")


def test_the_clock_is_fixed_by_default(bank):
    assert parse_conversation("caller: hello", bank).now == DEFAULT_NOW


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.replace("\n", " \t\n\n"),
        SAMPLE.replace("\n", "\n    "),
        SAMPLE.replace("caller:", "Caller :").replace("stub accounts", "STUB  Accounts"),
        SAMPLE.replace('"balance"', "\u201cbalance\u201d").replace(
            '"1208.05"', "\u201c1208.05\u201d"
        ),
        SAMPLE.replace("10T21", "10 21").rstrip(),
    ],
)
def test_files_as_editors_save_them(bank, tmp_path, saved):
    (file := tmp_path / "call.txt").write_bytes(saved.encode())
    assert meaning(read_conversation(file, bank)) == meaning(parse_conversation(SAMPLE, bank))


def test_another_encoding_is_refused_by_name(bank, tmp_path):
    (file := tmp_path / "call.txt").write_text(SAMPLE, "utf-16")
    with pytest.raises(InvalidConversation, match=r"call\.txt.*save it as UTF-8"):
        read_conversation(file, bank)


@pytest.mark.parametrize(
    ("written", "status"),
    [("null", "empty"), ("[]", "empty"), ("Empty", "empty"), ("error", "error"), ("0", "ok")],
)
def test_results(bank, written, status):
    call = parse_conversation(f"stub accounts: {written}\ncaller: hello", bank)
    assert call.exchanges[1].stubs["accounts"].status == status


@pytest.mark.parametrize(
    ("lines", "seen"),
    [
        ("=1, caller: a, caller: b", [1, 1]),
        ("=1, caller: a, =2, caller: b", [1, 2]),
        ("=1, caller: a, =2, system: x, caller: b", [2, 2]),
        ("=1, caller: a, system: x, =2, caller: b", [1, 2]),
        ("caller: a, =1, caller: b", [1, 1]),
        ("caller: a, system: x, =1, caller: b, =2", [1, 2]),
        ("caller: a, =1, system: x, =2, caller: b", [1, 2]),
    ],
)
def test_which_turn_a_stub_is_for(bank, lines, seen):
    call = parse_conversation(lines.replace(", ", "\n").replace("=", "stub accounts: "), bank)
    assert [each.stubs["accounts"].data for each in call.exchanges[1:]] == seen


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("sytem: hello", "did you mean 'system'?"),
        ("stub acounts: {}", "did you mean 'accounts'?"),
        ("stub accounts: eror", "did you mean 'error'?"),
        ("stub accounts: {balance: 1}", "not JSON"),
        ("stub accounts: " + "[" * 100_000, "JSON"),
        ("stub: {}", "stub SERVICE: JSON"),
        ("attribute acount: 1", "did you mean 'account'?"),
        ("invoked accounts: [1]", "JSON object"),
        ("keys: one", "digits, * and #"),
        ("caller hello there", "caller: WORDS"),
        ("now: 2027-03-10", "before the caller's first turn"),
    ],
    ids=lambda value: value[:25],
)
def test_mistakes_give_the_file_line_and_cause(bank, line, message):
    with pytest.raises(InvalidConversation) as raised:
        parse_conversation(f"caller: hello\n\n{line}", bank, "call.txt")
    assert str(raised.value).startswith("call.txt:3: error:")
    assert message in str(raised.value)


def test_all_mistakes_are_reported_at_once(bank):
    with pytest.raises(InvalidConversation) as raised:
        parse_conversation("now: 01/02/2027\nnow: 0001-01-01\ncaller: hi\nkey: 1", bank)
    assert [problem.source.line for problem in raised.value.problems] == [1, 2, 4]


def test_a_file_that_tests_nothing_is_a_mistake(bank):
    with pytest.raises(InvalidConversation, match="tests nothing"):
        parse_conversation("# to do\n", bank)


@given(st.lists(st.sampled_from([*SAMPLE.split(), "\n", "\n", " ", ":"]) | st.text(max_size=5)))
def test_any_text_is_read_or_refused(bank, pieces):
    with suppress(InvalidConversation):
        assert parse_conversation("".join(pieces), bank).exchanges[0].given is None


@given(st.integers(0, len(SAMPLE)), st.integers(0, 20), st.text(max_size=5))
def test_any_damage_is_read_or_refused(bank, at, lost, added):
    with suppress(InvalidConversation):
        assert parse_conversation(SAMPLE[:at] + added + SAMPLE[at + lost :], bank).exchanges
