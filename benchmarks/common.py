"""The labelled recordings that the recognition benchmarks share.

| Folder        | Source                                            | Licence      |
|---------------|---------------------------------------------------|--------------|
| yes-no        | Speech Commands v0.02 test set, Pete Warden       | CC BY 4.0    |
| digit-strings | cmusphinx/an4, Carnegie Mellon University         | BSD-style    |
| phone-digits  | Jakobovski/free-spoken-digit-dataset              | CC BY-SA 4.0 |
| telephone     | wake-up-word/wuw-corpus-ii                        | CC BY-SA 4.0 |
| spellings     | cmusphinx/an4, Carnegie Mellon University         | BSD-style    |
| dictation     | Sakshee5/alphanumeric-audio-dataset               | MIT          |
| coffee, noise | Picovoice/speech-to-intent-benchmark              | Apache-2.0   |

Each folder has a labels.csv whose first column, `audio`, names a file. Speakers are sorted and
dealt in turn to two halves. Both have now served for tuning.
"""

import argparse
import csv
import io
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from sds.speech.audio import read_audio, resample
from sds.speech.engines import RATE, Samples

APPLICATION = Path(__file__).with_name("recognition.xml")
HALVES = ("tuning", "held-out")
NOISE_FRAME = 2048
TELEPHONE_RATE = 8000

# Where a file's name gives its speaker. A file with none counts as a speaker of its own.
_SPEAKERS = {
    "yes-no": r"[0-9a-f]{8}(?=_nohash)",
    "digit-strings": r"(?<=-)\w+(?=-)",
    "phone-digits": r"[a-z]+",
    "coffee": r".+",
    "telephone": r"\d+(?=_)",
    "spellings": r"(?<=-)\w+(?=-)",
    "dictation": r"\d+",
}


@dataclass(frozen=True)
class Clip:
    path: Path
    labels: tuple[str, ...]
    half: str
    speaker: str

    def samples(self) -> Samples:
        return read_audio(self.path)


def read_clips(data: Path, name: str) -> list[Clip]:
    with (data / name / "labels.csv").open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    speakers = [[*re.findall(_SPEAKERS[name], audio), audio][0] for audio, *_ in rows]
    half = {speaker: HALVES[at % 2] for at, speaker in enumerate(sorted(set(speakers)))}
    return [
        Clip(data / name / audio, tuple(labels), half[speaker], speaker)
        for (audio, *labels), speaker in zip(rows, speakers, strict=True)
    ]


def some_clips(options: argparse.Namespace, name: str) -> list[Clip]:
    """Those that the options of `add_size_options` ask for, spread evenly over the set."""
    clips = [clip for clip in read_clips(options.data, name) if options.half in (clip.half, None)]
    count = min(options.clips or len(clips), len(clips))
    return [clips[at * len(clips) // count] for at in range(count)]


def kitchen_noise(data: Path) -> Samples:
    return read_audio(data / "noise" / "kitchen.flac")


def with_noise(speech: Samples, noise: Samples, seed: int, decibels: int) -> Samples:
    """Mixed as the coffee set's makers do: by the energy of the loudest frame of each."""

    def loudest(samples: Samples) -> float:
        frames = samples[: len(samples) // NOISE_FRAME * NOISE_FRAME].reshape(-1, NOISE_FRAME)
        return float(np.square(frames).sum(axis=1).max())

    start = np.random.default_rng(seed).integers(len(noise) - len(speech))
    noise = noise[start : start + len(speech)]
    mixed = speech + noise * (loudest(speech) / loudest(noise) / 10 ** (decibels / 10)) ** 0.5
    return mixed * (0.5 / float(np.abs(mixed).max()))


def by_telephone(samples: Samples) -> Samples:
    """Through an 8 kHz mu-law line."""
    line = io.BytesIO()
    narrow = resample(samples, RATE, TELEPHONE_RATE)
    soundfile.write(line, narrow, TELEPHONE_RATE, "ULAW", format="WAV")
    line.seek(0)
    return resample(*soundfile.read(line, dtype="float32"))


def add_size_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--half", choices=HALVES, help="take only this half of the speakers")
    parser.add_argument("--clips", type=int, help="take only so many from each set")


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    return parser


def print_shares(title: str, results: list[tuple[Clip, bool]], target: str = "") -> None:
    """One line: the share of true results in each half, and in all."""
    cells = []
    has_both = len({clip.half for clip, _ in results}) > 1
    for half in (*HALVES, "all") if has_both else HALVES:
        if part := [result for clip, result in results if half in (clip.half, "all")]:
            cells.append(f"{half} {sum(part) / len(part):6.1%} ({sum(part):3}/{len(part):3})")
    print(f"{title:40}", *cells, target, sep="  ", flush=True)
