"""Whole calls on each protocol, with real speech both ways."""

import socket
import struct
import uuid
from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_network

import numpy as np
import pytest
from scipy.signal import correlate
from websockets import ConnectionClosed, InvalidStatus

from sds.events import Sentence
from tests.server.phones import Asterisk, Browser, Twilio, signed, webhook
from tests.server.servers import ORDER, PATIENCE, PUBLIC_URL, TOKEN, wait_for

every_phone = pytest.mark.parametrize("Phone", [Browser, Twilio, Asterisk])


def turns_so_far(server):
    return len(next(server.board.log.read(newest_first=True)).turns)


def likeness(heard, sent):
    """From 0 to 1, wherever in what was heard the other lies."""
    return correlate(heard, sent).max() / np.linalg.norm(heard) / np.linalg.norm(sent)


def order(server, phone, spoken):
    """Ask by voice, give the item on the keypad, and be transferred."""
    phone.wait_for_quiet()
    assert likeness(phone.heard, server.board.speaker.audio(Sentence("How may I help you?"))) > 0.9
    phone.say(spoken(ORDER))
    wait_for(lambda: turns_so_far(server) == 2)
    phone.press("04417")
    phone.wait_until_closed()
    logged = server.last_call()
    assert [turn.input for turn in logged.turns] == ["connect", "utterance", "keys"]
    assert (logged.call.caller, logged.route) == ("+15550123", "orders")
    wait_for(lambda: server.last_call().reply_times.seconds[2])
    assert logged.reply_times.spoken
    return logged.call.id


def test_a_call_from_a_browser(exchange, spoken):
    with Browser(exchange) as phone:
        order(exchange, phone, spoken)
    _, request, last = phone.of_type("turn")
    assert request["call_type"] == "Request(Order)" and request["asking"]
    assert last["transfer"]["variables"] == {"item": "04417"} and last["reply"] is None
    assert phone.of_type("timing")[0]["reply_seconds"] > 0
    assert phone.line.close_code == 1000
    assert exchange.metric("sds_reply_seconds_count", channel="websocket-audio") >= 1
    assert exchange.metric("sds_queue") == 0


def test_a_call_through_twilio(exchange, spoken):
    with Twilio(exchange) as phone:
        call = order(exchange, phone, spoken)
        assert phone.next_step().findtext("Dial/Sip") == (
            f"sip:orders@pbx.example.com?x-sds-call={call}&x-sds-route=orders"
            "&x-sds-reason=Request%28Order%29&x-sds-var-item=04417"
        )
    assert phone.events[-2:] == ["media", "mark"]
    assert set(phone.events) <= {"media", "clear", "mark"}
    brief = webhook(exchange, f"{PUBLIC_URL}/twilio/brief/{call}")
    assert brief.findtext("Say") == "A call about an order. item: 0 4 4 1 7."
    with pytest.raises(InvalidStatus), exchange.socket(phone.path, signed(phone.url)):
        pass


def test_a_call_through_asterisk(exchange, spoken):
    with Asterisk(exchange) as phone:
        call = order(exchange, phone, spoken)
        assert phone.next_step() == {
            "outcome": "transfer",
            "destination": "sip:orders@pbx.example.com",
            "call": call,
            "route": "orders",
            "reason": "Request(Order)",
            "var-item": "04417",
        }
    assert set(phone.events[:-1]) == {(0x10, 320)} and phone.events[-1] == (0x00, 0)


@every_phone
def test_the_caller_interrupts_and_the_system_hangs_up(talkative, spoken, Phone):
    with Phone(talkative) as phone:
        phone.wait_for_sound()
        phone.say(spoken("I have to go now, goodbye."))
        phone.wait_until_closed()
        assert phone.seconds_heard < 30
        if Phone is Browser:
            assert phone.of_type("clear")
        elif Phone is Twilio:
            assert "clear" in phone.events and phone.next_step()[0].tag == "Hangup"
        else:
            assert phone.next_step()["outcome"] == "hangup"
    assert talkative.last_call().turns[-1].say == "Goodbye."


@every_phone
def test_the_caller_hangs_up(exchange, Phone):
    before = exchange.metric("sds_calls_total", outcome="abandoned")
    with Phone(exchange) as phone:
        phone.wait_for_sound()
        phone.hang_up()
        assert exchange.last_call().turns[-1].input == "disconnect"
        if Phone is Twilio:
            assert phone.next_step(CallStatus="completed")[0].tag == "Hangup"
    assert exchange.metric("sds_calls_total", outcome="abandoned") == before + 1


def test_past_capacity_each_caller_is_handed_over(full):
    with Browser(full) as browser, Asterisk(full) as asterisk:
        browser.wait_until_closed()
        assert browser.of_type("busy")[0]["transfer"]["destination"] == "+15550100"
        assert browser.line.close_code == 1013
        ending = asterisk.next_step()
        assert (ending["route"], ending["reason"]) == ("agent", "busy")
    assert webhook(full).findtext("Dial/Number") == "+15550100"


def test_twilio_loses_the_last_line_between_its_webhook_and_its_stream(full):
    def only_once(*_):
        del full.board.check_room

    full.board.check_room = only_once
    with Twilio(full) as phone:
        assert phone.next_step().findtext("Dial/Number") == "+15550100"


def test_a_call_that_is_too_long_is_handed_over(exchange, monkeypatch):
    monkeypatch.setattr(
        exchange.board, "settings", replace(exchange.board.settings, longest_call=1)
    )
    with Twilio(exchange) as phone:
        assert phone.next_step().findtext("Dial/Number") == "+15550100"
    assert exchange.last_call().turns[-1].say.startswith("Sorry")
    assert phone.seconds_heard > 1.5


def test_clients_that_stall_or_vanish_harm_nobody(exchange):
    address = "127.0.0.1", exchange.app.state.audiosocket_port
    with socket.create_connection(address) as stalled, socket.create_connection(address) as gone:
        stalled.sendall(b"\x01\x00\x10" + uuid.uuid4().bytes + b"\x10\x01\x40half a message")
        gone.sendall(b"\x01\x00\x10" + uuid.uuid4().bytes)
        assert gone.recv(1) == b"\x10"
        gone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        gone.close()
        with Browser(exchange) as phone:
            phone.wait_for_sound()
            phone.press("0")
            phone.wait_until_closed()
        assert phone.of_type("turn")[-1]["route"] == "agent"
    wait_for(lambda: not exchange.board.open_calls)


@pytest.mark.parametrize(
    ("messages", "code", "complaint"),
    [
        ([b"odd"], 1008, "16-bit"),
        (["{"], 1008, "Invalid JSON"),
        (['{"text": "hello"}'], 1008, "/ws/text"),
        ([bytes(65_538)], 1009, None),
        ([b""] * 20_000, 1008, "messages a second"),
        ([bytes(64_000)] * 100, 1008, "faster"),
    ],
    ids=["odd", "json", "typed", "large", "many", "fast"],
)
def test_a_broken_rule_ends_the_call(exchange, messages, code, complaint):
    with Browser(exchange) as phone:
        with suppress(ConnectionClosed):
            for message in messages:
                phone.line.send(message)
        phone.wait_until_closed()
    assert phone.line.close_code == code
    assert not complaint or complaint in phone.of_type("error")[0]["detail"]
    assert exchange.last_call().outcome == "hangup"


def test_a_telephone_stream_that_breaks_leads_to_a_person(exchange):
    with Twilio(exchange) as twilio, Asterisk(exchange) as asterisk:
        twilio.line.send("not JSON")
        asterisk.tell(0x10, b"odd")
        assert twilio.next_step().findtext("Dial/Number") == "+15550100"
        assert asterisk.next_step()["reason"] == "fault"


@pytest.mark.parametrize("path", ["voice", f"after/{'0' * 32}", f"brief/{'0' * 32}"])
def test_webhooks_need_twilios_signature(exchange, path):
    url, fields = f"{PUBLIC_URL}/twilio/{path}?line=2", {"From": "+15550123"}

    def status(headers):
        return exchange.http.post(
            f"/twilio/{path}?line=2", data=fields, headers=headers
        ).status_code

    assert status(signed(url, fields)) == 200
    assert status({}) == status(exchange.authorised) == 403
    assert status(signed(url, fields, token=TOKEN)) == 403
    assert status(signed(url, {"From": "+15550199"})) == 403
    assert status(signed(url.replace(PUBLIC_URL, exchange.url), fields)) == 403


def test_a_stream_needs_the_signature_of_its_own_address(exchange):
    another = signed(f"wss://voice.example.com/twilio/stream/{'1' * 32}")
    for headers in ({}, another):
        with pytest.raises(InvalidStatus), exchange.socket(f"/twilio/stream/{'0' * 32}", headers):
            pass


@pytest.mark.parametrize(
    "path", ["/metrics", "/openapi.json", "/twilio/%2e%2e/metrics", f"/asterisk/{'0' * 32}/outcome"]
)
def test_twilios_signature_opens_nothing_else(exchange, path):
    assert exchange.http.get(path, headers=signed(PUBLIC_URL + path)).status_code in (401, 404)


def test_audiosocket_takes_only_listed_peers(exchange, monkeypatch):
    monkeypatch.setattr(exchange.app.state.asterisk, "peers", [ip_network("127.0.0.2")])
    address = "127.0.0.1", exchange.app.state.audiosocket_port
    with socket.create_connection(address, PATIENCE) as stranger, suppress(ConnectionResetError):
        assert stranger.recv(1) == b""


@pytest.mark.parametrize("opening", [b"", b"\x10\x00\x02ab", b"\x01\x00\x02ab", b"POST / HTTP/1.1"])
def test_audiosocket_must_open_with_a_uuid(exchange, monkeypatch, opening):
    monkeypatch.setattr("sds.server.limits.PATIENCE", 0.1)
    address = "127.0.0.1", exchange.app.state.audiosocket_port
    with socket.create_connection(address, PATIENCE) as peer:
        peer.sendall(opening)
        assert peer.recv(3) == b"\x00\x00\x00"


def test_two_calls_cannot_share_a_uuid(exchange):
    with Asterisk(exchange) as first:
        first.wait_for_sound()
        with Asterisk(exchange, first.id) as second:
            second.wait_until_closed()
        assert not second.sounds and not first.is_closed
        first.tell(0x12, np.zeros(320, "<i2").tobytes())
        first.press("A0")
        assert first.next_step()["route"] == "agent"
