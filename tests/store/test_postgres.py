"""The store on a real PostgreSQL. The tests imported here run again, with the log in that."""

# ruff: noqa: F401
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import sds
from sds.learning import learn
from sds.store import database
from sds.store.filters import CallFilter
from sds.store.log import CallLog
from sds.store.tables import VERSION_TABLE, calls, metadata
from tests.callers import Caller
from tests.cli import test_talk as command
from tests.learning.conftest import shop
from tests.learning.teaching import LOST, PURSE, score, teach
from tests.learning.test_labelling import (
    test_each_turn_comes_once_across_batches_whether_labelled_or_skipped,
    test_the_doubtful_come_first_and_the_repeated_last,
    test_values_keys_and_secrets_are_not_offered,
)
from tests.learning.test_learner import (
    test_a_crash_leaves_the_old_version_live_and_loses_nothing,
    test_a_deleted_call_is_gone_from_every_version_and_from_the_disk,
    test_labels_count_whenever_they_are_given_or_taken_back,
    test_only_one_run_at_a_time,
    test_only_the_last_few_models_are_kept,
    test_what_is_rolled_back_stays_out_until_it_is_asked_for,
)
from tests.store.test_filters import test_each_filter
from tests.store.test_log import test_a_call_is_read_back_just_as_it_was_taken
from tests.store.test_stored import unpacked

pytestmark = pytest.mark.usefixtures("postgres")


def test_servers_that_start_at_once_make_the_tables_once(home):
    programs = [["calls", "--json"]] * 3
    with ThreadPoolExecutor() as threads:
        assert list(threads.map(lambda each: command.sds(*each).returncode, programs)) == [0] * 3
    with CallLog().database.transaction() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []
    assert list(home.iterdir()) == []


def test_a_released_log_opens_whole(postgres, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(database, "FORMAT_VERSION", "3")
        CallLog().close()
    with closing(sqlite3.connect(tmp_path / "old.db")) as old, psycopg.connect(postgres) as new:
        old.executescript(unpacked("format-3-bundled.sql"))
        for table in ("calls", "turns", "labels", "writes"):
            rows = old.execute(f"select * from {table}")
            names = [column[0] for column in rows.description]
            insert = (
                f"insert into {table} ({','.join(names)}) values ({','.join(['%s'] * len(names))})"
            )
            new.cursor().executemany(insert, rows)
    here, there = CallLog(), CallLog(tmp_path / "old.db")
    assert list(here.read()) == list(there.read()) != []
    summaries = calls.select().order_by(calls.c.serial)
    assert here.rows(summaries) == there.rows(summaries)


def test_a_log_from_a_later_version_is_left_alone(postgres):
    CallLog().close()
    with psycopg.connect(postgres) as connection:
        connection.execute(f"update {VERSION_TABLE} set version_num = '99'")
    with pytest.raises(sds.SdsError, match="later version of sds"):
        CallLog()


def test_calls_at_once_are_all_there_and_can_be_read_and_deleted_in_pages(monkeypatch):
    monkeypatch.setattr("sds.store.log._PAGE", 7)
    agent = sds.load("bank")
    with ThreadPoolExecutor(20) as threads:
        list(threads.map(lambda n: Caller(agent).presses(str(n % 2 + 6)), range(40)))
    logged = list(agent.log.read())
    assert [len(each.turns) for each in logged] == [2] * 40
    assert list(agent.log.read(newest_first=True)) == logged[::-1]
    assert agent.log.delete(*CallFilter(heard="7").conditions) == 20 == agent.log.count()


def test_a_call_deleted_while_it_goes_on_leaves_nothing_more():
    agent = sds.load("bank")
    caller = Caller(agent)
    agent.log.delete(calls.c.id == caller.call.id)
    assert caller.says("I want to pay five dollars", "04417723", "yes").startswith("Done.")
    assert not any(agent.log.rows(table.select()) for table in metadata.sorted_tables)


def test_a_call_outlives_a_restart_of_the_database(postgres_server):
    agent = sds.load("bank")
    caller = Caller(agent)
    postgres_server.control("restart")
    caller.says("what do I owe")
    assert agent.log.find(caller.call.id).turns == tuple(caller.call.turns)


def test_what_one_agent_learns_reaches_another(shop, tmp_path):  # noqa: F811
    other = sds.load(tmp_path)
    assert score(other, PURSE, LOST) < 0.7
    teach(shop, PURSE, "yes")
    learn(shop)
    assert score(other, PURSE, LOST) == score(shop, PURSE, LOST) > 0.7


def test_a_database_with_no_encoding_of_its_own(postgres_server, monkeypatch):
    with postgres_server.database("template template0 encoding 'SQL_ASCII'") as url:
        monkeypatch.setenv("SDS_DATABASE", url)
        agent = sds.load("bank")
        Caller(agent).says("the café took £5")
        (logged,) = agent.log.read(*CallFilter(heard="café").conditions)
        assert logged.turns[1].heard == "the café took £5"


@pytest.mark.parametrize(
    "url", ["postgresql://sds:hunter2@{}/postgres", "postgres://sds@{}/postgres?password=hunter2"]
)
def test_a_wrong_password_is_reported_and_not_shown(postgres_server, url):
    with pytest.raises(sds.SdsError, match=r"(?s)authentication failed.*SDS_DATABASE") as error:
        CallLog(url.format(f"127.0.0.1:{postgres_server.port}"))
    assert "hunter2" not in str(error.value)
