import shutil

import pytest
from fastapi import WebSocketDisconnect
from fastapi.testclient import TestClient

from sds.server.app import create_app
from sds.server.settings import Settings
from tests.server.servers import ORDER, wait_for, write_shop
from tests.server.studio.drafts import draft_call, draft_replies, live_replies, status

END = "</application>"
CLOSING = '<dialogs>\n<prompt name="acknowledge">{}</prompt>\n</dialogs>'


def greeting(server):
    return draft_replies(server)[0]


def reply_to_order(server):
    return draft_replies(server, ORDER)[-1]


def test_only_new_calls_in_the_studio_get_what_was_saved(studio, save, xml):
    with draft_call(studio) as earlier:
        earlier()
        assert save(studio, "app.xml", xml("Item?", "Which one?"))["problems"] == []
        assert reply_to_order(studio).endswith("Which one?")
        assert earlier(ORDER).endswith("Item?")
    assert live_replies(studio, ORDER)[-1].endswith("Item?")
    with draft_call(studio, "/ws/text?channel=studio") as outsider:
        outsider()
        assert outsider(ORDER).endswith("Item?")
    assert studio.post("/api/calls", json={"channel": "studio"}).status_code == 422
    channels = [logged.call.channel for logged in studio.board.log.read()]
    assert channels == ["studio", "studio", "http", "websocket-text"]


def test_a_mistake_is_shown_while_the_last_good_version_runs(studio, save, xml, tmp_path):
    good, bad = xml("How may I help", "Can I help"), xml('dialog="main"', 'dialog="mian"')
    revision = status(studio)["revision"]
    broken = save(studio, "app.xml", bad)
    (problem,) = broken["problems"]
    assert problem["place"] == f"{tmp_path / 'app.xml'}:2" and 'dialog="mian"' in problem["source"]
    assert "did you mean 'main'" in problem["message"]
    assert (broken["revision"], greeting(studio)) == (revision, "How may I help you?")
    assert "empty" in save(studio, "app.xml", "")["problems"][0]["message"]
    assert save(studio, "app.xml", good)["problems"] == []
    assert greeting(studio) == "Can I help you?"


def test_an_include_is_watched_before_it_exists(studio, save, xml, tmp_path):
    including = xml(END, f'<include file="more.xml"/>{END}')
    assert "there is no file" in save(studio, "app.xml", including)["problems"][0]["message"]
    (problem,) = save(studio, "more.xml", CLOSING.format("a & b"))["problems"]
    assert problem["place"] == f"{tmp_path / 'more.xml'}:2"
    save(studio, "more.xml", CLOSING.format("Gladly."))
    assert reply_to_order(studio) == "Gladly. Item?"


def test_a_python_service_is_read_again(serve, save, tmp_path):
    body = """<service name="stock" python="stock.py:count"/>
      <atn name="main"><state name="only">
        <invoke service="stock" into="row"/><say>We have {row.left}.</say><return/>
      </state></atn>"""
    code = "def count():\n    return {{'left': {!r}}}\n"
    (tmp_path / "stock.py").write_text(code.format("none"), encoding="utf-8")
    server = serve(app=write_shop(tmp_path, attributes="", body=body))
    assert "We have none." in reply_to_order(server)
    save(server, "stock.py", code.format("plenty"))
    assert "We have plenty." in reply_to_order(server)
    (problem,) = save(server, "stock.py", "def count():\n    return {\n")["problems"]
    assert problem["place"] == f"{tmp_path / 'stock.py'}:2"
    assert "We have plenty." in reply_to_order(server)
    assert "We have none." in live_replies(server, ORDER)[-1]


def test_the_recogniser_is_not_loaded_again(studio, save, xml, monkeypatch):
    loaded = []
    monkeypatch.setattr("sds.speech.engines.load_recogniser", loaded.append)
    before = studio.board.agent.recogniser
    save(studio, "app.xml", xml("Item?", "Which one?"))
    assert studio.board.draft.recogniser is not before and len(loaded) == 1


def test_a_fault_in_loading_does_not_end_the_watch(studio, save, xml, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(studio.board, "warmed", lambda application: 1 / 0)
        assert "zero" in save(studio, "app.xml", xml("Item?", "Which?"))["problems"][0]["message"]
    save(studio, "app.xml", xml("Which?", "Which one?"))
    assert reply_to_order(studio).endswith("Which one?")


def test_the_studio_can_be_left_out(tmp_path):
    app = create_app(Settings(app=write_shop(tmp_path), text_only=True), with_studio=False)
    with TestClient(app, base_url="http://localhost", client=("127.0.0.1", 1)) as server:
        paths = "/", "/studio/api/calls", "/healthz"
        assert [server.get(path).status_code for path in paths] == [404, 404, 200]
        with pytest.raises(WebSocketDisconnect), server.websocket_connect("/studio/ws/text"):
            pass


def test_broken_sql_is_a_mistake(studio, save, xml, tmp_path):
    (tmp_path / "pets.sql").write_text("create table pets (name);", encoding="utf-8")
    service = '<service name="p" database="sqlite:///p.db" setup="pets.sql">select * from pet'
    (problem,) = save(studio, "app.xml", xml(END, f"{service}</service>{END}"))["problems"]
    assert "no such table: pet" in problem["message"]
    assert save(studio, "pets.sql", "create table pet (name);")["problems"] == []
    (problem,) = save(studio, "pets.sql", "create table pet (name);\ncreat view;")["problems"]
    assert problem["place"] == f"{tmp_path / 'pets.sql'}:2"


def test_a_folder_that_is_put_in_anothers_place_is_watched(studio, save, xml, tmp_path):
    save(studio, "app.xml", xml(END, f'<include file="parts/words/more.xml"/>{END}'))
    for words in ("Gladly.", "Surely."):
        shutil.rmtree(tmp_path / "parts", ignore_errors=True)
        (tmp_path / "parts/words").mkdir(parents=True)
        (tmp_path / "parts/words/more.xml").write_text(CLOSING.format(words), encoding="utf-8")
        wait_for(lambda words=words: reply_to_order(studio) == f"{words} Item?")


def test_saves_are_found_when_the_system_cannot_watch(serve, save, xml, monkeypatch):
    def refuse(*_):
        raise OSError("OS file watch limit reached")

    monkeypatch.setattr("watchfiles.main.RustNotify", refuse)
    monkeypatch.setattr("sds.server.watching.WITHOUT_NEWS", 50)
    server = serve()
    for old, new in ("Item?", "Which?"), ("Which?", "Which one?"):
        save(server, "app.xml", xml(old, new))
        assert reply_to_order(server).endswith(new)
