"""The labelled recordings that the recognition benchmarks share.

| Folder        | Source                                            | Licence      |
|---------------|---------------------------------------------------|--------------|
| yes-no        | Speech Commands v0.02 test set, Pete Warden       | CC BY 4.0    |
| digit-strings | cmusphinx/an4, Carnegie Mellon University         | BSD-style    |
| phone-digits  | Jakobovski/free-spoken-digit-dataset              | CC BY-SA 4.0 |
| coffee, noise | Picovoice/speech-to-intent-benchmark              | Apache-2.0   |

Each folder has a labels.csv whose first column, `audio`, names a file. Speakers are sorted and
dealt in turn to two halves. The recogniser was tuned on the first; the second is held out.
"""

import argparse
import csv
import re
from dataclasses import dataclass
from pathlib import Path

from sds.speech.audio import read_audio
from sds.speech.engines import Samples

APPLICATION = Path(__file__).with_name("recognition.xml")
HALVES = ("tuning", "held-out")

# Where a file's name gives its speaker. A file with none counts as a speaker of its own.
_SPEAKERS = {
    "yes-no": r"[0-9a-f]{8}(?=_nohash)",
    "digit-strings": r"(?<=-)\w+(?=-)",
    "phone-digits": r"[a-z]+",
    "coffee": r".+",
}


@dataclass(frozen=True)
class Clip:
    path: Path
    labels: tuple[str, ...]
    half: str

    def samples(self) -> Samples:
        return read_audio(self.path)


def read_clips(data: Path, name: str) -> list[Clip]:
    with (data / name / "labels.csv").open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    speakers = [[*re.findall(_SPEAKERS[name], audio), audio][0] for audio, *_ in rows]
    half = {speaker: HALVES[at % 2] for at, speaker in enumerate(sorted(set(speakers)))}
    return [
        Clip(data / name / audio, tuple(labels), half[speaker])
        for (audio, *labels), speaker in zip(rows, speakers, strict=True)
    ]


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    return parser


def print_shares(title: str, results: list[tuple[Clip, bool]], target: str = "") -> None:
    """One line: the share of true results in each half, and in all."""
    cells = []
    for half in (*HALVES, "all"):
        if part := [result for clip, result in results if half in (clip.half, "all")]:
            cells.append(f"{half} {sum(part) / len(part):6.1%} ({sum(part):3}/{len(part):3})")
    print(f"{title:36}", *cells, target, sep="  ", flush=True)
