import json
import socket
import sqlite3
import threading
from contextlib import closing
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from aiosmtpd.controller import Controller


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


SHOP = 'database="sqlite:///shop.db"'


@pytest.fixture
def stock(tmp_path):
    with closing(sqlite3.connect(tmp_path / "shop.db")) as database:
        database.executescript(
            "create table stock (name, count); insert into stock values ('fig', 2), ('lime', 2)"
        )
        yield lambda: dict(database.execute("select * from stock"))


def test_sql_binds_values(invoke, stock):
    query = "select count, '9:am' as opens from stock where name = :fruit-name -- not :this"
    assert invoke(SHOP, query, **{"fruit-name": "fig"}).data == {"count": 2, "opens": "9:am"}
    assert invoke(SHOP, query, **{"fruit-name": "x' or '1'='1"}).status == "empty"


def test_sql_gives_several_rows_only_when_asked_to(invoke, stock):
    assert "many" in invoke(SHOP, "select name from stock").detail
    assert len(invoke(SHOP + ' many="true"', "select name from stock").data) == 2


def test_sql_commits_writes(invoke, stock):
    sell = "update stock set count = count - 1 where name = :name"
    assert invoke(SHOP, sell, name="fig").data == {"changed": 1}
    assert invoke(SHOP, sell, name="kiwi").status == "empty"
    assert invoke(SHOP, "update nowhere set count = 0").status == "error"
    assert stock() == {"fig": 1, "lime": 2}


SELL = "with sold(name) as (values (:name)) update stock set count = 0 where name in sold"


def test_sqlite_counts_a_change_that_starts_with_with(invoke, stock):
    assert invoke(SHOP, SELL, name="fig").data == {"changed": 1}
    assert invoke(SHOP, SELL, name="kiwi").status == "empty"
    assert stock() == {"fig": 0, "lime": 2}


def test_sqlite_counts_a_change_through_a_view(invoke, stock):
    invoke(SHOP, "create view shelf as select * from stock")
    invoke(SHOP, "create trigger t instead of delete on shelf begin delete from stock; end")
    assert invoke(SHOP, "delete from shelf where name = 'kiwi'").status == "empty"
    assert invoke(SHOP, "delete from shelf where name = 'fig'").status == "ok"


def test_a_write_that_is_called_an_error_has_changed_nothing(invoke, stock):
    assert invoke(SHOP, SELL + " or true returning name", name="fig").status == "error"
    assert stock() == {"fig": 2, "lime": 2}


def test_a_statement_is_stopped_at_its_deadline(invoke, stock):
    endless = "with recursive n(i) as (select 1 union all select i from n) select max(i) from n"
    assert invoke(SHOP + ' timeout="0.1"', f"update stock set count = ({endless})").status != "ok"
    assert invoke(SHOP, SELL, name="fig").status == "ok"


@pytest.fixture
def ledger(invoke, postgres):
    database = f'database="{postgres.replace("postgresql:", "postgresql+psycopg:")}"'
    invoke(database, "create table owed (id int unique initially deferred, sum numeric(30, 2))")
    invoke(database, "insert into owed values (1, 0), (2, 86.40), (3, 12345678901234567.89)")
    return database


def test_postgresqls_numeric_is_a_number(invoke, ledger):
    rows = invoke(ledger + ' many="true"', "select sum from owed order by id").data
    assert [row["sum"] for row in rows] == [0, 86.4, "12345678901234567.89"]
    odd = invoke(ledger, "select 'NaN'::numeric as nan, array[0.0, 1.5] as several").data
    assert odd == {"nan": None, "several": [0, 1.5]}


def test_postgresqls_writes(invoke, ledger):
    pay = "with paid(id) as (values (:id)) update owed set sum = 0 where id in (table paid)"
    assert invoke(ledger, pay, id=9).status == "empty"
    assert invoke(ledger, "update owed set id = 1").status == "error"
    slow = "update owed set sum = 1 where id = 2 returning pg_sleep(600)"
    assert invoke(ledger + ' timeout="0.2"', slow).status != "ok"
    assert invoke(ledger, pay, id=2).data == {"changed": 1}


def test_a_missing_database_is_not_created(invoke, tmp_path):
    assert "no database" in invoke(SHOP, "select 1").detail
    assert not (tmp_path / "shop.db").exists()


def test_a_setup_script_makes_a_database_in_the_users_folder(invoke, tmp_path, home):
    (tmp_path / "shop.sql").write_text("create table t (n); insert into t values (7);")
    assert invoke(SHOP + ' setup="shop.sql"', "select n from t").data == {"n": 7}
    assert list(home.rglob("shop.db"))


@pytest.fixture
def web():
    requests, release = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            requests.append((self.path, self.headers, body))
            if self.path == "/hang":
                release.wait()
                return
            self.send_response(int(self.path[1:]) if self.path[1:].isdigit() else 200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Set-Cookie", "caller=first")
            self.end_headers()
            self.wfile.write(b'{"price": 3}')

        do_GET = do_POST = answer

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        server.url, server.requests = f"http://127.0.0.1:{server.server_port}", requests
        yield server
        release.set()
        server.shutdown()


def test_http_keeps_values_as_text_and_takes_secrets_from_the_environment(invoke, web, monkeypatch):
    monkeypatch.setenv("TOKEN", "hunter2")
    header = '<header name="Authorization">Bearer ${TOKEN}</header>'
    result = invoke(f'url="{web.url}/a/{{id}}" takes="q"', header, id="../${TOKEN}?", q="x&y")
    assert result.data == {"price": 3}
    path, headers, _ = web.requests[0]
    assert path == "/a/..%2F%24%7BTOKEN%7D%3F?q=x%26y"
    assert headers["Authorization"] == "Bearer hunter2"


def test_http_writes_send_json_and_a_key_and_no_cookie(invoke, web):
    for _ in range(2):
        assert invoke(f'url="{web.url}/a" method="post" takes="n"', n="2").status == "ok"
    _, headers, body = web.requests[1]
    assert (json.loads(body), headers["Idempotency-Key"]) == ({"n": "2"}, "key-1")
    assert "Cookie" not in headers


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("get", "404", "empty"),
        ("get", "500", "error"),
        ("get", "hang", "error"),
        ("post", "400", "error"),
        ("post", "500", "unknown"),
        ("post", "hang", "unknown"),
    ],
)
def test_http_failures_are_never_retried(invoke, web, method, path, status):
    assert invoke(f'url="{web.url}/{path}" method="{method}" timeout="0.5"').status == status
    assert len(web.requests) == 1


def test_a_write_that_was_never_sent_is_a_plain_error(invoke):
    assert invoke(f'url="http://127.0.0.1:{free_port()}/" method="post"').status == "error"
    unset = invoke('url="${NOT_SET}/a" method="post"')
    assert (unset.status, unset.detail) == ("error", "the environment variable NOT_SET is not set")


@pytest.fixture
def mailbox():
    class Handler:
        received = None

        async def handle_DATA(self, server, session, envelope):
            self.received = envelope
            return "250 OK"

    controller = Controller(Handler(), hostname="127.0.0.1", port=free_port())
    controller.start()
    yield controller
    controller.stop()


def test_email_keeps_the_callers_words_out_of_its_headers(invoke, mailbox):
    mail = (
        f'smtp="127.0.0.1:{mailbox.port}" from="line@shop.test" to="{{to}}" subject="Re {{note}}"'
    )
    note = "hi\nBcc: other@shop.test"
    assert invoke(mail, "Note: {note}", to="a@shop.test, b@shop.test", note=note).status == "error"
    assert invoke(mail, "Note: {note}", to="ann@shop.test", note=note).status == "ok"
    assert mailbox.handler.received.rcpt_tos == ["ann@shop.test"]
    message = message_from_bytes(mailbox.handler.received.content)
    assert message["Subject"] == "Re hi Bcc: other@shop.test"
    assert message.get_payload().startswith("Note: hi")


def test_python_functions(invoke, tmp_path):
    (tmp_path / "own.py").write_text(
        "import datetime, threading\n"
        "def due(day_number, idempotency_key):\n"
        "    return [datetime.date(2027, 1, day_number), idempotency_key]\n"
        "def hang(): threading.Event().wait()\n"
    )
    result = invoke('python="own.py:due" takes="day-number"', **{"day-number": 2})
    assert result.data == ["2027-01-02", "key-1"]
    assert "no answer within" in invoke('python="own.py:hang" timeout="0.1"').detail
    assert invoke('python="own.py:absent" writes="true"').status == "error"
