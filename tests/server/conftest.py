from contextlib import ExitStack
from functools import cache

import pytest

import sds
from sds.speech.caller import speak_as_caller
from sds.speech.engines import load_voice
from tests.server import servers


@pytest.fixture
def serve(tmp_path):
    """Starts a server for typed calls."""
    with ExitStack() as stack:

        def serve(**settings):
            settings["app"] = settings.get("app") or servers.write_shop(tmp_path)
            return stack.enter_context(servers.running(text_only=True, **settings))

        yield serve


@pytest.fixture(scope="package")
def exchange(tmp_path_factory):
    """A server on every protocol, with the real recogniser and voice."""
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        patch.setenv("SDS_HOME", str(tmp_path_factory.mktemp("home")))
        patch.delenv("SDS_DATABASE", raising=False)
        server = servers.running(
            app=servers.write_shop(tmp_path_factory.mktemp("shop")),
            token=servers.TOKEN,
            public_url=servers.PUBLIC_URL,
            twilio_token=servers.TWILIO_TOKEN,
            audiosocket_port=0,
            audiosocket_peers=("127.0.0.1",),
            max_spoken_calls=4,
        )
        running = stack.enter_context(server)
        patch.undo()
        yield running


@pytest.fixture(scope="package")
def _talkative_agent(tmp_path_factory):
    return sds.load(servers.write_shop(tmp_path_factory.mktemp("shop"), servers.LONG_GREETING))


@pytest.fixture
def talkative(exchange, _talkative_agent):
    """The same server, with a greeting that lasts most of a minute."""
    usual = exchange.board.agent
    exchange.board.install(_talkative_agent)
    yield exchange
    exchange.board.agent = exchange.board.draft = usual


@pytest.fixture
def full(exchange, monkeypatch):
    """The same server with one line, which is taken."""
    servers.wait_for(lambda: not exchange.board.open_calls)
    monkeypatch.setitem(exchange.board.capacity, "spoken", 1)
    with exchange.socket("/ws/audio") as taken:
        taken.recv(servers.PATIENCE)
        yield exchange


@pytest.fixture(scope="package")
def spoken():
    """A new voice for each sentence, or its sound would depend on what was said before."""
    return cache(lambda words: speak_as_caller(load_voice("piper"), words))
