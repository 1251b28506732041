"""The microphone channel, through the real PortAudio."""

import json
import signal
import subprocess
import sys
import threading
from unittest.mock import MagicMock

import numpy as np
import pytest

from sds.channels.microphone import Microphone, NoDevice, try_devices
from sds.events import Sentence
from sds.speech.audio import read_audio
from sds.speech.engines import RATE, load_voice
from sds.speech.speaker import Speaker
from tests.sound_card import PATIENCE
from tests.speech.fakes import clearly_spoken, spoken

QUESTION = "What is the balance of my account?"
ONLY_NATIVE_RATES = """
import sounddevice
def picky(stream):
    def open_at(rate, *others, **options):
        if rate == 16000:
            raise sounddevice.PortAudioError("Invalid sample rate")
        return stream(rate, *others, **options)
    return open_at
sounddevice.Stream = picky(sounddevice.Stream)
"""


@pytest.fixture
def call(sound_card, tmp_path, pytestconfig):
    def start(prelude="", prompt=("Yes?",), **options):
        options |= {"recording": str(tmp_path / "call.wav"), "prompt": prompt}
        program = f"{prelude}\nfrom tests.channels.one_question import main\nmain()"
        process = sound_card.start(
            [sys.executable, "-c", program, json.dumps(options)],
            stdout=subprocess.PIPE,
            cwd=pytestconfig.rootpath,
        )
        assert json.loads(process.stdout.readline()) == {"asked": True}
        return process

    return start


def reports(process):
    assert process.wait(PATIENCE) == 0
    return [json.loads(line) for line in process.stdout]


def likeness(whole, part):
    """1 if the part is found unchanged in the whole."""
    return np.correlate(whole, part).max() / np.dot(part, part)


@pytest.mark.parametrize("prelude", ["", ONLY_NATIVE_RATES], ids=["16 kHz", "resampled"])
def test_each_side_hears_the_other(sound_card, call, prelude):
    prompt, question = ["Hello.", "Go ahead."], clearly_spoken(QUESTION)
    process = call(prelude, prompt, real=True)
    played = sound_card.next_prompt()
    sound_card.say(question)
    [answer] = reports(process)
    assert answer["heard"] == QUESTION
    assert answer["shown"] == answer["heard"].swapcase()  # which stands for redaction there
    assert answer["loudest"] > 0.05
    speaker = Speaker(load_voice("pyttsx3"))
    for text in prompt:
        assert likeness(played, speaker.audio(Sentence(text))) > 0.8


def test_the_answer_is_saved(sound_card, call, tmp_path):
    process = call()
    sound_card.next_prompt()
    sound_card.say(spoken("yes please"))
    assert reports(process)[0]["heard"] == "something"
    energy = sum((spoken(text) ** 2).sum() for text in ("Yes?", "yes please"))
    assert (read_audio(tmp_path / "call.wav") ** 2).sum() == pytest.approx(energy, rel=0.2)


def test_it_does_not_hear_its_own_prompt_at_full_volume(sound_card, call):
    sound_card.env["PULSE_SOURCE"] = "loudspeaker.monitor"
    steps = reports(call(prompt=["Say yes or no"], timeout=0.6, turns=2))
    assert [step["heard"] for step in steps if "asked" not in step] == [None, None]


def test_a_caller_can_talk_over_the_prompt_and_its_echo(sound_card, call):
    echo = ["source=loudspeaker.monitor", "sink=microphone", "latency_msec=60", "adjust_time=0"]
    sound_card.control("load-module", "module-loopback", *echo)
    sound_card.control("set-source-volume", "loudspeaker.monitor", "0.25")
    prompt = [f"Please listen with care to sentence number {n}." for n in range(1, 9)]
    question = clearly_spoken(QUESTION)
    process = call(prompt=prompt, real=True)
    sound_card.wait_for_sound(seconds=3)
    sound_card.say(question)
    assert reports(process)[0]["heard"] == QUESTION
    assert len(sound_card.next_prompt()) < 10 * RATE  # of some 25 seconds


STREAM_DIES = """
import threading
from sds.channels.microphone import Microphone
enter = Microphone.__enter__
def doomed(self):
    threading.Timer(1, lambda: self._stream.abort()).start()
    return enter(self)
Microphone.__enter__ = doomed
"""
FIRST_START_FAILS = """
import sounddevice
start = sounddevice.Stream.start
def fail_once(self):
    sounddevice.Stream.start = start
    raise sounddevice.PortAudioError("Wait timed out")
sounddevice.Stream.start = fail_once
"""


@pytest.mark.parametrize("fault", [STREAM_DIES, FIRST_START_FAILS], ids=["later", "at once"])
def test_a_stream_that_portaudio_gives_up_is_started_again(sound_card, call, fault):
    process = call(fault, ["This sentence is long enough to be cut in two."])
    sound_card.next_prompt()
    sound_card.say(spoken("yes please"))
    assert reports(process)[0]["heard"] == "something"


def test_only_zeros_are_reported(call):
    [answer] = reports(call("import sds.channels.microphone as m; m.DEAD = 0.5"))
    assert "only zeros" in answer["error"]


def test_a_device_that_vanishes_is_reported(sound_card, call):
    process = call()
    sound_card.daemon.kill()
    # Which device is missed first is a matter of chance.
    assert "connect" in reports(process)[0]["error"].lower()


@pytest.mark.parametrize("device", ["microphone", "loudspeaker"])
def test_a_device_that_stalls_is_reported(sound_card, call, device):
    process = call("import sds.channels.microphone as d; d.STALLED = 1", timeout=1, turns=2)
    sound_card.control("suspend-sink", device, "1")
    assert "stopped working" in reports(process)[-1]["error"]


def test_ctrl_c_ends_the_wait_and_keeps_the_recording(sound_card, call, tmp_path):
    process = call(timeout=10 * PATIENCE)
    sound_card.next_prompt()
    process.send_signal(signal.SIGINT)
    assert reports(process) == [{"interrupted": True}]
    assert len(read_audio(tmp_path / "call.wav")) > 0.2 * RATE


def test_a_missing_device_is_found(sound_card):
    def problem(env):
        program = "from sds.channels.microphone import try_devices; try_devices()"
        command = [sys.executable, "-c", program]
        return subprocess.run(command, env=env, text=True, capture_output=True).stderr

    assert "gives only zeros" in problem(sound_card.env)
    assert "No microphone can be opened" in problem(sound_card.env | {"PULSE_SOURCE": "unplugged"})


@pytest.fixture
def sounddevice(monkeypatch):
    """Stands for a host that is not this one."""
    fake = MagicMock(PortAudioError=OSError)
    fake.Stream.return_value.configure_mock(samplerate=RATE, latency=(0, 0))
    monkeypatch.setitem(sys.modules, "sounddevice", fake)
    return fake


def test_the_cushion_stays_while_models_load_or_the_caller_speaks(sounddevice, monkeypatch):
    monkeypatch.setattr("sds.channels.microphone.CUSHION", (0, 0))

    def streams_after_a_prompt(is_interrupted):
        microphone.play(np.ones(1, np.float32))
        exchange, block = sounddevice.Stream.call_args.kwargs["callback"], np.zeros((1, 1), "f")
        while microphone.unplayed():
            exchange(block, block.copy(), 1, MagicMock(currentTime=0), MagicMock())
        if is_interrupted:
            microphone.stop()
        microphone.receive(wait=False)
        return sounddevice.Stream.call_count

    is_loaded = threading.Event()
    with Microphone(cushioned=True, until=is_loaded.is_set) as microphone:
        assert streams_after_a_prompt(is_interrupted=False) == 1
        is_loaded.set()
        assert streams_after_a_prompt(is_interrupted=True) == 1
        assert streams_after_a_prompt(is_interrupted=False) == 2


@pytest.mark.parametrize(
    ("low", "high", "chosen"), [(0.09, 0.18, 0.09), (0.0087, 0.035, 0.035)], ids=["MME", "ALSA"]
)
def test_the_latency_is_as_low_as_the_host_can_keep_up(sounddevice, low, high, chosen):
    sounddevice.query_devices = lambda kind: {
        f"default_low_{kind}_latency": low,
        f"default_high_{kind}_latency": high,
    }
    with Microphone():
        assert sounddevice.Stream.call_args.kwargs["latency"] == (chosen, chosen)


def test_a_missing_portaudio_is_found(monkeypatch, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    with pytest.raises(NoDevice, match=r"cannot start \(PortAudio library not found\)"):
        try_devices()
