import io
from functools import cache

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from sds.errors import SdsError
from sds.speech.audio import LONGEST_FILE, open_for_writing, read_audio
from sds.speech.engines import RATE


def tone(rate=RATE):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)).astype(np.float32)


def assert_is_the_tone(samples):
    assert samples.dtype == np.float32
    assert samples.shape == (pytest.approx(RATE, rel=0.1),)
    assert np.abs(np.fft.rfft(samples, RATE)).argmax() == 440
    assert samples.std() == pytest.approx(tone().std(), rel=0.1)


@pytest.mark.parametrize(
    ("name", "subtype", "rate", "channels"),
    [
        ("a.wav", "PCM_16", 16_000, 1),
        ("a.wav", "PCM_U8", 11_025, 1),
        ("a.wav", "FLOAT", 96_000, 6),
        ("a.wav", "ULAW", 8_000, 1),
        ("a.wav", "GSM610", 8_000, 1),
        ("a.flac", "PCM_24", 48_000, 2),
        ("a.ogg", "VORBIS", 44_100, 2),
        ("a.ogg", "OPUS", 48_000, 1),
        ("a.mp3", "MPEG_LAYER_III", 44_100, 2),
        ("ä.aiff", "PCM_16", 22_050, 1),
    ],
)
def test_reads_common_formats(tmp_path, name, subtype, rate, channels):
    soundfile.write(tmp_path / name, np.tile(tone(rate)[:, None], channels), rate, subtype)
    assert_is_the_tone(read_audio(tmp_path / name))


def test_the_header_counts_and_not_the_name(tmp_path):
    soundfile.write(tmp_path / "a.wav", tone(), RATE, format="AIFF")
    assert_is_the_tone(read_audio(tmp_path / "a.wav"))


def speech_like(seconds=4):
    """Loud noise and then a quiet tone, so that a varying bit rate starts high."""
    noise = np.random.default_rng(0).uniform(-0.5, 0.5, RATE // 2).astype(np.float32)
    return np.concatenate([noise, *[tone() / 10] * seconds])


def encoded(kind, **options):
    soundfile.write(file := io.BytesIO(), speech_like(), RATE, format=kind, **options)
    return file.getvalue()


@cache
def variable_mp3():
    return encoded("MP3", bitrate_mode="VARIABLE", compression_level=0)


def without_xing_header():
    data = variable_mp3()
    return data[data.index(data[:2], data.index(b"LAME") + 36) :]


def flac_through_a_pipe():
    """Its encoder could not go back to fill in the length and the checksum."""
    data = bytearray(encoded("FLAC"))
    data[22:42] = bytes(20)
    return data


TAG = b"ID3\4\0\0\0\0\1\x48" + b"TIT2\0\0\0\5\0\0\0Info".ljust(200, b"\0")


@pytest.mark.parametrize(
    ("make", "seconds"),
    [
        (variable_mp3, 4.5),
        (without_xing_header, 4.5),
        (lambda: TAG + without_xing_header() + b"TAG" + bytes(125), 4.5),
        (lambda: (TAG + variable_mp3()) * 2, 9),
        (flac_through_a_pipe, 4.5),
        (lambda: TAG + encoded("FLAC"), 4.5),
    ],
)
def test_a_file_that_does_not_give_its_length_is_heard_whole(tmp_path, capfd, make, seconds):
    (tmp_path / "a").write_bytes(make())
    samples = read_audio(tmp_path / "a")
    assert seconds <= len(samples) / RATE < seconds + 0.4
    assert_is_the_tone(samples[-RATE - 4000 : -4000] * 10)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("make", [without_xing_header, flac_through_a_pipe])
def test_such_a_file_can_still_be_too_long(tmp_path, monkeypatch, make):
    monkeypatch.setattr("sds.speech.audio.LONGEST_FILE", 4)
    (tmp_path / "a").write_bytes(make())
    with pytest.raises(SdsError, match="longer than"):
        read_audio(tmp_path / "a")


@settings(max_examples=60)
@given(st.dictionaries(st.integers(0, 280), st.integers(0, 255), max_size=4), st.integers(3, 3000))
def test_a_damaged_mp3_gives_sound_samples_or_a_clear_error(tmp_path_factory, damage, length):
    path = tmp_path_factory.getbasetemp() / "damaged.mp3"
    data = bytearray(TAG + variable_mp3())
    for place, byte in damage.items():
        data[place] = byte
    path.write_bytes(data[:length])
    try:
        assert (np.abs(read_audio(path)) <= 1).all()
    except SdsError as error:
        assert "damaged.mp3" in str(error)


@pytest.mark.parametrize("phases", [(1, -1), (-1, 1, -1, 1)])
def test_channels_in_opposite_phase_do_not_cancel(tmp_path, phases):
    soundfile.write(tmp_path / "a.wav", np.outer(tone(), phases), RATE)
    assert_is_the_tone(read_audio(tmp_path / "a.wav"))


def test_headerless_audio_is_refused(tmp_path):
    (tmp_path / "a.raw").write_bytes(tone().tobytes())
    with pytest.raises(SdsError, match="Convert it"):
        read_audio(tmp_path / "a.raw")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "path of an audio file"),
        (lambda path: path.touch(), "cannot be read as audio"),
        (lambda path: path.write_bytes(b"not audio at all"), "cannot be read as audio"),
        (lambda path: soundfile.write(path, np.zeros(0), RATE), "empty"),
        (lambda path: soundfile.write(path, np.zeros(LONGEST_FILE * 10 + 1), 10), "longer than"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, make, cause):
    make(tmp_path / "bad.wav")
    with pytest.raises(SdsError, match=f"bad.wav: .*{cause}"):
        read_audio(tmp_path / "bad.wav")


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.dictionaries(st.integers(0, 120), st.integers(0, 255), max_size=4), st.integers(0, 900))
def test_a_damaged_file_gives_sound_samples_or_a_clear_error(tmp_path_factory, damage, length):
    path = tmp_path_factory.getbasetemp() / "damaged.wav"
    soundfile.write(path, tone()[:200], 8_000, "FLOAT")
    data = bytearray(path.read_bytes())
    for place, byte in damage.items():
        data[place] = byte
    path.write_bytes(data[:length])
    try:
        assert (np.abs(read_audio(path)) <= 1).all()
    except SdsError as error:
        assert "damaged.wav" in str(error)


@pytest.mark.parametrize("name", ["a.wav", "a.FLAC", "a.ogg", "a.mp3"])
def test_what_is_written_reads_back(tmp_path, name):
    with open_for_writing(tmp_path / name) as file:
        file.write(tone())
    assert_is_the_tone(read_audio(tmp_path / name))


@pytest.mark.parametrize(("name", "cause"), [("a.txt", "format"), ("no/a.wav", "No such file")])
def test_a_bad_place_to_write_is_explained(tmp_path, name, cause):
    with pytest.raises(SdsError, match=cause):
        open_for_writing(tmp_path / name)
    assert not list(tmp_path.iterdir())
