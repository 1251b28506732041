"""Framing, pacing and the parsers, with no server."""

import asyncio
import json
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds.channels.wire import Frame
from sds.events import Disconnect, Keys, Transfer
from sds.server import websocket_api
from sds.server.asterisk import audiosocket
from sds.server.limits import Violation
from sds.server.spoken.codecs import (
    AudioPacket,
    Upsampler,
    from_mu_law,
    from_pcm,
    to_mu_law,
    to_pcm,
)
from sds.server.spoken.jitter_buffer import BACKLOG, CutShort, JitterBuffer
from sds.server.spoken.transport import Pacing
from sds.server.spoken.wire import NetworkWire
from sds.server.twilio import stream, twiml
from sds.speech.audio import silence


def tone(rate, count, delay=0):
    return (0.5 * np.sin(2 * np.pi * 3000 * (np.arange(count) - delay) / rate)).astype("float32")


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def samples_of(signals):
    return np.concatenate([silence(0), *(signal.heard for signal in signals)])


@given(st.lists(st.integers(1, 400), min_size=1, max_size=20))
def test_upsampling_keeps_a_tone_however_it_is_cut(sizes):
    doubler, narrow = Upsampler(), tone(8000, 200 + sum(sizes))
    wide = np.concatenate([doubler.upsample(part) for part in np.split(narrow, np.cumsum(sizes))])
    assert np.abs(wide - tone(16000, len(wide), delay=32))[64:].max() < 0.005


def test_codecs():
    assert list(from_mu_law(b"\xff\x80\x00") * 32768) == [0, 32124, -32124]  # G.711
    assert np.abs(from_mu_law(to_mu_law(tone(8000, 99))) - tone(8000, 99)).max() < 0.02
    assert to_pcm(np.float32([2, -2])) == b"\xff\x7f\x01\x80"
    assert list(from_pcm(b"\x00\x40")) == [0.5]


@given(st.lists(st.floats(0, 0.15), min_size=1, max_size=40))
def test_jitter_puts_no_silence_in_speech(delays):
    buffer, heard = JitterBuffer(clock := Clock()), []
    for number, delay in enumerate(delays):
        clock.now = max(clock.now, number * 0.02 + delay)
        heard += buffer.receive(wait=False)
        buffer.hear(AudioPacket(np.ones(320, "float32"), 16000))
    samples = samples_of(heard + buffer.receive(wait=False))
    assert samples.all() and len(samples) == len(delays) * 320 // 512 * 512


@pytest.mark.parametrize("trickle", [0, 1])
def test_frames_keep_time_when_the_client_does_not(trickle):
    buffer, heard = JitterBuffer(clock := Clock()), []
    for _ in range(100):
        clock.now += 0.1
        buffer.hear(AudioPacket(np.zeros(trickle, "float32"), 16000))
        heard += buffer.receive(wait=False)
    assert len(samples_of(heard)) / 16000 == pytest.approx(10, abs=0.3)


def test_signals_come_in_order_and_are_bounded():
    buffer = JitterBuffer(Clock())
    buffer.hear(AudioPacket(silence(61), 16000))
    buffer.press(Keys("12"))
    buffer.cut_short()
    with pytest.raises(CutShort):
        buffer.receive(wait=True)
    buffer.close()
    *frames, one, two, end = buffer.receive(wait=True)
    assert len(frames) == BACKLOG - 2 and isinstance(frames[0], Frame)
    assert [one, two, end] == [Keys("1"), Keys("2"), Disconnect()]
    assert buffer.receive(wait=True) == [Disconnect()]


class DeafTransport:
    """Takes so many packets, and then stops reading."""

    def __init__(self, pacing, takes=1_000):
        self.pacing, self._takes, self.sent = pacing, takes, []

    async def read(self):
        await asyncio.Future()

    async def send(self, samples):
        self.sent.append(samples)
        if len(self.sent) >= self._takes:
            await asyncio.Future()

    async def clear(self):
        self.sent.append("clear")


def test_audio_leaves_at_once_but_only_as_far_as_the_lead():
    async def call():
        wire = NetworkWire(line := DeafTransport(Pacing(16000, packet=100, lead=150)))
        carrying = asyncio.create_task(wire.carry())
        wire.play(silence(400) + 0.5)
        for _ in range(10):  # turns of the loop, with no timer
            await asyncio.sleep(0)
        assert len(line.sent) == 2 and wire.unplayed() > 300
        wire.stop()
        wire.pacer.finish()
        await carrying
        assert line.sent[2:] == ["clear"] and wire.unplayed() == 0

    asyncio.run(call())


def test_a_pause_is_sent_only_between_sounds():
    async def call():
        wire = NetworkWire(line := DeafTransport(Pacing(16000, packet=1_000, lead=1_000)))
        for level in (0.25, 0.5):
            wire.play(np.concatenate([silence(100) + level, silence(1)]))
        assert 150 < wire.unplayed() <= 202
        await asyncio.sleep(0)
        wire.pacer.finish()
        await wire.carry()
        expected = [silence(100) + 0.25, silence(1), silence(100) + 0.5]
        assert np.array_equal(np.concatenate(line.sent), np.concatenate(expected))

    asyncio.run(call())


def test_an_idle_line_is_kept_alive_and_a_deaf_one_is_dropped(monkeypatch):
    monkeypatch.setattr("sds.server.limits.PATIENCE", 0.05)

    async def call():
        wire = NetworkWire(
            line := DeafTransport(Pacing(8000, 0.02, 0.04, keep_alive=0.01), takes=3)
        )
        await wire.carry()
        assert [(len(packet), packet.any()) for packet in line.sent] == [(160, False)] * 3
        wire.play(silence(5))
        assert wire.receive(wait=True)[-1] == Disconnect() and wire.unplayed() == 0

    asyncio.run(call())


NAMES = ["event", "start", "media", "dtmf", "payload", "digit", "streamSid", "text", "keys"]
documents = st.recursive(
    st.none() | st.integers() | st.text(max_size=8) | st.sampled_from(["media", "AAAA", "1", ""]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(NAMES), inner),
    max_leaves=8,
)
messages = st.binary() | st.text() | documents.map(json.dumps)
messages |= st.just('{"x":' + "[" * 60_000)
messages |= st.dictionaries(st.sampled_from(NAMES), documents, max_size=2).map(
    lambda fields: json.dumps(fields | {"event": "media"})
)


def check(incoming):
    assert isinstance(incoming, AudioPacket | Keys | Disconnect | None)
    assert not isinstance(incoming, Keys) or set(incoming.pressed) <= set("0123456789*#")
    assert not isinstance(incoming, AudioPacket) or (np.abs(incoming.samples) <= 1).all()


@given(messages)
def test_any_websocket_message_is_read_or_refused(message):
    with suppress(Violation):
        check(websocket_api.parse(message))
    with suppress(Violation):
        check(stream.parse(message).meaning)


@given(st.lists(st.binary(max_size=6) | st.sampled_from([b"\x10\0\2", b"\3\0\1", b"\x11\0\3"])))
def test_any_audiosocket_stream_is_read_or_refused(parts):
    async def read():
        reader = asyncio.StreamReader()
        reader.feed_data(b"".join(parts))
        reader.feed_eof()
        line = audiosocket.AudioSocketTransport(reader, None)
        with suppress(Violation):
            while (incoming := await line.read()) != Disconnect():
                check(incoming)

    asyncio.run(read())


@pytest.mark.parametrize(
    ("kind", "rate"),
    [(0x10, 8_000), (0x11, 12_000), (0x12, 16_000), (0x15, 44_100), (0x18, 192_000)],
)
def test_each_kind_of_audiosocket_audio_keeps_its_pitch(kind, rate):
    async def read():
        reader = asyncio.StreamReader()
        for packet in map(to_pcm, np.split(tone(rate, rate), 50)):
            reader.feed_data(bytes([kind]) + len(packet).to_bytes(2) + packet)
        line = audiosocket.AudioSocketTransport(reader, None)
        return [await line.read() for _ in range(50)]

    buffer = JitterBuffer(Clock())
    for sound in asyncio.run(read()):
        buffer.hear(sound)
    heard = samples_of(buffer.receive(wait=False))
    assert len(heard) == pytest.approx(16_000, rel=0.08)
    assert np.abs(np.fft.rfft(heard, 16_000)).argmax() == 3000


@given(st.text() | st.just("x" * 2000))
def test_a_carried_value_stays_in_its_own_header(value):
    transfer = Transfer("desk", "sip:desk@example.com", None, {"note": value, "last": 1})
    address = twiml.target(transfer, "id", None).text
    headers = address.partition("?")[2]
    assert len(headers) < 1024 and headers.count("&") <= 3 and "%0A" not in headers
