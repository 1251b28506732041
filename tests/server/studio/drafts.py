"""Calls to the draft, as the studio makes them, and to the live version."""

import json
from contextlib import contextmanager

from tests.server.servers import PATIENCE


def status(server):
    return server.get("/studio/api/status").json()


@contextmanager
def draft_call(server, path="/studio/ws/text"):
    """Gives a function that says its words, if any, and returns the next reply."""
    with server.socket(path) as socket:

        def reply(words=None):
            if words:
                socket.send(json.dumps({"text": words}))
            return json.loads(socket.recv(PATIENCE))["say"]

        yield reply


def draft_replies(server, *lines):
    with draft_call(server) as reply:
        return [reply(), *map(reply, lines)]


def live_replies(server, *lines):
    greeting = server.post("/api/calls").json()
    return [greeting["say"], *(server.say(greeting["call"], line).json()["say"] for line in lines)]
