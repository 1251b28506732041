"""A disk that is full, and a folder that cannot be written to."""

import ctypes
import io
import logging
import os
import re
import sys
from contextlib import contextmanager

import pytest

import sds
from sds.events import Sentence, ServiceResult
from sds.learning import learn
from sds.speech.speaker import Speaker
from sds.store.database import Database
from sds.store.log import CallLog
from sds.support import paths
from tests.callers import Answered
from tests.faults.processes import Child, command, needs_fork
from tests.faults.shop import APOLOGY, BUYING, ORDER, assert_sound, rows, states
from tests.learning.teaching import PURSE, teach
from tests.speech.fakes import ToneVoice
from tests.test_call import Line

pytestmark = needs_fork

DONE = "Ordered."
LOST = "I can't find my debit card"


def fill_disk(room=0):
    """No file of this process can be written beyond this many bytes."""
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))


def on_a_full_disk(room, function, *arguments):
    fill_disk(room)
    return function(*arguments)


def call_as_the_disk_fills(folder, moment):
    sent = []

    def till(*_):
        sent.append("order")
        if moment == "during the write":
            fill_disk()
        return Answered(ServiceResult("ok", True))

    class Filling(Line):
        def say(self, sentences):
            super().say(sentences)
            if moment == len(self.spoken):
                fill_disk()

    line, call = Filling("hello", ORDER, LOST), sds.load(folder).call(services=till)
    if moment == 0:
        fill_disk()
    logging.getLogger("sds.log").addHandler(logging.StreamHandler(errors := io.StringIO()))
    call.run(line)
    assert len(re.findall(r"Cannot use the call log .* folder with space", errors.getvalue())) == 1
    return " ".join(line.spoken), call.transfer and call.transfer.route, len(sent)


@pytest.mark.parametrize(
    ("moment", "kept", "writes", "route", "told"),
    [
        pytest.param(0, 0, [], "agent", APOLOGY, id="before the greeting"),
        pytest.param(1, 1, [], "agent", "I can't do that", id="after the greeting"),
        pytest.param(2, 2, [], "agent", "I can't do that", id="before a write"),
        pytest.param("during the write", 2, [("unknown",)], "card-desk", DONE, id="during a write"),
        pytest.param(3, 3, [("ok",)], "card-desk", DONE, id="before the last turn"),
    ],
)
def test_a_caller_hears_the_truth_when_the_disk_fills(
    build, tmp_path, home, moment, kept, writes, route, told
):
    build(BUYING)
    spoken, handed_to, sent = Child(call_as_the_disk_fills, tmp_path, moment).result()
    assert handed_to == route
    assert told in spoken and (DONE in spoken) == bool(sent)
    assert (APOLOGY in spoken) == (moment == 0)
    assert_sound(home)
    assert len(rows(home, "select * from turns")) == kept
    assert rows(home, "select status from writes") == writes
    assert sent == len(writes)  # what cannot be logged is not sent


def test_the_log_catches_up_once_it_can(dial, home, monkeypatch):
    def fail(*_, **__):
        raise sds.SdsError("The disk is full.")

    def till():
        monkeypatch.setattr(Database, "transaction", fail)
        return True

    log = CallLog()
    caller = dial(BUYING, results={"buy": till})
    with monkeypatch.context() as monkeypatch:
        assert caller.orders().startswith(DONE)
        assert not log.is_writable()
    caller.says(LOST)
    assert len(rows(home, "select * from turns")) == 3
    assert rows(home, "select status from writes") == [("ok",)]
    assert log.is_writable() and log.count() == 1


@pytest.mark.parametrize("room", [0, 40_000, 400_000])
def test_learning_on_a_full_disk_leaves_the_old_version_live(build, tmp_path, home, room):
    shop = build()
    teach(shop, PURSE, "yes")
    shop.log.close()

    full = Child(on_a_full_disk, room, command, "learn", tmp_path).result()

    assert full.status == 1 and "a folder with space" in full.errors
    assert_sound(home)
    assert states(shop) == ["live"]
    assert learn(shop).lessons == 4


@pytest.mark.parametrize("room", [0, 100_000])
def test_a_first_build_on_a_full_disk_says_what_to_do(tmp_path, bare_cache, room):
    full = Child(on_a_full_disk, room, command, "understand", tmp_path).result()
    assert full.status == 1 and "Set SDS_CACHE to a folder with space" in full.errors
    assert [path for path in bare_cache.glob("classifiers/*") if path.suffix != ".lock"] == []


def speak(text):
    speaker = Speaker(ToneVoice())
    speaker.render([Sentence(text)])
    return len(speaker.audio(Sentence(text)))


def test_a_prompt_is_spoken_though_it_cannot_be_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("SDS_CACHE", str(tmp_path))
    assert Child(on_a_full_disk, 1000, speak, APOLOGY).result() == speak(APOLOGY)


def without_privilege(function, *arguments):
    """Root may write anywhere, until it gives up its capabilities."""
    if os.geteuid() == 0:
        version_3_of_this_process = (ctypes.c_uint32 * 2)(0x20080522, 0)
        assert ctypes.CDLL(None).capset(version_3_of_this_process, (ctypes.c_uint32 * 6)()) == 0
    return function(*arguments)


@contextmanager
def read_only(folder):
    if os.geteuid() == 0 and sys.platform != "linux":
        pytest.skip("root can write to any folder")
    modes = {path: path.stat().st_mode for path in [folder, *folder.iterdir()]}
    for path, mode in modes.items():
        path.chmod(mode & 0o555)
    try:
        yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


@pytest.mark.parametrize("has_log", [False, True], ids=["no log yet", "a log"])
@pytest.mark.parametrize("arguments", [("talk", "--text"), ("learn",)], ids=["talk", "learn"])
def test_a_read_only_home_says_what_to_do(build, tmp_path, home, has_log, arguments):
    shop = build()
    if has_log:
        teach(shop, PURSE, "yes")
        shop.log.close()
    before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}

    with read_only(home):
        result = Child(without_privilege, command, *arguments, tmp_path).result()

    assert result.status == 1 and "Set SDS_HOME to a folder" in result.errors
    assert {path: path.read_bytes() for path in home.rglob("*") if path.is_file()} == before


def test_a_read_only_cache_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setenv("SDS_CACHE", str(tmp_path))
    with read_only(paths.cache()):
        result = Child(without_privilege, command, "talk", "--text").result()
    assert result.status == 1 and "Set SDS_CACHE to a folder" in result.errors
