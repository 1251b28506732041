"""What callers get as a draft is saved, published and undone, and as the server restarts."""

import json

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from sds.authoring.loader import load_application
from sds.cli import app as command
from sds.server.app import create_app
from sds.server.settings import Settings
from tests.server import servers
from tests.server.phones import Asterisk, Twilio
from tests.server.servers import ORDER, wait_for, write_shop
from tests.server.studio.drafts import draft_replies, live_replies, status


def publish(folder, *options):
    assert CliRunner().invoke(command, ["publish", str(folder), *options]).exit_code == 0


def draft(server, folder, greeting):
    write_shop(folder, greeting)
    wait_for(lambda: draft_replies(server) == [greeting] and not status(server)["is_loading"])
    return {"revision": status(server)["revision"]}


def test_the_command_publishes_and_undoes_with_no_restart(serve, tmp_path):
    server = serve(app=write_shop(tmp_path, "One."))
    draft(server, tmp_path, "Two.")
    earlier = server.start_call()
    assert live_replies(server) == ["One."] and server.metric("sds_unpublished_files") == 1
    publish(tmp_path)
    wait_for(lambda: server.metric("sds_version") == 2)
    assert live_replies(server) == ["Two."] and status(server)["unpublished"] == []
    assert server.say(earlier, "say that again").json()["say"].endswith("One.")
    publish(tmp_path, "--undo")
    wait_for(lambda: status(server)["unpublished"] == ["app.xml"])
    assert (live_replies(server), draft_replies(server)) == (["One."], ["Two."])


def test_a_server_without_the_studio_follows_what_is_published(tmp_path):
    app = create_app(Settings(app=write_shop(tmp_path, "One."), text_only=True), with_studio=False)
    with TestClient(app, base_url="http://localhost", client=("127.0.0.1", 1)) as server:
        write_shop(tmp_path, "Two.")
        wait_for(lambda: "sds_unpublished_files 1" in server.get("/metrics").text)
        assert server.post("/api/calls").json()["say"] == "One."
        publish(tmp_path)
        wait_for(lambda: server.post("/api/calls").json()["say"] == "Two.")


@pytest.mark.parametrize("is_broken", [False, True])
def test_a_restart_publishes_nothing_and_says_so(serve, tmp_path, caplog, is_broken):
    with servers.running(app=write_shop(tmp_path, "One."), text_only=True):
        assert "NOT PUBLISHED" not in caplog.text
    server = serve(app=write_shop(tmp_path, "<Two." if is_broken else "Two."))
    assert "NOT PUBLISHED: the changes to app.xml. Callers get version 1" in caplog.text
    assert live_replies(server) == ["One."]
    assert draft_replies(server) == ["One." if is_broken else "Two."]
    assert status(server)["problem_count"] == is_broken


def test_the_studio_publishes_and_undoes_only_what_its_author_saw(serve, tmp_path):
    server = serve(app=write_shop(tmp_path, "One."))
    seen, later = draft(server, tmp_path, "Two."), draft(server, tmp_path, "Three.")
    assert "has changed" in server.post("/studio/api/publish", json=seen).json()["detail"]
    for greeting, chosen in ("Three.", later), ("Four.", None):
        server.post("/studio/api/publish", json=chosen or draft(server, tmp_path, greeting))
        assert live_replies(server) == [greeting]
    assert server.post("/studio/api/undo", json={"version": 3}).json() == {"version": 2}
    again = server.post("/studio/api/undo", json={"version": 3})
    assert "nothing was undone" in again.json()["detail"] and live_replies(server) == ["Three."]


def test_a_version_that_cannot_take_over_leaves_the_last_running(serve, tmp_path, monkeypatch):
    server = serve(app=write_shop(tmp_path, "One."))
    chosen = draft(server, tmp_path, "Two.")
    monkeypatch.setattr(server.board, "warmed", lambda application: 1 / 0)
    assert "still get version 1" in server.post("/studio/api/publish", json=chosen).json()["detail"]
    assert "zero" in status(server)["live"]["error"] and live_replies(server) == ["One."]


def test_a_published_service_keeps_the_authors_folder_and_database(serve, tmp_path):
    body = """<service name="stock" python="stock.py:count"/>
      <service name="sell" database="sqlite:///shop.db" setup="shop.sql">
        update sales set n = n + 1 returning n</service>
      <atn name="main"><state name="only">
        <invoke service="stock" into="row"/><invoke service="sell" into="sale"/>
        <say>{row.left} and {sale.n}.</say><return/>
      </state></atn>"""
    code = "import pathlib\ndef count():\n    return {'left': WORDS}\n"
    beside = "pathlib.Path(__file__).with_name('stock.txt').read_text()"
    (tmp_path / "stock.py").write_text(code.replace("WORDS", beside))
    (tmp_path / "stock.txt").write_text("Plenty")
    (tmp_path / "shop.sql").write_text("create table sales (n); insert into sales values (0);")
    server = serve(app=write_shop(tmp_path, attributes="", body=body))
    assert live_replies(server, ORDER)[-1].startswith("OK, an order. Plenty and 1.")
    (tmp_path / "stock.py").write_text(code.replace("WORDS", "'Few'"))
    (tmp_path / "shop.sql").write_text("create table sales (n); insert into sales values (40);")
    for options, version, reply in ((), 2, "Few and 2."), (["--undo"], 1, "Plenty and 3."):
        publish(tmp_path, *options)
        wait_for(lambda version=version: server.metric("sds_version") == version)
        assert live_replies(server, ORDER)[-1].startswith(f"OK, an order. {reply}")


def test_a_drafts_database_is_not_the_callers(serve, tmp_path):
    body = """<service name="sell" database="sqlite:///shop.db" setup="shop.sql">
        update sales set n = n + 1 returning n</service>
      <atn name="main"><state name="only">
        <invoke service="sell" into="sale"/><say>Sold {sale.n}.</say><return/>
      </state></atn>"""
    script = "create table sales (n); insert into sales values ({});"
    (tmp_path / "shop.sql").write_text(script.format(0))
    server = serve(app=write_shop(tmp_path, attributes="", body=body))
    revision = status(server)["revision"]
    (tmp_path / "shop.sql").write_text(script.format(10))
    wait_for(lambda: status(server)["revision"] != revision)
    assert draft_replies(server, ORDER)[-1].startswith("OK, an order. Sold 11.")
    assert live_replies(server, ORDER)[-1].startswith("OK, an order. Sold 1.")


def test_of_spoken_calls_only_the_studios_get_the_draft(exchange, tmp_path, monkeypatch):
    edited = exchange.board.warmed(load_application(write_shop(tmp_path, "Hold on.")))
    monkeypatch.setattr(exchange.board, "draft", edited)
    greetings = {}

    def note():
        logged = exchange.last_call()
        greetings[logged.call.channel] = logged.turns[0].say

    for path in ("/studio/ws/audio", "/ws/audio"):
        with exchange.socket(path) as socket:
            next(m for m in socket if isinstance(m, str) and json.loads(m)["type"] == "turn")
        note()
    for telephone in (Twilio, Asterisk):
        with telephone(exchange) as phone:
            phone.wait_for_sound()
        note()
    live = dict.fromkeys(("websocket-audio", "twilio", "audiosocket"), "How may I help you?")
    assert greetings == live | {"studio": "Hold on."}
