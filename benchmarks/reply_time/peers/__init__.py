"""Start the peers. Each is a process in an environment of their own, which is kept in the cache."""

import os
import random
import re
import subprocess
import sys
import venv
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.reply_time.caller import Caller, Exchange
from benchmarks.reply_time.clips import DIGITS, FOLDERS, OPEN, YES_NO, Recording
from benchmarks.reply_time.remote import RemoteLine, dial, to_pcm
from benchmarks.reply_time.shop import Shop, question
from sds.events import NO, YES, Sentence
from sds.ngram.arpa import write_arpa
from sds.ngram.mixture import Mixture
from sds.ngram.sources import Corpus
from sds.speech import piper
from sds.speech.speaker import Speaker
from sds.speech.whisper.folders import converted_folder
from sds.support.cache import cached

HERE = Path(__file__).parent
REQUIREMENTS = HERE / "requirements.txt"
PYTHON = Path("Scripts/python.exe" if os.name == "nt" else "bin/python")
DIGIT_WORDS = ("oh", "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


@dataclass(frozen=True)
class Peer:
    shop: Shop
    pid: int
    url: str

    def expect(self, line: RemoteLine, recording: Recording, reply: str) -> None:
        """Tell it what was asked, and what to answer."""
        # A prompt helps Pipecat's Whisper, except with digits, which it then slowly spells out.
        prompts = {YES_NO: "Yes or no? No. Yes.", OPEN: ". ".join(self.shop.orders[:3])}
        line.tell(model=FOLDERS[recording.kind], prompt=prompts.get(recording.kind), reply=reply)

    def answer(self, recording: Recording) -> Exchange:
        _, reply = self.shop.replies(recording, question=question(recording))
        with dial(self.url) as line:
            self.expect(line, recording, reply)
            caller = Caller(line)
            caller.listen()
            return caller.say(recording)


@contextmanager
def pipecat(shop: Shop, size: str) -> Iterator[Peer]:
    """With the very weights and voice that sds uses."""
    voice = piper._fetch(piper.DEFAULT)
    with _started(shop, "pipecat_server.py", converted_folder(size), voice) as peer:
        yield peer


@contextmanager
def pocketsphinx(shop: Shop) -> Iterator[Peer]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        reply = Speaker(piper.load(None)).audio(Sentence("Thank you."))
        (folder / "reply.pcm").write_bytes(to_pcm(reply))
        for kind, texts in _answers(shop).items():
            source = _InWords(kind, tuple(texts))
            write_arpa(Mixture([source]), folder / f"{FOLDERS[kind]}.arpa")
        with _started(shop, "sphinx_server.py", folder) as peer:
            yield peer


class _InWords(Corpus):
    """sds makes every number one token, but pocketsphinx has to pronounce them."""

    @property
    def sentences(self) -> list[tuple[str, ...]]:
        return [tuple(re.findall(r"[a-z']+", text.lower())) for text in self.texts]

    all_sentences = sentences


def _answers(shop: Shop) -> dict[str, Iterable[str]]:
    """What the application expects at each kind of question."""
    call_types, pick = shop.agent.application.call_types, random.Random(0).choices
    return {
        YES_NO: [*["yes", "no"] * 100, *call_types[YES].examples, *call_types[NO].examples],
        DIGITS: [" ".join(pick(DIGIT_WORDS, k=6)) for _ in range(5000)],
        OPEN: shop.orders,
    }


@contextmanager
def _started(shop: Shop, script: str, *arguments: Path) -> Iterator[Peer]:
    command = [_environment() / PYTHON, HERE / script, *arguments]
    quiet = {**os.environ, "LOGURU_LEVEL": "ERROR"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=quiet) as process:
        try:
            if not (port := process.stdout.readline().strip()):
                sys.exit(f"{script} did not start.")
            yield Peer(shop, process.pid, f"ws://127.0.0.1:{int(port)}/")
        finally:
            process.kill()


def _environment() -> Path:
    def build(folder: Path) -> None:
        print("Installing the peers. This is done once.", file=sys.stderr)
        venv.create(folder, symlinks=os.name != "nt")
        install = [sys.executable, "-m", "uv", "pip", "install", "-q", "--compile-bytecode"]
        subprocess.run([*install, "-p", folder / PYTHON, "-r", REQUIREMENTS], check=True)

    return cached("benchmark-peers", [sys.version, REQUIREMENTS.read_text("utf-8")], build)
