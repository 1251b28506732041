"""A line that serves only some of what its callers ask for.

    python benchmarks/unserved.py [--data DIR] [--part dev] [--draws 10] [SET ...]

A line has a random half of a set's intents, each with three random examples. The set's other rows
open calls to it, under the default thresholds. DSTC11 is from Amazon (CDLA-Permissive-2.0), the
Schema-Guided Dialogue set from Google (CC BY-SA 4.0), BANKING77 from PolyAI (CC BY 4.0) and
CLINC150 from Clinc (CC BY 3.0).
"""

import csv
import json
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
from classification import Rows, banking77, by_call_type, clinc150
from classification_speed import write_application
from common import argument_parser

import sds
from sds.events import NOT_UNDERSTOOD

EXAMPLES = 3
MOST_CALLS = 600  # to one line
TITLES = ("own: right", "at once", "wrong at once", "turned away")
TITLES += ("others: at once", "offered", "turned away")


def dstc11(domain: str, data: Path, part: str) -> Rows:
    """It has no development part, so every other row stands in."""
    with (data / "dstc11" / f"{domain}.csv").open(encoding="utf-8", newline="") as file:
        rows = [(row["text"], row["intent"]) for row in csv.DictReader(file)]
    return rows[part == "dev" :: 2]


def sgd(data: Path, part: str) -> Rows:
    """Each dialog's first turn. Its training part stands in for a development part."""
    file = data / "sgd" / ("train.jsonl" if part == "dev" else "dev.jsonl")
    turns = [json.loads(line)["turns"][0] for line in file.read_text("utf-8").splitlines()]
    return [
        (turn["utterance"], action["values"][0])
        for turn in turns
        for action in turn["frames"][0]["actions"]
        if action["act"] == "INFORM_INTENT"
    ]


SETS: dict[str, Callable[[Path, str], Rows]] = {
    "dstc11-banking": partial(dstc11, "banking"),
    "dstc11-insurance": partial(dstc11, "insurance"),
    "sgd": sgd,
    "banking77": lambda data, part: banking77(data, part).held_out,
    "clinc150": lambda data, part: clinc150(data, part).held_out,
}


def draw_line(rows: Rows, seed: int) -> tuple[dict[str, list[str]], Rows]:
    """Its examples, and its calls."""
    draw, intents = Random(seed), by_call_type([(text, name.strip("?")) for text, name in rows])
    intents.pop(NOT_UNDERSTOOD, None)
    served = draw.sample(sorted(intents), len(intents) // 2)
    examples = {name: draw.sample(intents[name], EXAMPLES) for name in served}
    calls = [
        (text, name)
        for name, texts in intents.items()
        for text in texts
        if text not in examples.get(name, ())
    ]
    return examples, draw.sample(calls, min(len(calls), MOST_CALLS))


def measure(examples: dict[str, list[str]], calls: Rows) -> list[float]:
    """The shares that TITLES names. To be turned away is to hear that the line cannot help."""
    with tempfile.TemporaryDirectory() as folder:
        write_application(Path(folder), examples)
        agent = sds.load(folder)
    agent.classifier.read_ahead(text for text, _ in calls)
    own, others, high = [], [], agent.application.high
    for text, truth in calls:
        heard = agent.understand(text)
        found = [each for each in heard.requests if each.call_type in examples]
        sure = {each.call_type for each in found if each.score >= high and not heard.rival}
        is_turned_away = heard.unserved is not None
        if truth in examples:
            is_right = any(each.call_type == truth for each in found)
            own.append((is_right, truth in sure, bool(sure - {truth}), is_turned_away))
        else:
            others.append((bool(sure), bool(found), is_turned_away))
    return [*np.mean(own, axis=0), *np.mean(others, axis=0)]


def main() -> None:
    parser = argument_parser("Measure lines that serve half of what is asked.")
    parser.add_argument("sets", nargs="*", default=SETS)
    parser.add_argument("--part", choices=["test", "dev"], default="test")
    parser.add_argument("--draws", type=int, default=10)
    options = parser.parse_args()

    print(" " * 18, *(f"{title:>15}" for title in TITLES))
    for name in options.sets:
        rows = SETS[name](options.data, options.part)
        shares = [measure(*draw_line(rows, seed)) for seed in range(options.draws)]
        print(f"{name:18}", *(f"{share:15.1%}" for share in np.mean(shares, axis=0)), flush=True)


if __name__ == "__main__":
    main()
