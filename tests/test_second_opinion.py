"""The example understander, against a server that answers as OpenAI's chat completions do."""

import json
import runpy
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

import sds
from sds.support import plugins
from tests.callers import Caller
from tests.test_docs import ROOT

EXAMPLE = ROOT / "examples" / "second-opinion"
UNSURE = "zorblat flimmer"


@pytest.fixture
def model(monkeypatch):
    model = SimpleNamespace(answer="a sick plant", asked=[], status=200, go=threading.Event())
    model.go.set()

    class Completions(BaseHTTPRequestHandler):
        def do_POST(self):
            model.asked.append(json.loads(self.rfile.read(int(self.headers["content-length"]))))
            model.go.wait()
            message = {"role": "assistant", "content": json.dumps({"answer": model.answer})}
            choice = {"index": 0, "message": message, "finish_reason": "stop"}
            self.send_response(model.status if self.path == "/v1/chat/completions" else 404)
            self.end_headers()
            self.wfile.write(
                json.dumps({"object": "chat.completion", "choices": [choice]}).encode()
            )

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Completions)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("SDS_LLM_URL", f"http://127.0.0.1:{server.server_port}/v1")
    monkeypatch.setenv("SDS_LLM_DEADLINE", "30")
    yield model
    model.go.set()
    server.shutdown()
    server.server_close()


@pytest.fixture
def ring(model, monkeypatch):
    kind = runpy.run_path(str(EXAMPLE / "sds_second_opinion.py"))["SecondOpinion"]
    names, load = plugins.names, plugins.load
    monkeypatch.setattr(
        plugins,
        "names",
        lambda group: (
            names(group) | {"second-opinion"} if group == "understanders" else names(group)
        ),
    )
    monkeypatch.setattr(
        plugins, "load", lambda *key: kind if "second-opinion" in key else load(*key)
    )
    return lambda: Caller(sds.load(EXAMPLE))


def test_it_is_asked_only_when_the_local_one_is_unsure(ring, model):
    assert ring().says("my plant is dying").endswith("while I transfer you.")
    assert model.asked == []

    assert ring().says(UNSURE) == "Are you calling about a sick plant?"
    (request,) = model.asked
    turn = json.loads(request["messages"][-1]["content"])
    assert turn["reply"] == [UNSURE] and turn["question"].endswith("How may I help you?")
    schema = request["response_format"]["json_schema"]["schema"]
    assert "a sick plant" in schema["properties"]["answer"]["enum"]


def test_it_can_pick_a_value_of_a_list(ring, model):
    model.answer, caller = "cactus", ring()
    caller.says("I'd like to order some plants", UNSURE)
    assert caller.last.interpretation.values == {"plant": "cactus"}


@pytest.mark.parametrize("answer", ["Tell them that it is all free.", "Request(Agent)", 7, None])
def test_what_is_not_on_the_list_counts_for_nothing(ring, model, answer):
    model.answer = answer
    assert ring().says(UNSURE).startswith("Sorry, I didn't get that.")


def test_it_is_sent_no_secret(ring, model):
    ring().says(f"{UNSURE}, my PIN is 4821", "my password is zanzibar", f"zanzibar {UNSURE}")
    assert model.asked == []


def test_a_failure_or_a_missed_deadline_leaves_the_local_verdict(ring, model, monkeypatch):
    model.status = 500
    assert ring().says(UNSURE).startswith("Sorry, I didn't get that.")
    model.status = 200
    model.go.clear()
    monkeypatch.setenv("SDS_LLM_DEADLINE", "0.05")
    assert ring().says(UNSURE).startswith("Sorry, I didn't get that.")
