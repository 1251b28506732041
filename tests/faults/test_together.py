"""Several processes at once, on one log and one cache."""

from functools import partial
from hashlib import sha256

from sds.store.log import CallLog
from sds.support import downloads
from tests.faults.processes import command, needs_fork, together
from tests.faults.shop import ORDER, assert_sound, rows, states
from tests.learning.teaching import LOST, PURSE, score, teach
from tests.support.test_downloads import cache, kept, server  # noqa: F401

pytestmark = needs_fork

talk = partial(command, "talk", "--text", typed=f"{ORDER}\n" * 10)


def test_first_calls_share_one_build_and_one_new_log(tmp_path, home, bare_cache):
    first, second = together((talk, tmp_path), (talk, tmp_path))

    assert (first.status, second.status) == (0, 0)
    assert first.out == second.out and first.out.count("Ordered.") == 10
    assert len([path for path in bare_cache.glob("classifiers/*") if not path.suffix]) == 1
    assert_sound(home)
    assert [len(each.turns) for each in CallLog().read()] == [12, 12]


def open_logs(folder):
    return [CallLog(folder / f"{number}.db").count() for number in range(15)]


def test_a_new_log_is_made_once_however_many_race_for_it(tmp_path):
    assert together(*[(open_logs, tmp_path)] * 3) == [[0] * 15] * 3


def test_two_learners_make_one_version_while_a_call_goes_on(build, tmp_path, home):
    shop = build()
    teach(shop, PURSE, "yes")
    learn = command, "learn", tmp_path

    called, *learned = together((talk, tmp_path), learn, learn)

    assert called.status == 0 and called.out.count("Ordered.") == 10
    assert all(each.status == 0 or "Another `sds learn`" in each.errors for each in learned)
    assert_sound(home)
    assert states(shop)[:2] in (["retired", "live"], ["retired", "retired"])
    assert rows(home, f"select count(*) from lessons where text = '{PURSE}'") == [(4,)]
    assert score(shop, PURSE, LOST) > 0.7


def test_a_model_is_downloaded_once(server, cache):  # noqa: F811
    fetch = downloads.unzipped, f"{server.url}/model.zip", sha256(server.body).hexdigest()
    assert together(fetch, fetch) == kept(cache) * 2
    assert server.requests == 1
