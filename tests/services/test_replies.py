"""Whatever a back end answers, the caller hears the truth about a write."""

import gzip
import json
import socket
import threading
import zlib
from contextlib import suppress
from decimal import Decimal
from itertools import chain, repeat

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds.services.results import DEEPEST, detail_of, parse_json, result_of
from tests.callers import main

ODD = {
    "surrogate": r"'a\ud800'",
    "NUL": r"{'\0\udfff': '\0'}",
    "NaN": "[float('nan'), -float('inf'), Decimal('sNaN'), Decimal('1e999999'), 10 ** 5000]",
    "deep": "reduce(lambda inner, _: {'in': [inner]}, range(5000), 0)",
    "cycle": "(lambda ring: ring.extend([ring] * 9) or ring)([])",
    "fan": "reduce(lambda inner, _: [inner] * 9, range(30), 0)",
    "long text": "'x' * 20_000_000",
    "long list": "[0] * 2_000_000",
    "keys": "{(1, 2): b'\\xff', None: {3}}",
    "unprintable": "type('Odd', (), {'__str__': lambda self: 1 / 0})()",
}
CHARGE = '<service name="charge" python="till.py:charge" writes="true"/>' + main(
    '<invoke service="charge" into="result"/>'
    '<say if="result.card.approved">Paid.</say><say if="not result.card.approved">Declined.</say>'
)


@pytest.mark.parametrize("odd", ODD)
def test_an_odd_result_leaves_a_write_done_and_logged(build, tmp_path, odd):
    (tmp_path / "till.py").write_text(
        "from decimal import Decimal\nfrom functools import reduce\n"
        f"def charge(): return {{'card': {{'receipt': {ODD[odd]}, 'approved': True}}}}"
    )
    agent = build(CHARGE)
    with agent.call() as call:
        call.start()
        turn = call.respond("I want to place an order")
    assert "Paid." in turn.say and turn.services[0].status == "ok"
    (logged,) = agent.log.read()
    assert logged.turns[1].services == turn.services


@pytest.mark.parametrize(
    ("code", "writes", "status", "data"),
    [
        ("def it(): return ['x' * 1000] * 1001", "false", "error", None),
        ("def it(): return ['x'] * 1_000_000", "true", "ok", None),
        ("def it(): return float('nan')", "true", "ok", None),
        ("def it(): raise SystemExit", "true", "unknown", None),
        ("def it(): raise ValueError('\\ud800\\0 ' * 1_000_000)", "true", "unknown", None),
        ("async def it(): return 1", "true", "ok", 1),
        ("def it(): yield 1", "true", "ok", [1]),
        ("import numpy\ndef it(): return [numpy.False_, numpy.int8(0)]", "true", "ok", [False, 0]),
    ],
)
def test_what_a_function_may_do(invoke, tmp_path, code, writes, status, data):
    (tmp_path / "own.py").write_text(code)
    result = invoke(f'python="own.py:it" writes="{writes}" timeout="30"')
    assert (result.status, result.data) == (status, data)
    assert len(result.detail.encode()) < 4000 and "no answer" not in result.detail


def test_a_long_message_is_not_cut_within_a_number():
    for padding in range(970, 1000):
        kept = detail_of("x" * padding + " card 4539 1488 0343 6467 was refused" + " y" * 100)
        assert "4539 1488 0343 6467" in kept or not any(map(str.isdigit, kept))


def nested(leaves, keys):
    return st.recursive(leaves, lambda inner: st.lists(inner) | st.dictionaries(keys, inner))


ANY_TEXT = st.text(st.characters() | st.sampled_from('\0\ud800"\\[]{}'))
CLEAN_TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\0") | st.just("]"))
CLEAN = nested(st.booleans() | st.integers() | st.floats(-1e300, 1e300) | CLEAN_TEXT, CLEAN_TEXT)


@given(nested(st.floats() | st.decimals() | st.binary() | ANY_TEXT, ANY_TEXT | st.integers()))
def test_any_result_can_be_stored(answer):
    data = result_of(answer, writes=True).data
    assert msgspec.json.decode(msgspec.json.encode(data)) == data


@given(CLEAN)
def test_clean_json_is_left_as_it_is_even_beside_what_is_too_deep(data):
    content = f"[{'[' * 2000}{json.dumps(data)}{']' * 2000}, {json.dumps(data)}]"
    deep, kept = result_of(parse_json(content.encode()), writes=False).data
    assert kept == data
    assert json.dumps(deep) == "[" * (DEEPEST - 1) + "null" + "]" * (DEEPEST - 1)


@given(st.decimals(-(10**25), 10**25, places=2))
def test_no_cent_is_lost(amount):
    number = result_of(amount, writes=False).data
    assert Decimal(str(number)) == amount and bool(number) == bool(amount)


@pytest.fixture
def back_end():
    """Sends these pieces to its one client, and then reads until that hangs up."""

    def start(pieces, pause=0):
        def serve():
            with listener, listener.accept()[0] as client, suppress(ConnectionError):
                for piece in pieces:
                    client.sendall(piece)
                    if ending.wait(pause):
                        return
                while client.recv(4096):
                    pass
            start.was_left.set()

        listener = socket.create_server(("127.0.0.1", 0))
        threading.Thread(target=serve, daemon=True).start()
        return f"127.0.0.1:{listener.getsockname()[1]}"

    ending, start.was_left = threading.Event(), threading.Event()
    yield start
    ending.set()


def head(status=200, **headers):
    lines = "".join(f"Content-{name}: {value}\r\n" for name, value in headers.items() if value)
    return f"HTTP/1.1 {status} X\r\nConnection: close\r\n{lines}\r\n".encode()


JSON, LOGIN = "application/json", b"\n<!DOCTYPE html><html><form>Sign in</form></html>"
DONE = b'{"done": true}'


@pytest.mark.parametrize(
    ("code", "kind", "body", "data"),
    [
        (200, "text/html", LOGIN, "unknown"),
        (200, "TEXT/HTML; charset=utf-8", b"Please sign in", "unknown"),
        (200, JSON, LOGIN, "unknown"),
        (200, "text/xml", LOGIN, "unknown"),
        (200, None, b"\xef\xbb\xbf<form>", "unknown"),
        (200, JSON, DONE[:-3], "unknown"),
        (302, JSON, DONE, "unknown"),
        (200, "text/html", DONE, {"done": True}),
        (200, "text/plain", b"OK", {"status": 200}),
        (200, "text/xml", b"<done/>", {"status": 200}),
        (201, JSON, b"", {"status": 201}),
        (200, JSON, b'["\\ud800\0\xe9", NaN, ' + b"9" * 5000 + b"]", ["\ufffd \ufffd", None, None]),
        (200, JSON, b'{"pdf": "' + b"x" * 3_000_000 + b'", "n": 1}', {"pdf": None, "n": 1}),
    ],
    ids=lambda each: str(each)[:20],
)
def test_the_reply_to_a_post(invoke, back_end, code, kind, body, data):
    address = back_end([head(code, Type=kind, Length=str(len(body))), body])
    result = invoke(f'url="http://{address}/" method="post"')
    assert (result.data if result.status == "ok" else result.status) == data


def test_a_compressed_reply_is_read(invoke, back_end):
    body = gzip.compress(DONE)
    address = back_end([head(Encoding="gzip", Length=len(body)), body[:9], body[9:]], pause=0.01)
    assert invoke(f'url="http://{address}/"').data == {"done": True}


def packed(pieces):
    packer = zlib.compressobj(wbits=31)
    return (packer.compress(piece) + packer.flush(zlib.Z_SYNC_FLUSH) for piece in pieces)


@pytest.mark.parametrize("encoding", [None, "gzip"])
def test_a_reply_without_end_is_stopped_at_the_limit(invoke, back_end, encoding):
    body = repeat(b" " * 1_000_000)
    reply = chain([head(Type=JSON, Encoding=encoding)], packed(body) if encoding else body)
    result = invoke(f'url="http://{back_end(reply)}/" method="post" timeout="60"')
    assert (result.status, result.detail) == ("unknown", "the reply has more than 10,000,000 bytes")
    assert back_end.was_left.wait(30)


POST, MAIL = 'url="http://{}/" method="post"', 'smtp="{}" from="a@shop.test" to="b@shop.test"'
ACCEPTING = b"220 hi\r\n250 hi\r\n250 ok\r\n250 ok\r\n354 go on\r\n"


@pytest.mark.parametrize(
    ("service", "opening"),
    [(POST, head(Type=JSON)), (POST, b"HTTP/1.1 200 OK\r\nSlow: "), (MAIL, ACCEPTING + b"250 ")],
    ids=["body", "headers", "mail"],
)
def test_a_reply_that_drips_is_stopped_at_the_deadline(invoke, back_end, service, opening):
    address = back_end(chain([opening], repeat(b" ")), pause=0.02)
    assert invoke(service.format(address) + ' timeout="1"').status == "unknown"
    assert back_end.was_left.wait(30)


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ([b"250 queued\r\n"], "ok"),  # and no answer to QUIT
        ([b"550 no\r\n250 reset\r\n"], "error"),
        ([b"what?\r\n250 reset\r\n"], "unknown"),
        (repeat(b"250-" + b"x" * 4000 + b"\r\n"), "unknown"),
    ],
)
def test_the_reply_to_a_message(invoke, back_end, ending, status):
    result = invoke(MAIL.format(back_end(chain([ACCEPTING], ending))) + ' timeout="60"')
    assert result.status == status and "no answer" not in result.detail
