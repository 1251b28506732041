"""Time and memory to build, rebuild and use the call-type classifier, each in a new process.

    python benchmarks/classification_speed.py [--data DIR] [--tenfold]

It uses a cache of its own, so that first builds are cold. Memory is read with `resource`, which
Windows lacks. BANKING77 is from PolyAI (CC BY 4.0).
"""

import argparse
import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

Examples = Mapping[str, Sequence[str]]

SENTENCES = 200


def write_application(folder: Path, examples: Examples) -> None:
    from lxml import etree
    from lxml.builder import E

    call_types = [
        E("call-type", *map(E.example, texts), name=name.strip("?"))
        for name, texts in examples.items()
    ]
    folder.mkdir(exist_ok=True)
    (folder / "app.xml").write_bytes(etree.tostring(E.application(*call_types, name="timed")))


def tenfold(examples: Examples) -> Examples:
    """Ten times as many examples, all distinct: each again with nine closing remarks."""
    remarks = ["please", "if you can", "thank you", "today", "you see", "I think", "right now"]
    remarks += ["as it happens", "that is why I rang", ""]
    return {
        name: [f"{text} {remark}" for remark in remarks for text in texts]
        for name, texts in examples.items()
    }


def load_and_report(folder: Path) -> None:
    """What each new process does."""
    from sds import agent

    ready = agent.load(folder)
    seconds = time.process_time()
    for number in range(SENTENCES):
        ready.understand(f"why has my top up of {number} pounds not arrived yet")
    each = 1000 * (time.process_time() - seconds) / SENTENCES
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"ready in {seconds:.2f} CPU s; {each:.1f} ms an utterance; peak {megabytes:.0f} MB")


def report(title: str, examples: Examples, scratch: Path, edit: bool) -> None:
    folder, environment = scratch / "application", os.environ | {"SDS_CACHE": str(scratch)}
    name, texts = next(iter(examples.items()))
    edited = {**examples, name: [f"{title} was edited", *texts[1:]]}
    steps = {"first build": examples, "no change": examples} | (
        {"one edit": edited} if edit else {}
    )
    for step, taught in steps.items():
        write_application(folder, taught)
        print(f"{title}, {step}: ", end="", flush=True)
        command = [sys.executable, __file__, "--load", str(folder)]
        subprocess.run(command, env=environment, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the call-type classifier.")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--tenfold", action="store_true", help="also at ten times BANKING77")
    parser.add_argument("--load", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.load:
        load_and_report(options.load)
        return

    from classification import banking77

    from sds.support import paths
    from sds.understanding.classifying.embedding import embedder

    everything = banking77(options.data, "test").training
    fifty = {name: random.Random(0).sample(everything[name], 30) for name in list(everything)[:50]}
    sizes = {"50 call-types of 30 examples": fifty, "BANKING77": everything}
    if options.tenfold:
        sizes["Ten times BANKING77"] = tenfold(everything)
    embedder()
    encoders = paths.cache() / "encoders"
    for title, examples in sizes.items():
        with tempfile.TemporaryDirectory() as scratch:
            shutil.copytree(encoders, Path(scratch) / encoders.name)
            report(title, examples, Path(scratch), edit=examples in (fifty, everything))


if __name__ == "__main__":
    main()
