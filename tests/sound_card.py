"""A sound card for tests: a private PulseAudio, with a null sink on each side of the call.

PortAudio picks its devices when it is imported, so run what is tested in a subprocess that has
`sound_card.env` as its environment.
"""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from sds.speech.engines import RATE

RAW = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1"]
PATIENCE = 60  # seconds; only a failing test waits so long


class SoundCard:
    def __init__(self, folder, processes):
        self._processes = processes
        self._recording = folder / "loudspeaker.raw"
        self._consumed = 0
        self.env = os.environ | {
            "XDG_RUNTIME_DIR": str(folder),
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_COOKIE": str(folder / "cookie"),
            "PULSE_SINK": "loudspeaker",
            "PULSE_SOURCE": "microphone.monitor",
        }
        modules = [
            "module-null-sink sink_name=loudspeaker norewinds=1",
            "module-null-sink sink_name=microphone norewinds=1",
            f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1",
        ]
        self.daemon = self.start(
            ["pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "--log-target=stderr"]
            + [f"--load={module}" for module in modules],
            env={"PATH": os.environ["PATH"], "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)},
            stderr=subprocess.DEVNULL,
        )
        # Its socket is there a moment before it answers.
        ask = partial(subprocess.run, ["pactl", "info"], env=self.env, capture_output=True)
        wait_until(lambda: ask().returncode == 0, "PulseAudio to start")
        with self._recording.open("wb") as file:
            self.start(
                ["parec", "--device=loudspeaker.monitor", "--latency-msec=30", *RAW], stdout=file
            )
        wait_until(lambda: len(self.recorded()), "the recording to start")

    def start(self, command, env=None, **options):
        """A process that uses this card, and is killed after the test."""
        process = subprocess.Popen(command, env=env or self.env, **options)
        self._processes.enter_context(process)
        self._processes.callback(process.kill)
        return process

    def say(self, samples):
        """Speak into the microphone, and return when done. Less latency would leave gaps in it."""
        subprocess.run(
            ["pacat", "--device=microphone", "--latency-msec=500", *RAW],
            input=samples.astype("<f4").tobytes(),
            env=self.env,
            check=True,
            timeout=PATIENCE,
        )

    def control(self, *command):
        subprocess.run(["pactl", *command], env=self.env, check=True, capture_output=True)

    def wait_for_sound(self, seconds):
        """Until the loudspeaker has been sounding for so long."""

        def has_lasted():
            loud = np.flatnonzero(np.abs(self.recorded()[self._consumed :]) > 0.005)
            return len(loud) and loud[-1] - loud[0] > seconds * RATE

        wait_until(has_lasted, "sound")

    def recorded(self):
        """All that the loudspeaker has given so far."""
        data = self._recording.read_bytes()
        return np.frombuffer(data, "<f4", len(data) // 4)

    def next_prompt(self, quiet=1.0):
        """The loudspeaker's next sound, once `quiet` seconds of silence have followed it."""

        def find():
            samples = self.recorded()[self._consumed :]
            loud = np.flatnonzero(np.abs(samples) > 0.005)
            if len(loud) and len(samples) - loud[-1] >= quiet * RATE:
                self._consumed += len(samples)
                return [samples[max(loud[0] - RATE // 10, 0) : loud[-1] + RATE // 10]]
            return None

        return wait_until(find, "a prompt")[0]


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.03)
    return result


@pytest.fixture
def sound_card():
    if not shutil.which("pulseaudio") and not os.environ.get("CI"):
        pytest.skip("needs pulseaudio, pulseaudio-utils and libasound2-plugins")
    # Not tmp_path, which can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as folder, ExitStack() as processes:
        yield SoundCard(Path(folder), processes)
