import subprocess
import sys
import tempfile
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds.errors import SdsError
from sds.events import Hints
from sds.speech import engines, piper, pyttsx3
from sds.speech.engines import RATE, load_recogniser, load_voice
from sds.speech.markup import plain_text
from sds.speech.recording import transcribe


@pytest.fixture(scope="module", params=["piper", "pyttsx3"])
def voice(request):
    if request.param == "piper":
        pytest.importorskip("piper")
    return load_voice(request.param)


def test_the_voice_can_be_understood(voice):
    text = "Thank you for calling. How may I help you?"
    samples = voice.synthesise(text)
    assert samples.dtype == np.float32
    heard = transcribe(load_recogniser(), samples, Hints())[0].text
    assert SequenceMatcher(None, heard.lower(), text.lower()).ratio() > 0.75


def test_markup_is_spoken_and_not_obeyed(voice):
    marked = voice.synthesise("[[1234567]]")  # as phonemes, these would take no time
    assert len(marked) > 2.5 * RATE


@pytest.mark.parametrize("text", ["", " ", "...", "[[]]"])
def test_nothing_to_say_is_no_fault(voice, text):
    assert len(voice.synthesise(text)) < RATE


@settings(derandomize=True)
@given(st.text(st.sampled_from("[]< \x01\x00\n") | st.characters()))
def test_plain_text_keeps_the_words_and_nothing_that_commands(text):
    plain = plain_text(text)
    assert plain.isprintable() and "[" not in plain and not plain.startswith("<")
    assert list(filter(str.isalnum, plain)) == list(filter(str.isalnum, text))


def test_identity_loads_no_engine():
    pytest.importorskip("piper")
    program = """
import sys
from sds.speech.engines import load_voice
specs = ["piper", "piper:en_GB-cori-high", "pyttsx3", "pyttsx3:German"]
assert len({load_voice(spec).identity for spec in specs}) == 4
assert not {"piper", "onnxruntime", "pyttsx3"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize(("installed", "name"), [(True, "piper"), (False, "pyttsx3")])
def test_piper_is_preferred_when_installed(monkeypatch, installed, name):
    if installed:
        pytest.importorskip("piper")
    monkeypatch.setattr(engines, "find_spec", lambda _: installed)
    assert load_voice().identity.startswith(name)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("festival", "piper, pyttsx3"),
        ("piper:bob", "not a Piper voice"),
        ("piper:C:/voices/gone.onnx", "gone.onnx: no such file"),
        ("pyttsx3:bob", "no voice 'bob'.*English"),
    ],
)
def test_an_unknown_voice_is_explained(spec, message):
    with pytest.raises(SdsError, match=message):
        load_voice(spec).synthesise("Hello.")


def test_a_piper_file_speaks_and_a_damaged_one_is_named(tmp_path):
    pytest.importorskip("piper")
    original = piper._fetch(piper.DEFAULT)
    assert load_voice(f"piper:{original}").synthesise("Hello.").any()

    (tmp_path / "my.onnx.json").write_bytes(original.with_suffix(".onnx.json").read_bytes())
    (tmp_path / "my.onnx").write_bytes(b"cut")
    before = load_voice(f"piper:{tmp_path}/my.onnx")
    with pytest.raises(SdsError, match=r"my\.onnx: cannot be loaded"):
        before.synthesise("Hello.")
    (tmp_path / "my.onnx").write_bytes(b"replaced")
    assert load_voice(f"piper:{tmp_path}/my.onnx").identity != before.identity


def use_worker(monkeypatch, prelude):
    """The real worker, run after some code that breaks it."""
    program = f"{prelude}\nfrom sds.speech.pyttsx3_worker import main\nmain()"
    monkeypatch.setattr(pyttsx3, "WORKER", [sys.executable, "-c", program])


def test_one_worker_serves_many_sentences_and_leaves_no_speech_on_disk(monkeypatch, tmp_path):
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    use_worker(monkeypatch, f"open({str(tmp_path / 'starts')!r}, 'a').write('x')")
    voice = load_voice("pyttsx3")
    lengths = [len(voice.synthesise("seven " * count)) for count in range(1, 6)]
    assert lengths == sorted(set(lengths))
    assert (tmp_path / "starts").read_text() == "x"
    assert not list((tmp_path / "temp").iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="it has an older pyttsx3")
def test_the_driver_for_macos_finishes_every_sentence(monkeypatch):
    use_worker(monkeypatch, Path(__file__).with_name("cocoa.py").read_text())
    voice = load_voice("pyttsx3")
    assert [len(voice.synthesise("seven " * count)) / RATE for count in (3, 5, 4)] == [3, 5, 4]


def test_a_hung_worker_is_killed_and_the_voice_recovers(monkeypatch):
    voice = load_voice("pyttsx3")
    with monkeypatch.context() as broken:
        broken.setattr(pyttsx3, "TIMEOUT", 0.2)
        use_worker(broken, "import time; time.sleep(600)")
        with pytest.raises(SdsError, match="stopped answering"):
            voice.synthesise("Hello.")
    assert voice.synthesise("Hello.").any()


def test_a_worker_that_dies_is_replaced_unnoticed():
    voice = load_voice("pyttsx3")
    voice.synthesise("Hello.")
    voice._worker._process.kill()
    assert voice.synthesise("Hello.").any()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have their own voices")
def test_a_missing_espeak_says_what_to_install(monkeypatch):
    use_worker(monkeypatch, "import ctypes; ctypes.cdll.LoadLibrary = lambda _: ctypes.CDLL('no')")
    with pytest.raises(SdsError, match="apt install espeak-ng"):
        load_voice("pyttsx3").synthesise("Hello.")
