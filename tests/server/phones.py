"""Clients for spoken calls, written from each protocol's documents and not from the server."""

import base64
import hashlib
import hmac
import io
import json
import socket
import struct
import threading
import time
import uuid
from contextlib import suppress
from urllib.parse import parse_qsl

import numpy as np
import soundfile
import soxr
from lxml import etree
from websockets import ConnectionClosed

from tests.server.servers import PATIENCE, PUBLIC_URL, TWILIO_TOKEN, wait_for

MU_LAW = {"samplerate": 8000, "format": "RAW", "subtype": "ULAW"}


class Phone:
    """Listens on a thread, until the server closes the line."""

    rate = 8000

    def __enter__(self):
        self.sounds, self.events, self.is_closed = [], [], False
        threading.Thread(target=self._listen, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.line.close()

    def _listen(self):
        with suppress(ConnectionClosed, OSError):
            self.listen()
        self.is_closed = True

    @property
    def seconds_heard(self):
        return sum(map(len, self.sounds)) / self.rate

    @property
    def heard(self):
        return soxr.resample(
            np.concatenate(self.sounds).astype("float32") / 32768, self.rate, 16000
        )

    def say(self, samples):
        """All at once, so that a busy machine puts no gap in it."""
        samples = (soxr.resample(samples, 16000, self.rate).clip(-1, 1) * 32767).astype("<i2")
        for start in range(0, len(samples), self.rate // 50):
            self.send(samples[start : start + self.rate // 50])

    def wait_for_sound(self):
        wait_for(lambda: any(sound.any() for sound in self.sounds))

    def wait_for_quiet(self):
        """Until a prompt has been sent, and has had time to play."""
        before = -1
        while before != (before := sum(sound.any() for sound in self.sounds)) or not before:
            time.sleep(1.3)

    def wait_until_closed(self):
        wait_for(lambda: self.is_closed)


class Browser(Phone):
    rate = 16000

    def __init__(self, server, caller="%2B15550123"):
        self.line = server.socket(f"/ws/audio?caller={caller}").__enter__()

    def listen(self):
        for message in self.line:
            if isinstance(message, bytes):
                self.sounds.append(np.frombuffer(message, "<i2"))
            else:
                self.events.append(json.loads(message))

    def send(self, samples):
        self.line.send(samples.tobytes())

    def press(self, keys):
        for key in keys:
            self.line.send(json.dumps({"keys": key}))

    def hang_up(self):
        self.line.close()

    def of_type(self, kind):
        return [event for event in self.events if event["type"] == kind]


def signed(url, fields=None, token=TWILIO_TOKEN):
    text = url + "".join(name + fields[name] for name in sorted(fields or {}))
    digest = hmac.new(token.encode(), text.encode(), hashlib.sha1).digest()
    return {"x-twilio-signature": base64.b64encode(digest).decode()}


def webhook(server, url=f"{PUBLIC_URL}/twilio/voice", **fields):
    fields = {"CallSid": "CA1", "From": "+15550123", "CallStatus": "in-progress", "To": ""} | fields
    answer = server.http.post(
        url.removeprefix(PUBLIC_URL), data=fields, headers=signed(url, fields)
    )
    assert answer.status_code == 200, answer.text
    return etree.fromstring(answer.content)


class Twilio(Phone):
    def __init__(self, server, *url, **fields):
        self._server, self._connect = server, webhook(server, *url, **fields).find("Connect")
        assert all(len(p.get("name") + p.get("value")) < 500 for p in self._connect[0])
        self.url = self._connect.find("Stream").get("url")
        self.path = self.url.removeprefix(PUBLIC_URL.replace("https", "wss"))
        self.line = server.socket(self.path, signed(self.url)).__enter__()
        self.line.send(json.dumps({"event": "connected", "protocol": "Call", "version": "1.0.0"}))
        start = {
            "streamSid": "MZ1",
            "callSid": "CA1",
            "tracks": ["inbound"],
            "customParameters": {p.get("name"): p.get("value") for p in self._connect[0]},
            "mediaFormat": {"encoding": "audio/x-mulaw", "sampleRate": 8000, "channels": 1},
        }
        with suppress(ConnectionClosed):
            self._tell("start", start)

    def listen(self):
        for message in map(json.loads, self.line):
            self.events.append(message["event"] if message["streamSid"] == "MZ1" else "stray")
            if message["event"] == "media":
                file = io.BytesIO(base64.b64decode(message["media"]["payload"]))
                self.sounds.append(soundfile.read(file, dtype="int16", channels=1, **MU_LAW)[0])
            elif message["event"] == "mark":
                self._tell("mark", message["mark"])

    def send(self, samples):
        soundfile.write(file := io.BytesIO(), samples, **MU_LAW)
        payload = base64.b64encode(file.getvalue()).decode()
        self._tell("media", {"track": "inbound", "chunk": "1", "payload": payload})

    def press(self, keys):
        for key in keys:
            self._tell("dtmf", {"track": "inbound_track", "digit": key})

    def hang_up(self):
        self._tell("stop", {"callSid": "CA1"})

    def next_step(self, **fields):
        self.wait_until_closed()
        return webhook(self._server, self._connect.get("action"), **fields)

    def _tell(self, event, body):
        message = {"event": event, "sequenceNumber": "1", "streamSid": "MZ1", event: body}
        self.line.send(json.dumps(message))


class Asterisk(Phone):
    def __init__(self, server, call=None, announcing="number=%2B15550123"):
        self._server, self.id = server, call or uuid.uuid4()
        server.post(f"/asterisk/{self.id}/caller?{announcing}")
        address = "127.0.0.1", server.app.state.audiosocket_port
        self.line = socket.create_connection(address, PATIENCE)
        self.tell(0x01, self.id.bytes)

    def __exit__(self, *_):
        with suppress(OSError):
            self.line.shutdown(socket.SHUT_RDWR)
        self.line.close()

    def listen(self):
        with self.line.makefile("rb") as stream:
            while len(header := stream.read(3)) == 3:
                kind, length = struct.unpack(">BH", header)
                self.events.append((kind, length))
                if kind == 0x10:
                    self.sounds.append(np.frombuffer(stream.read(length), "<i2"))
        self.__exit__()

    def send(self, samples):
        self.tell(0x10, samples.tobytes())

    def press(self, keys):
        for key in keys:
            self.tell(0x03, key.encode())

    def hang_up(self):
        self.tell(0x00)

    def next_step(self):
        self.wait_until_closed()
        return dict(parse_qsl(self._server.get(f"/asterisk/{self.id}/outcome").text))

    def tell(self, kind, payload=b""):
        self.line.sendall(struct.pack(">BH", kind, len(payload)) + payload)
