"""Accuracy, rejection and calibration of the call-type classifier.

    python benchmarks/classification.py [--data DIR] [--part dev]

BANKING77 is from PolyAI (CC BY 4.0) and CLINC150 from Clinc (CC BY 3.0). Tune with `--part dev`,
which leaves the test parts unused.
"""

import argparse
import csv
import json
import random
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sds.events import NOT_UNDERSTOOD, Hypothesis
from sds.understanding.classifying.classifier import load_classifier
from sds.understanding.classifying.examples import TrainingExamples

THRESHOLD = 0.3  # an application's default for rejection
DRAWS = 5

Rows = list[tuple[str, str]]  # text and call-type


@dataclass(frozen=True)
class Corpus:
    name: str
    training: dict[str, list[str]]
    held_out: Rows

    def training_examples(self, each: int | None, seed: int = 0) -> list[TrainingExamples]:
        """A draw of `each` examples for every call-type, or all of them."""
        draw = random.Random(seed)
        return [
            TrainingExamples(name, tuple(draw.sample(texts, len(texts))[:each]))
            for name, texts in self.training.items()
        ]


def by_call_type(rows: Rows) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for text, name in rows:
        groups[name].append(text)
    return dict(groups)


def banking77(data: Path, part: str) -> Corpus:
    def read(name: str) -> Rows:
        with (data / "banking77" / name).open(encoding="utf-8", newline="") as file:
            return [(row["text"], row["category"]) for row in csv.DictReader(file)]

    rows = read("train.csv")
    if part == "test":
        return Corpus("BANKING77", by_call_type(rows), read("test.csv"))
    # It has no development part, so a fifth of the training part stands in.
    random.Random(0).shuffle(rows)
    return Corpus("BANKING77", by_call_type(rows[len(rows) // 5 :]), rows[: len(rows) // 5])


def clinc150(data: Path, part: str) -> Corpus:
    parts = json.loads((data / "clinc150" / "data_full.json").read_text(encoding="utf-8"))

    def read(name: str) -> Rows:
        out_of_scope = [(text, NOT_UNDERSTOOD) for text, _ in parts[f"oos_{name}"]]
        return [(text, intent) for text, intent in parts[name]] + out_of_scope

    return Corpus("CLINC150", by_call_type(read("train")), read("val" if part == "dev" else part))


def calibration_error(scores: np.ndarray, right: np.ndarray) -> float:
    """Expected calibration error of the best guess, over ten bins of equal width."""
    bins = np.minimum((scores * 10).astype(int), 9)
    return float(np.abs(np.bincount(bins, scores - right)).sum() / len(scores))


def measure(examples: list[TrainingExamples], held_out: Rows) -> dict[str, float]:
    classifier = load_classifier(examples)
    best = [classifier.rank([Hypothesis(text)])[0] for text, _ in held_out]

    guesses, scores = map(np.array, zip(*best, strict=True))
    truths = np.array([name for _, name in held_out])
    right, in_scope = guesses == truths, truths != NOT_UNDERSTOOD
    rejected = (guesses == NOT_UNDERSTOOD) | (scores < THRESHOLD)
    figures = {
        "accuracy %": 100 * right[in_scope].mean(),
        "calibration error": calibration_error(scores[in_scope], right[in_scope]),
    }
    if not in_scope.all():
        figures[f"right and accepted at {THRESHOLD} %"] = 100 * (right & ~rejected)[in_scope].mean()
        figures["out of scope rejected %"] = 100 * rejected[~in_scope].mean()
        figures["calibration error with out of scope"] = calibration_error(scores, right)
    return figures


def report(corpus: Corpus, each: int | None, draws: int = 1) -> None:
    runs = [measure(corpus.training_examples(each, seed), corpus.held_out) for seed in range(draws)]
    figures = "; ".join(f"{name} {np.mean([run[name] for run in runs]):.4g}" for name in runs[0])
    print(f"{corpus.name}, {f'{each} each' if each else 'all data'}: {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the call-type classifier.")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--part", choices=["test", "dev"], default="test")
    options = parser.parse_args()

    banking, clinc = banking77(options.data, options.part), clinc150(options.data, options.part)
    report(banking, None)
    report(banking, 100)
    report(banking, 10, DRAWS)
    report(banking, 3)
    report(clinc, 100)  # which is all of its data
    report(clinc, 3)


if __name__ == "__main__":
    main()
