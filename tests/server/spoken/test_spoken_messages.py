"""A voice message on each protocol, from a caller who hangs up when they have finished."""

import pytest
import soundfile

import sds
from tests.server import servers
from tests.server.phones import Asterisk, Browser, Twilio

CLOSED = """
  <service name="box" python="box.py:keep" takes="message" writes="true"/>
  <atn name="before-greeting">
    <state name="take">
      <record into="message">Speak.</record><invoke service="box"/><hangup/>
    </state>
  </atn>"""
BOX = """import pathlib
def keep(message):
    return pathlib.Path(__file__).with_name("message.wav").write_bytes(message["audio"])
"""


@pytest.fixture(scope="module")
def closed(exchange, tmp_path_factory):
    """The shop's folder, while the server has it taking messages."""
    folder, usual = tmp_path_factory.mktemp("shop"), exchange.board.agent
    (folder / "box.py").write_text(BOX)
    exchange.board.install(sds.load(servers.write_shop(folder, body=servers.BODY + CLOSED)))
    yield folder
    exchange.board.agent = exchange.board.draft = usual


@pytest.mark.parametrize("Phone", [Browser, Twilio, Asterisk])
def test_the_service_gets_the_sound_and_the_words(exchange, closed, spoken, Phone):
    words = spoken("Please call me back tomorrow.")
    with Phone(exchange) as phone:
        phone.wait_for_quiet()
        phone.say(words)
        phone.hang_up()
        (service,) = exchange.last_call().turns[1].services
    assert "call me back" in service.arguments["message"]["transcript"]
    assert soundfile.info(closed / "message.wav").duration == pytest.approx(
        len(words) / 16_000, abs=0.6
    )
