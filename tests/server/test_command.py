"""`sds serve` as a real process."""

import json
import re
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from sds.publishing.history import History
from sds.store.log import CallLog
from tests.cli.in_process import sds
from tests.cli.test_talk import SDS
from tests.server.servers import ORDER, PATIENCE, wait_for, write_shop

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")


@contextmanager
def process(folder, *options):
    command = [*SDS, "serve", write_shop(folder), "--port", "0", "--json", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            assert url.startswith("http://127.0.0.1:")
            with httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as http:
                yield server, http
            assert server.wait(PATIENCE) == 0
            assert b"Traceback" not in server.stderr.read()
        finally:
            server.kill()


def stop(server, http):
    server.terminate()
    wait_for(lambda: http.get("/readyz").status_code == 503)


@needs_signals
def test_sigterm_lets_calls_finish(tmp_path):
    with process(tmp_path) as (server, http):
        call = http.post("/api/calls").json()["call"]
        with connect(f"ws://127.0.0.1:{http.base_url.port}/ws/audio", proxy=None) as spoken:
            spoken.recv(PATIENCE)
            stop(server, http)
            assert http.get("/healthz").status_code == 200
            assert http.post("/api/calls").status_code == 503
            for said in ({"text": ORDER}, {"keys": "04417"}):
                assert http.post(f"/api/calls/{call}/turns", json=said).status_code == 200
            spoken.send('{"keys": "0"}')
            rest = list(spoken)
        transferred = next(
            at for at, message in enumerate(rest) if '"route":"agent"' in str(message)
        )
        assert bytes in map(type, rest[transferred:]) and spoken.close_code == 1000
    assert [logged.route for logged in CallLog().read()] == ["orders", "agent"]


@needs_signals
@pytest.mark.parametrize("grace", ["0", "300"], ids=["the grace runs out", "a second signal"])
def test_calls_that_do_not_finish_are_hung_up(tmp_path, grace):
    with process(tmp_path, "--text-only", "--grace", grace) as (server, http):
        http.post("/api/calls")
        if grace != "0":
            stop(server, http)
        server.terminate()
    assert [logged.outcome for logged in CallLog().read()] == ["hangup"]


def test_a_port_that_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = sds("serve", "--port", taken.getsockname()[1])
    assert result.returncode == 1 and result.stderr.startswith("Cannot listen on 127.0.0.1")


def test_a_start_publishes_when_told_to_but_not_what_fails(tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "greeting.txt").write_text("system: Good ...", encoding="utf-8")
    write_shop(tmp_path, "Good day.")
    History(tmp_path / "app.xml").live_or_first()
    for written, errors in ("Good evening.", ""), ("What?", r"this test fails.*NOT PUBLISHED"):
        write_shop(tmp_path, written)
        command = [*SDS, "serve", tmp_path, "--publish", "--text-only", "--port", "0", "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
            try:
                ready = json.loads(server.stdout.readline())
                greeting = httpx.post(f"{ready['url']}/api/calls", trust_env=False).json()["say"]
            finally:
                server.kill()
            assert re.search(errors, server.stderr.read().decode(), re.DOTALL)
        assert (ready["version"], greeting) == (2, "Good evening.")
        assert ready["unpublished"] == ["app.xml"] * bool(errors)
