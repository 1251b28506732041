import sys
import threading
from contextlib import contextmanager

import psycopg
import pytest

from sds.errors import SdsError
from tests.server.phones import Asterisk, webhook
from tests.server.servers import ORDER, PATIENCE, PUBLIC_URL, wait_for
from tests.server.test_command import process


def test_telephone_callers_reach_a_person_without_the_log(exchange, monkeypatch, caplog):
    def fail(*_, **__):
        raise SdsError("The database has gone.")

    monkeypatch.setattr(exchange.board.log.database, "transaction", fail)

    with Asterisk(exchange) as asterisk:
        assert asterisk.next_step()["destination"] == "+15550100"
    after_the_stream = webhook(exchange, f"{PUBLIC_URL}/twilio/after/{'0' * 32}")
    assert after_the_stream.findtext("Dial/Number") == "+15550100"
    assert "The database has gone." in caplog.text


def outlive(http, outage, newcomers_status=201):
    """Typed calls, old and new, get their replies, and readiness follows the log."""

    def say(**said):
        return http.post(f"/api/calls/{call}/turns", json=said).json()

    def wait_for_readiness(status):
        wait_for(lambda: http.get("/readyz").status_code == status)

    call = http.post("/api/calls").json()["call"]
    assert http.get("/readyz").status_code == 200
    with outage():
        wait_for_readiness(503)
        assert "call log" in http.get("/readyz").json()["detail"]
        assert http.get("/healthz").status_code == 200
        assert say(text=ORDER)["reply"].endswith("Item?")
        newcomer = http.post("/api/calls")
        assert newcomer.status_code == newcomers_status
        assert newcomer.json()["transfer"]["route"] == "agent"
    wait_for_readiness(200)
    assert say(keys="04417")["route"] == "orders"


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files")
def test_a_disk_that_fills(tmp_path):
    import resource

    @contextmanager
    def full():
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        yield
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)

    with process(tmp_path, "--text-only") as (server, http):
        outlive(http, full)
        server.terminate()


def test_a_database_that_goes_away(postgres, postgres_server, serve):
    @contextmanager
    def stopped():
        postgres_server.control("stop")
        try:
            yield
        finally:
            postgres_server.control("start")

    outlive(serve().http, stopped, newcomers_status=503)


def test_a_database_that_becomes_read_only(postgres, postgres_server, serve):
    name = postgres.rpartition("/")[2]

    def allow_only_reading(setting):
        with psycopg.connect(postgres_server.url("postgres"), autocommit=True) as other:
            other.execute(f"alter database {name} set default_transaction_read_only = {setting}")
            sessions = "from pg_stat_activity where datname = %s"
            other.execute(f"select pg_terminate_backend(pid, 5000) {sessions}", [name])

    @contextmanager
    def read_only():
        allow_only_reading("on")
        yield
        allow_only_reading("off")

    outlive(serve().http, read_only)


def test_a_log_that_does_not_answer_is_asked_once_and_not_waited_for(serve, monkeypatch):
    server, answered, asked = serve(), threading.Event(), []
    monkeypatch.setattr("sds.server.monitoring.PATIENCE", 0.05)
    monkeypatch.setattr("sds.server.monitoring.FRESH_FOR", 0)
    monkeypatch.setattr(
        server.board.log, "is_writable", lambda: asked.append(1) or answered.wait(PATIENCE)
    )
    assert {server.get("/readyz").status_code for _ in range(4)} == {503} and len(asked) <= 1
    answered.set()
    wait_for(lambda: server.get("/readyz").status_code == 200)
