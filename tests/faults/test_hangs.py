"""A voice, a recogniser or a service that never answers, and a microphone that is pulled out."""

import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor

import pytest

import sds
from sds.channels.spoken import SpokenChannel
from sds.events import Sentence
from sds.speech import deadlines, piper, speaker
from sds.speech.speaker import Speaker
from tests.callers import main
from tests.channels.one_question import Display
from tests.faults.shop import APOLOGY, ORDER, rows
from tests.room import Room, at_once
from tests.sound_card import wait_until
from tests.speech.fakes import ScriptedRecogniser, ToneVoice, spoken
from tests.test_call import Line


@pytest.fixture
def hang(monkeypatch):
    """Waits until the test is over, which is longer than an engine is now given."""
    monkeypatch.setattr(speaker, "PATIENCE", 1.0)
    monkeypatch.setattr(deadlines, "PATIENCE", 1.0)
    monkeypatch.setattr(deadlines, "LOADING", 1.0)
    is_over = threading.Event()
    yield lambda *_: is_over.wait()
    is_over.set()


def hold_spoken_call(agent, room, voice, recogniser=None, display=None):
    recogniser, options = recogniser or ScriptedRecogniser(""), {"background": at_once}
    with SpokenChannel(room, recogniser, Speaker(voice), display=display, **options) as channel:
        agent.call().run(channel)


def test_a_hung_voice_ends_in_an_apology_and_a_hand_off(build, hang, tmp_path, monkeypatch):
    agent, room = build(), Room()
    monkeypatch.setenv("SDS_CACHE", str(tmp_path))
    voice = ToneVoice(on_work=lambda text: len(voice.asked) == 1 and hang())

    with pytest.raises(sds.SdsError, match=r"voice gave no sound .* another --voice"):
        hold_spoken_call(agent, room, voice)

    assert voice.asked[1] == APOLOGY and room.sounds()
    assert [each.route for each in agent.log.read()] == ["agent"]


def test_a_sentence_that_waits_behind_a_hung_one_is_still_spoken(hang):
    voice = ToneVoice(on_work=lambda text: text == "Stuck." and hang())
    with ThreadPoolExecutor() as calls:
        stuck = calls.submit(speaker.synthesise, voice, "Stuck.")
        wait_until(lambda: voice.asked, "the voice to start")
        assert speaker.synthesise(voice, "Next.").any()
    assert isinstance(stuck.exception(), sds.SdsError)


@pytest.mark.parametrize("step", ["loading", "start", "feed", "partial", "hypotheses"])
def test_a_hung_recogniser_ends_in_an_apology_and_a_hand_off(build, hang, step):
    agent, room, recogniser = build(), Room(), ScriptedRecogniser("yes")
    setattr(recogniser, step, hang)
    said = room.say(spoken("yes"), at=2)

    with pytest.raises(sds.SdsError, match=r"recogniser gave no answer .* another --asr"):
        chosen = Future() if step == "loading" else recogniser
        hold_spoken_call(agent, room, ToneVoice(), chosen, Display())

    (logged,) = agent.log.read()
    assert logged.turns[-1].say.startswith(APOLOGY) and logged.route == "agent"
    assert room.sounds()[-1][1] > said


def test_piper_has_a_deadline_for_a_sentence_but_not_for_its_download(hang, monkeypatch):
    steps = []

    def download(name):
        if not steps:
            time.sleep(1.5 * speaker.PATIENCE)
            steps.append("downloaded")

    monkeypatch.setattr(piper, "_fetch", download)
    monkeypatch.setattr(piper, "_open", hang)
    with pytest.raises(sds.SdsError, match="gave no sound"):
        Speaker(piper.load(None)).audio(Sentence("Hello.", fixed=False))
    assert steps == ["downloaded"]


def test_an_unplugged_microphone_ends_the_call_and_loses_no_turn(build):
    class Unplugged(Room):
        def receive(self, wait):
            if self.now > 8:
                raise sds.SdsError("The microphone stopped working.")
            return super().receive(wait)

    agent, room = build(), Unplugged()
    room.press("7#", at=6)
    with pytest.raises(sds.SdsError, match="stopped working"):
        hold_spoken_call(agent, room, ToneVoice())

    (logged,) = agent.log.read()
    assert [turn.input for turn in logged.turns] == ["connect", "keys", "trouble"]
    assert logged.route == "agent"


@pytest.mark.parametrize(("writes", "logged"), [("false", []), ("true", [("unknown",)])])
def test_a_hung_service_is_tried_once_and_the_caller_handed_over(
    build, tmp_path, home, writes, logged
):
    (tmp_path / "till.py").write_text("import threading\ndef buy(): threading.Event().wait()")
    service = f'<service name="buy" python="till.py:buy" writes="{writes}" timeout="0.05"/>'
    call, line = build(service + main('<invoke service="buy"/>')).call(), Line(ORDER, "yes")

    call.run(line)

    (attempt,) = [each for turn in call.turns for each in turn.services]
    assert attempt.detail == "no answer within 0.05 s"
    assert "sorry" in line.spoken[-1].lower() and call.transfer.route == "agent"
    assert rows(home, "select status from writes") == logged
