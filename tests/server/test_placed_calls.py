"""Reminder calls, placed by the example program through stand-ins for Twilio and Asterisk."""

import json
import re
import runpy
import threading
from base64 import b64encode
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, quote, urlsplit

import pytest

import sds
from sds.server import tickets
from sds.server.guard import asterisk_token
from tests.server import servers
from tests.server.phones import Asterisk, Twilio, webhook
from tests.server.servers import PATIENCE, PUBLIC_URL, TOKEN, TWILIO_TOKEN
from tests.test_call_context import REMINDER, VISIT
from tests.test_docs import ROOT, blocks

CUSTOMER, LINE = "+12025550147", "+12025550100"
OPENING = {"dialog": "reminder", "variables": VISIT}
PLACED = {"Direction": "outbound-api", "From": LINE, "To": CUSTOMER}
EXAMPLE = runpy.run_path(str(ROOT / "examples" / "place_a_call.py"))


@pytest.fixture(scope="module")
def _agent(tmp_path_factory):
    # With fewer words the calls are quicker, and no answer leads to the service.
    brief = re.sub("This is Harbor Dental. |Please call us back.", "", REMINDER)
    body = servers.BODY + re.sub("<invoke[^>]*>", "", brief) + '<var name="notes"/>'
    return sds.load(servers.write_shop(tmp_path_factory.mktemp("shop"), body=body))


@pytest.fixture
def clinic(exchange, _agent):
    usual = exchange.board.agent
    exchange.board.install(_agent)
    yield exchange
    exchange.board.agent = exchange.board.draft = usual


class Carrier(BaseHTTPRequestHandler):
    """Twilio's Calls resource and ARI's channels: each takes an order, and rings later."""

    def do_POST(self):
        address, body = urlsplit(self.path), self.rfile.read(int(self.headers["content-length"]))
        if address.path == "/2010-04-01/Accounts/AC1/Calls.json":
            user, order, status = f"AC1:{TWILIO_TOKEN}", dict(parse_qsl(body.decode())), 201
            is_whole = {"To", "From", "Url"} <= order.keys() and len(order["Url"]) <= 4000
        else:
            user, order, status = "sds:secret", dict(parse_qsl(address.query)), 200
            is_whole = address.path == "/ari/channels" and {"endpoint", "extension"} <= order.keys()
            order |= json.loads(body)
        is_known = self.headers["authorization"] == f"Basic {b64encode(user.encode()).decode()}"
        self.server.order = order
        self.send_response(401 if not is_known else status if is_whole else 400)
        self.end_headers()


@pytest.fixture
def place(clinic, monkeypatch, capsys):
    """Runs the example, and gives the id that it printed and the order that the carrier got."""
    with HTTPServer(("127.0.0.1", 0), Carrier) as carrier:
        url = f"http://127.0.0.1:{carrier.server_port}"
        for name, value in {
            **{"SDS_URL": clinic.url, "SDS_TOKEN": TOKEN, "LINE_NUMBER": LINE, "no_proxy": "*"},
            **{
                "TWILIO_API_URL": url,
                "TWILIO_ACCOUNT_SID": "AC1",
                "TWILIO_AUTH_TOKEN": TWILIO_TOKEN,
            },
            **{"ARI_URL": f"{url}/ari", "ARI_USER": "sds", "ARI_PASSWORD": "secret"},
            "ARI_TRUNK": "trunk",
        }.items():
            monkeypatch.setenv(name, value)

        def place(through, **more):
            threading.Thread(target=carrier.handle_request, daemon=True).start()
            EXAMPLE["main"](through, CUSTOMER, "reminder", json.dumps(VISIT | more))
            return capsys.readouterr().out.strip(), carrier.order

        yield place


def answered_at_twilio(server, order, by):
    assert order["MachineDetection"] == "DetectMessageEnd"
    fields = PLACED | {"From": order["From"], "To": order["To"], "AnsweredBy": by}
    return Twilio(server, order["Url"], **fields)


def answered_at_asterisk(server, order, by):
    """The request is the one in the dial plan of the docs."""
    assert (
        f"[{order['context']}]\nexten => {order['extension']},{order['priority']},AMD()"
        in (blocks("docs/guides/reminders.md", "ini")[0][1])
    )
    query = re.search(r"/caller\?(.*),post=1", blocks("docs/guides/telephone.md", "ini")[0][1])[1]
    channel = order["variables"] | {"AMDSTATUS": by, "CALLERID(num)": order["callerId"]}
    query = re.sub(r"\$\{URIENCODE\((.*?\})\)\}", r"\1", query)
    query = re.sub(r"\$\{(.*?)\}", lambda name: quote(channel[name[1]]), query)
    return Asterisk(server, announcing=query)


CARRIERS = {"twilio": answered_at_twilio, "asterisk": answered_at_asterisk}


@pytest.mark.parametrize(("through", "by"), [("twilio", "human"), ("asterisk", "NOTSURE")])
def test_a_person_is_reminded_and_can_be_transferred(clinic, place, through, by):
    call, order = place(through, notes="a long note " * 100)
    with CARRIERS[through](clinic, order, by) as phone:
        phone.wait_for_sound()
        phone.press("2#")
        if through == "twilio":
            assert phone.next_step(**PLACED).findtext("Dial/Number") == "+15550100"
        else:
            assert phone.next_step()["route"] == "agent"
    logged = clinic.last_call()
    assert (logged.call.id, logged.call.caller) == (call, CUSTOMER)
    assert logged.call.context.answered_by == "person"
    assert logged.turns[0].say.startswith("Can you still come on Friday, March twelfth")


@pytest.mark.parametrize(
    ("through", "by"), [("twilio", "machine_end_beep"), ("asterisk", "MACHINE")]
)
def test_a_machine_is_left_a_message_once(clinic, place, through, by):
    call, order = place(through)
    with CARRIERS[through](clinic, order, by) as phone:
        if through == "twilio":
            assert [verb.tag for verb in phone.next_step(**PLACED)] == ["Hangup"]
            assert [verb.tag for verb in webhook(clinic, order["Url"], **PLACED)] == ["Hangup"]
        else:
            assert phone.next_step() == {"outcome": "hangup", "call": call}
            with answered_at_asterisk(clinic, order, "HUMAN") as again:
                assert again.next_step() == {"outcome": "hangup"} and not again.sounds
    assert phone.seconds_heard > 1
    (turn,) = clinic.last_call().turns
    assert turn.say.startswith("about your visit on Friday") and turn.outcome == "hangup"


def test_only_a_holder_of_the_token_can_give_a_context(clinic):
    for offered in ("", TWILIO_TOKEN, asterisk_token(TOKEN)):
        headers = {"authorization": f"Bearer {offered}".strip()}
        for path in ("/api/tickets", "/api/calls"):
            assert clinic.http.post(path, json=OPENING, headers=headers).status_code == 401


def test_a_ticket_that_is_changed_or_old_starts_nothing(clinic, monkeypatch):
    def verbs(url, **fields):
        return [verb.tag for verb in webhook(clinic, url, **fields)]

    url, other = (clinic.post("/api/tickets", json=OPENING).json()["twilio_url"] for _ in "12")
    mixed = f"{url.rpartition('.')[0]}.{other.rpartition('.')[2]}"
    assert verbs(url, **PLACED) == verbs(url, Direction="inbound") == ["Connect"]
    assert verbs(mixed, **PLACED) == verbs(url, **PLACED, AnsweredBy="fax") == ["Hangup"]
    assert verbs(f"{PUBLIC_URL}/twilio/voice?ticket=%C3%A9", Direction="inbound") == ["Dial"]
    monkeypatch.setattr(tickets, "LIFE", -2)
    assert verbs(clinic.post("/api/tickets", json=OPENING).json()["twilio_url"], **PLACED) == [
        "Hangup"
    ]


def test_a_full_server_puts_nobody_whom_it_rang_in_a_queue(clinic, monkeypatch):
    url = clinic.post("/api/tickets", json=OPENING).json()["twilio_url"]
    monkeypatch.setitem(clinic.board.capacity, "spoken", 0)
    assert [verb.tag for verb in webhook(clinic, url, **PLACED)] == ["Hangup"]


@pytest.mark.parametrize(
    ("notes", "cause"), [({"pin": "4821"}, "holds a secret"), ("x" * 3000, "room for about")]
)
def test_what_a_carrier_must_not_be_given_is_refused(clinic, notes, cause):
    answer = clinic.post("/api/tickets", json=OPENING | {"variables": VISIT | {"notes": notes}})
    assert answer.status_code == 422 and cause in answer.json()["detail"]


def test_typed_calls_start_with_context(clinic):
    greeting = clinic.post("/api/calls", json=OPENING).json()
    assert greeting["reply"].startswith("Can you still come")
    clinic.http.delete(f"/api/calls/{greeting['call']}", headers=clinic.authorised)
    refusal = clinic.post("/api/calls", json={"dialog": "reminder"})
    assert refusal.status_code == 422 and "needs the variable" in refusal.json()["detail"]
    with clinic.socket(f"/ws/text?dialog=reminder&variables={quote(json.dumps(VISIT))}") as line:
        assert json.loads(line.recv(PATIENCE))["reply"] == greeting["reply"]
    with clinic.socket("/ws/audio?dialog=nowhere") as line:
        assert "no dialog 'nowhere'" in json.loads(line.recv(PATIENCE))["detail"]
    servers.wait_for(lambda: not clinic.board.open_calls)
