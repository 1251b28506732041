import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from websockets import ConnectionClosed

import sds
from sds.errors import SdsError
from sds.learning.versions import Version, Versions
from sds.store.database import Database
from tests.callers import main
from tests.server.servers import CARD, ORDER, PATIENCE, wait_for, write_shop
from tests.test_docs import blocks


def test_a_call_over_http(serve):
    server = serve()
    started = server.post("/api/calls", json={"caller": "+15550123"})
    assert (started.status_code, started.json()["reply"]) == (201, "How may I help you?")
    call = started.json()["call"]
    turn = server.say(call, ORDER).json()
    assert (turn["heard"], turn["call_type"]) == (ORDER, "Request(Order)")
    assert turn["say"] == turn["reply"] and turn["say"].endswith("Item?")
    assert turn["score"] == turn["ranking"][0][1] > turn["thresholds"][1]
    assert turn["asking"] and turn["trace"] and turn["reply_seconds"] > 0
    assert server.say(call, "").json()["heard"] == ""
    last = server.say(call, keys="04417").json()
    assert (last["route"], last["attributes"], last["number"]) == ("orders", {"item": "04417"}, 3)
    assert server.say(call, "hello").status_code == 404
    assert server.last_call().call.caller == "+15550123"
    assert server.metric("sds_calls_total", channel="http", outcome="transfer") == 1
    assert server.metric("sds_reply_seconds_count") == 3


def test_a_call_over_a_websocket_with_turns_sent_ahead(serve):
    with serve().socket("/ws/text") as socket:
        socket.send(json.dumps({"text": ORDER}))
        socket.send(json.dumps({"keys": "04417#"}))
        turns = [json.loads(message) for message in socket]
    assert [turn["outcome"] for turn in turns] == [None, None, "transfer"]
    assert socket.close_code == 1000


def test_the_program_in_the_docs(serve, capsys):
    ((_, program),) = blocks("docs/guides/serving.md", "python")
    exec(program.replace("http://127.0.0.1:8000", serve(app="bank").url), {})
    assert "You owe one thousand two hundred eight dollars" in capsys.readouterr().out


def test_hanging_up(serve):
    server = serve()
    assert server.http.delete(f"/api/calls/{server.start_call()}").status_code == 204
    with server.socket("/ws/text") as socket:
        socket.recv(PATIENCE)
    assert server.last_call().turns[-1].input == "disconnect"
    assert server.metric("sds_calls_total", outcome="abandoned") == 2


def test_only_the_reply_holds_a_secret(serve, tmp_path):
    attribute = '<attribute name="pin" type="pin" confirm="never"/>'
    server = serve(app=write_shop(tmp_path, attributes=attribute, body=main("<say>{pin}.</say>")))
    call = server.start_call()
    assert CARD not in server.say(call, f"{ORDER} with {CARD}").text
    turn = server.say(call, keys="7391#").json()
    assert "seven three nine one" in turn.pop("reply")
    assert "seven three" not in str(turn) and "'7391" not in str(turn)


@pytest.mark.parametrize(
    "body",
    [
        "{}",
        "[",
        '{"text": "a", "keys": "1"}',
        '{"keys": "x"}',
        '{"text": "\\ud800"}',
        '{"\\ud800": 1}',
        '{"text": "\\u0000"}',
        json.dumps({"text": CARD * 300}),
    ],
    ids=range(8),
)
def test_a_bad_turn_is_refused_and_not_quoted(serve, body):
    server = serve()
    call, headers = server.start_call(), {"content-type": "application/json"}
    answer = server.http.post(f"/api/calls/{call}/turns", content=body, headers=headers)
    assert answer.status_code == 422 and CARD not in answer.text
    assert server.say(call, ORDER).json()["number"] == 1
    with server.socket("/ws/text") as socket:
        socket.recv(PATIENCE)
        socket.send(body)
        assert json.loads(socket.recv(PATIENCE))["type"] == "error"


def test_calls_at_once_keep_their_own_state(serve):
    server = serve()

    def call(item):
        call = server.start_call()
        server.say(call, ORDER)
        return server.say(call, item).json()["transfer"]["variables"]["item"]

    items = [str(number) for number in range(52_000, 52_030)]
    with ThreadPoolExecutor(len(items)) as callers:
        assert list(callers.map(call, items)) == items
    assert [len(logged.turns) for logged in server.board.log.read()] == [3] * len(items)


def test_past_capacity(serve):
    server = serve(max_text_calls=1)
    call, refused = server.start_call(), server.post("/api/calls")
    assert (refused.status_code, refused.json()["transfer"]["route"]) == (503, "agent")
    for path, detail in (("/ws/text", "All lines are busy."), ("/ws/audio", "no spoken calls")):
        with server.socket(path) as socket:
            assert detail in json.loads(socket.recv(PATIENCE))["detail"]
    assert server.metric("sds_calls_total", outcome="refused") == 3
    assert server.metric("sds_open_calls") == server.metric("sds_capacity") == 1
    server.say(call, keys="0")
    assert server.post("/api/calls").status_code == 201


@pytest.mark.parametrize("limit", ["longest_idle", "longest_call"])
def test_a_forgotten_call_is_hung_up(serve, limit):
    server = serve(**{limit: 0.3})
    call = server.start_call()
    with server.socket("/ws/text") as socket, pytest.raises(ConnectionClosed):
        while True:
            socket.recv(PATIENCE)
    assert socket.close_code == 1001 and server.last_call().outcome == "hangup"
    assert server.say(call, "hello").status_code == 404


def test_calls_that_wait_for_a_service_hold_up_no_other(serve, tmp_path):
    waiting, release = [], threading.Event()

    class Slow(BaseHTTPRequestHandler):
        def do_GET(self):
            waiting.append(self)
            release.wait(PATIENCE)
            self.send_response(204)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Slow) as slow, ThreadPoolExecutor(5) as threads:
        threads.submit(slow.serve_forever, 0.01)
        try:
            service = (
                f'<service name="slow" url="http://127.0.0.1:{slow.server_port}" timeout="30"/>'
            )
            body = service + main('<invoke service="slow"/><say>Done.</say>')
            server = serve(app=write_shop(tmp_path, attributes="", body=body))
            calls = [server.start_call() for _ in range(4)]
            turns = [threads.submit(server.say, call, ORDER) for call in calls]
            wait_for(lambda: len(waiting) == 4)
            assert server.metric("sds_queue", kind="text") == 4
            assert server.say(calls[0], "hello").status_code == 409
            assert server.say(server.start_call(), keys="0").json()["route"] == "agent"
            release.set()
            assert all("Done." in turn.result().json()["say"] for turn in turns)
        finally:
            release.set()
            slow.shutdown()


def test_a_fault_of_the_server_ends_the_call_and_frees_its_seat(serve, monkeypatch, caplog):
    server = serve()
    call = server.start_call()

    def fail(*_):
        raise SdsError("A plug-in is broken.")

    monkeypatch.setattr("sds.dialog.atn.manager.AtnManager.step", fail)
    for answer in (server.say(call, ORDER), server.post("/api/calls")):
        assert answer.json()["route"] == "agent" and "went wrong" in answer.json()["reply"]
    wait_for(lambda: not server.board.open_calls)
    assert "A plug-in is broken." in caplog.text


def test_another_agent_takes_only_new_calls(serve, tmp_path):
    server = serve()
    old = server.start_call()
    server.board.install(sds.load(write_shop(tmp_path, greeting="What now?")))
    assert server.post("/api/calls").json()["say"] == "What now?"
    assert "How may I help you?" in server.say(old, "please repeat that").json()["say"]


def test_a_learned_version_applies_to_new_calls(serve):
    server = serve()
    old = server.start_call()
    Versions(Database(), "shop").add(Version(number=1))
    new = server.start_call()
    assert server.say(old, ORDER).json()["say"] == server.say(new, ORDER).json()["say"]
    before, after = (logged.call.model_version for logged in server.board.log.read())
    assert before != after


def test_openapi_and_no_page_from_elsewhere(serve):
    server = serve()
    description = server.get("/openapi.json").json()
    assert "/api/calls/{call_id}/turns" in description["paths"]
    assert "asking" in description["components"]["schemas"]["TurnEvent"]["properties"]
    assert server.get("/docs").status_code == server.get("/redoc").status_code == 404


def test_a_body_that_is_not_marked_as_json_is_refused_with_advice(serve):
    server = serve()
    form = {"content-type": "application/x-www-form-urlencoded"}  # as from `curl -d`
    answer = server.http.post(
        f"/api/calls/{server.start_call()}/turns", content='{"text":"x"}', headers=form
    )
    assert answer.status_code == 422
    assert "Content-Type: application/json" in answer.json()["detail"]


def test_an_idle_http_call_does_not_hold_up_a_stop(serve, monkeypatch):
    monkeypatch.setattr("sds.server.switchboard.IDLE_WHEN_STOPPING", 0)
    server = serve(grace=3_600)
    server.start_call()
    (seat,) = server.board.seats["text"]
    loop = seat.cut.__self__.over.get_loop()
    asyncio.run_coroutine_threadsafe(server.board.drain(), loop).result(PATIENCE)
    assert server.last_call().outcome == "hangup"
