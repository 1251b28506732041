"""What the language model does for accuracy, with and without it, from audio to interpretation.

coffee     Real orders. One is right when its call-type and all its attributes are, with none added.
banking77  SYNTHETIC speech: Piper reads test sentences to an application that has ten training
           sentences for each call-type. Requests from outside its scope are CLINC150's.

The model's weight was tuned on the tuning half of the orders, and on other training sentences.
common.py credits the recordings. BANKING77 is PolyAI's (CC BY 4.0), CLINC150 Clinc's (CC BY 3.0).
"""

import csv
import json
import random
import tempfile
import time
from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from coffee import application
from coffee_orders import is_right
from common import (
    add_size_options,
    argument_parser,
    kitchen_noise,
    print_shares,
    some_clips,
    with_noise,
)
from lxml import etree
from lxml.builder import E
from rapidfuzz.distance import Levenshtein

import sds
from sds.events import Hints, Hypothesis, Interpretation
from sds.ngram.text import normalise
from sds.speech.engines import Recogniser, Samples, load_voice

SYNTHETIC_DECIBELS = 6


class Once:
    """A recogniser that does not repeat its work for the same sound and hints."""

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._last: tuple[object, tuple[Hypothesis, ...], float] = None, (), 0.0
        self.seconds_saved = 0.0
        self.weighs_language = getattr(recogniser, "weighs_language", False)

    def start(self, hints: Hints) -> "Once":
        self._hints = hints
        return self

    def feed(self, samples: Samples) -> None:
        self._samples = samples

    def hypotheses(self) -> tuple[Hypothesis, ...]:
        task = self._hints, self._samples.tobytes()
        if task == self._last[0]:
            self.seconds_saved += self._last[2]
        else:
            began = time.process_time()
            recognition = self._recogniser.start(self._hints)
            recognition.feed(self._samples)
            self._last = task, recognition.hypotheses(), time.process_time() - began
        return self._last[1]


class Comparison:
    def __init__(self, app: Path, asr: str | None) -> None:
        self._agent = sds.load(app, asr=asr)
        self._once = Once(self._agent.recogniser.recogniser)
        rescored = replace(self._agent.recogniser, recogniser=self._once)
        self._recognisers = {"without": self._once, "with": rescored}
        self._seconds: dict[str, list[float]] = defaultdict(list)

    def hear(self, turns: Iterable[Samples]) -> dict[str, list[Interpretation]]:
        heard = defaultdict(list)
        for samples in turns:
            for name, recogniser in self._recognisers.items():
                self._agent.recogniser = recogniser
                began = self._clock()
                heard[name].append(self._agent.understand(samples))
                self._seconds[name].append(self._clock() - began)
        return heard

    def print_times(self) -> None:
        without, with_model = (1000 * np.array(each) for each in self._seconds.values())
        added = with_model - without
        print(
            f"CPU per turn: median {np.median(without):.0f} ms; the model adds a median "
            f"{np.median(added):.1f} ms, mean {added.mean():.1f} ms\n"
        )

    def _clock(self) -> float:
        return time.process_time() + self._once.seconds_saved


def read_rows(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def in_noise(data: Path, turns: Iterable[Samples], decibels: int) -> Iterator[Samples]:
    kitchen = kitchen_noise(data)
    return (with_noise(turn, kitchen, at, decibels) for at, turn in enumerate(turns))


def coffee(data: Path, folder: Path, options: Namespace) -> None:
    comparison = Comparison(application(data, folder), options.asr)
    clips = some_clips(options, "coffee")
    for decibels in options.noise:
        turns = (clip.samples() for clip in clips)
        turns = turns if decibels == "clean" else in_noise(data, turns, int(decibels))
        for name, heard in comparison.hear(turns).items():
            results = [(c, is_right(c, each)) for c, each in zip(clips, heard, strict=True)]
            condition = decibels if decibels == "clean" else f"{decibels} dB"
            print_shares(f"coffee, {condition}, {name} the model", results)
    comparison.print_times()


def banking_application(data: Path) -> etree._Element:
    rows = read_rows(data / "banking77" / "train.csv")[1:]
    random.Random(0).shuffle(rows)
    examples = defaultdict(list)
    for text, label in rows:
        examples[label].append(E.example(text))
    call_types = (E("call-type", *each[:10], name=label) for label, each in examples.items())
    return E.application(*call_types, name="banking77")


def banking(data: Path, folder: Path, options: Namespace) -> None:
    etree.ElementTree(banking_application(data)).write(folder / "app.xml", encoding="utf-8")
    comparison, voice = Comparison(folder, options.asr), load_voice("piper")

    def hear(texts: Iterable[str]) -> dict[str, list[Interpretation]]:
        return comparison.hear(in_noise(data, map(voice.synthesise, texts), SYNTHETIC_DECIBELS))

    test = read_rows(data / "banking77" / "test.csv")[1:]
    texts, labels = zip(*random.Random(0).sample(test, options.sentences), strict=True)
    spoken = [normalise(text) for text in texts]
    words = sum(map(len, spoken))
    for name, heard in hear(texts).items():
        errors = sum(map(Levenshtein.distance, spoken, (normalise(each.text) for each in heard)))
        right = sum(each.call_type == label for each, label in zip(heard, labels, strict=True))
        print(
            f"synthetic, {SYNTHETIC_DECIBELS} dB, {name:7} the model: word accuracy "
            f"{1 - errors / words:.1%} ({errors} errors in {words}), "
            f"call-types {right / len(texts):.1%} ({right}/{len(texts)})",
            flush=True,
        )

    clinc = json.loads((data / "clinc150" / "data_full.json").read_text("utf-8"))
    outside = [text for text, _ in random.Random(0).sample(clinc["oos_test"], len(texts) // 2)]
    taken = {
        name: {at for at, each in enumerate(heard) if each.requests}
        for name, heard in hear(outside).items()
    }
    print(
        f"synthetic, out of scope, taken as requests: {len(taken['without'])} of {len(outside)} "
        f"without the model, {len(taken['with'])} with it, "
        f"of which {len(taken['with'] - taken['without'])} only with it"
    )
    comparison.print_times()


SETS = {"coffee": coffee, "banking77": banking}


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--asr", help="a recogniser, as on the command line")
    parser.add_argument("--only", choices=SETS)
    parser.add_argument("--noise", nargs="+", default=["clean", "9", "6"], help="coffee's, in dB")
    add_size_options(parser)
    parser.add_argument("--sentences", type=int, default=300, help="for Piper to read")
    options = parser.parse_args()
    for name in [options.only] if options.only else SETS:
        with tempfile.TemporaryDirectory() as folder:
            SETS[name](options.data, Path(folder), options)


if __name__ == "__main__":
    main()
