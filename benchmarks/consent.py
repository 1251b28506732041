"""People's own wordings of yes, of no and of a correction, in reply to a read-back.

They are from the Schema-Guided Dialogue set. The question's words and its values are kept from the
understander, so that a correction is told from a yes by its wording alone.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import sds
from sds.events import YES


def replies(file: Path) -> Iterator[tuple[str, bool]]:
    """Each with whether it is a yes. Those that also ask something are left out."""
    for dialog in map(json.loads, file.read_text("utf-8").splitlines()):
        for question, reply in pairwise(dialog["turns"]):
            asked, said = (
                {each["act"] for frame in turn["frames"] for each in frame["actions"]}
                for turn in (question, reply)
            )
            if asked == {"CONFIRM"} and (said == {"AFFIRM"} or "NEGATE" in said):
                yield reply["utterance"], said == {"AFFIRM"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dialogs", type=Path, nargs="+", help="such as sgd/dev.jsonl")
    parser.add_argument("--show", action="store_true", help="print each reply that is misheard")
    options = parser.parse_args()
    agent = sds.load("bank")
    for file in options.dialogs:
        taken: dict[bool, list[bool]] = {True: [], False: []}
        for text, is_yes in replies(file):
            heard = agent.understand(text, "yes-no")
            is_taken = heard.call_type == YES and heard.score >= agent.application.commit
            taken[is_yes].append(is_taken)
            if options.show and is_taken != is_yes:
                print(f"{heard.call_type} {heard.score:.2f} {heard.kind}: {text}")
        for is_yes, each in taken.items():
            name = "wordings of yes" if is_yes else "noes and corrections"
            print(f"{file.name}: {sum(each) / len(each):.1%} of {len(each)} {name} taken for yes")


if __name__ == "__main__":
    main()
