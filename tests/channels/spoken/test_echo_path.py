import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from sds.channels.spoken.echo_path import EchoPath
from sds.speech.audio import level
from sds.speech.vad import FRAME

FRAMES, NEWEST = 100, 10


def noise(seed):
    return np.random.default_rng(seed).standard_normal(FRAMES * FRAME, np.float32) / 10


def late(samples, delay):
    return np.pad(samples, (delay, 0))[: len(samples)]


def without_echo(heard, played, path=None):
    path = path or EchoPath()
    for pair in zip(np.split(heard, FRAMES), np.split(played, FRAMES), strict=True):
        path.add(*pair)
    path.fit(NEWEST)
    return path.without_echo(NEWEST)


@settings(max_examples=30)
@given(st.integers(0, 11_000), st.sampled_from([-0.5, 0.1, 1]), st.integers(0, 20))
def test_the_voice_is_left_though_the_echo_slips_as_it_begins(delay, gain, slip):
    played, voice, onset = noise(0), noise(1)[-NEWEST * FRAME :], (FRAMES - NEWEST) * FRAME
    before, after = gain * late(played, delay)[:onset], gain * late(played, delay + slip)[onset:]
    left = without_echo(np.concatenate([before, after + voice]), played)
    assert level(np.concatenate(left) - voice) < 0.1 * level(after)


def test_nothing_is_subtracted_where_there_is_no_echo():
    silent = np.zeros_like(noise(0))
    for heard, played in [(noise(1), noise(0)), (silent, noise(0)), (noise(1), silent)]:
        assert without_echo(heard, played) is None


def test_a_filter_is_given_up_when_the_echo_goes():
    path, played = EchoPath(), noise(0)
    assert without_echo(late(played, 900), played, path)
    assert without_echo(noise(1) / 100, played, path) is None
