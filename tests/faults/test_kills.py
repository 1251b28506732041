"""Kill processes at random points. SDS_TEST_KILLS=200 asks for more kills than the usual 20."""

import hashlib
import os
import random
import shutil
from functools import partial

import pytest

import sds
from sds.learning import learn
from sds.support import downloads, paths
from tests.callers import Caller
from tests.faults.processes import kill_at_random, needs_fork
from tests.faults.shop import BUYING, ORDER, assert_sound, rows, states
from tests.learning.teaching import BALANCE, LOST, PURSE, guessed, score, teach
from tests.support.test_downloads import cache, kept, server, zipped  # noqa: F401

pytestmark = needs_fork

KILLS = int(os.environ.get("SDS_TEST_KILLS", 20))
IN_LEARNING, IN_DOWNLOADS = KILLS // 4, KILLS // 4
IN_CALLS = KILLS - IN_LEARNING - IN_DOWNLOADS

SLANG = "zorblat me the wonga"
TILL = """
import os

def buy(idempotency_key):
    with open(os.path.join(os.environ["SDS_HOME"], "sent"), "a") as sent:
        print(idempotency_key, file=sent)
    return True
"""


@pytest.fixture
def new_home(tmp_path_factory, monkeypatch):
    def new_home():
        monkeypatch.setenv("SDS_HOME", str(tmp_path_factory.mktemp("home")))
        return paths.home()

    return new_home


def lines(path):
    return path.read_text("utf-8").splitlines() if path.exists() else []


def calling(folder, home):
    """From the making of the log on. It notes each turn whose reply a caller could have heard."""
    agent = sds.load(folder)

    def hold_calls():
        with (home / "finished").open("a", buffering=1, encoding="utf-8") as finished:
            for _ in range(6):
                call = agent.call()
                print(call.id, call.start().number, file=finished)
                for said in (ORDER, ORDER, "", "no"):
                    print(call.id, call.respond(said).number, file=finished)

    return hold_calls


def test_calls_keep_every_finished_turn_and_send_no_write_twice(build, tmp_path, new_home):
    (tmp_path / "till.py").write_text(TILL, encoding="utf-8")
    turns_reached = set()

    def check(_, home):
        agent = build(BUYING)
        logged = {f"{each.call.id} {t.number}" for each in agent.log.read() for t in each.turns}
        finished, sent = lines(home / "finished"), lines(home / "sent")
        writes = dict(rows(home, "select key, status from writes"))
        assert_sound(home)
        assert logged >= set(finished)
        assert len(sent) == len(set(sent)) and set(sent) <= set(writes)
        assert all(key in sent or status == "unknown" for key, status in writes.items())

        assert Caller(agent).orders().startswith("Ordered.")
        assert lines(home / "sent")[:-1] == sent  # the next call took up nothing of the last
        agent.log.close()
        turns_reached.add(len(finished))

    build(BUYING)
    kill_at_random(IN_CALLS, lambda: (tmp_path, new_home()), calling, check)
    assert len(turns_reached) > 2


def learning(folder, _):
    return partial(learn, sds.load(folder))


def test_learning_leaves_a_whole_version_live_and_loses_no_lesson(build, tmp_path, home, new_home):
    shop = build()
    teach(shop, guessed(SLANG, (BALANCE, 0.5)), "yes")
    learn(shop)
    teach(shop, PURSE, "yes")
    shop.log.close()

    def set_up():
        return tmp_path, shutil.copytree(home, new_home(), dirs_exist_ok=True)

    def check(_, copy):
        agent = build()
        assert_sound(copy)
        assert score(agent, SLANG, BALANCE) > 0.7
        if states(agent) == ["retired", "live"]:
            assert score(agent, PURSE, LOST) < 0.7
            assert learn(agent).lessons == 4
        assert states(agent) == ["retired", "retired", "live"]
        assert score(agent, PURSE, LOST) > 0.7
        agent.log.close()

    kill_at_random(IN_LEARNING, set_up, learning, check)


def downloading(url, checksum):
    return partial(downloads.unzipped, url, checksum)


def test_a_download_is_whole_or_absent_and_can_be_run_again(server, cache):  # noqa: F811
    files = {f"part-{number}": random.Random(number).randbytes(100_000) for number in range(100)}
    server.body = zipped(files)
    model = f"{server.url}/model.zip", hashlib.sha256(server.body).hexdigest()

    def set_up():
        shutil.rmtree(cache, ignore_errors=True)
        return model

    def check(*_):
        folder = downloads.unzipped(*model)
        assert {path.name: path.read_bytes() for path in folder.iterdir()} == files
        assert kept(cache) == [folder]

    kill_at_random(IN_DOWNLOADS, set_up, downloading, check)
