"""Read people's answers to a restaurant line's questions: a date, a time, a party's size, a name.

The data is Restaurants-8k (PolyAI-LDN/task-specific-datasets, CC BY 4.0), which marks the words
that answer but gives no value. So an answer is right if the whole turn gives a value, and the same
one as its marked words alone. A name must be the marked words themselves. Turns count from 0. The
grammars were tuned on the even ones, and the odd ones are held out.
"""

import argparse
import json
import re
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

import sds

NOW = datetime(2018, 1, 3, 9)  # the set was gathered in Britain, later in that year
ATTRIBUTES = {"date": "date", "time": "time", "people": "people"} | dict.fromkeys(
    ("first_name", "last_name"), "name"
)
APPLICATION = """
<application name="restaurant" locale="en-GB" time-zone="Europe/London">
  <call-type name="Book" topic="a table">
    <example>I would like to book a table</example>
    <example>can I make a reservation</example>
    <example>do you have a table free</example>
    <attribute name="date" type="date" when="future"/>
    <attribute name="time" type="time"/>
    <attribute name="people" type="number" min="1"/>
    <attribute name="name" type="name"/>
  </call-type>
</application>
"""


class Answer(NamedTuple):
    attribute: str
    text: str
    marked: str


def answers(turns: Sequence[dict[str, Any]]) -> Iterator[Answer]:
    """The turns that answer a question about one attribute."""
    for turn in turns:
        asked = {ATTRIBUTES[slot] for slot in turn.get("context", {}).get("requestedSlots", ())}
        text = turn["userInput"].get("text", "")
        labels = sorted(turn.get("labels", ()), key=lambda label: label["slot"])
        spans = [label["valueSpan"] for label in labels if {ATTRIBUTES[label["slot"]]} == asked]
        if spans:
            marked = (text[span.get("startIndex", 0) : span["endIndex"]] for span in spans)
            yield Answer(asked.pop(), text, " ".join(marked))


def verdict(agent: sds.Agent, answer: Answer) -> tuple[str, str | None, str | None]:
    """Right, wrong or missed, with the value that was read and the one that was wanted."""

    def read(text: str) -> str | None:
        return agent.understand(text, expect=answer.attribute, now=NOW).values.get(answer.attribute)

    got = read(answer.text)
    wanted = answer.marked if answer.attribute == "name" else read(answer.marked)
    if got is None:
        return "missed", got, wanted
    return "right" if wanted and _plain(got) == _plain(wanted) else "wrong", got, wanted


def _plain(value: str) -> str:
    return re.sub(r"[\s.,]+", " ", value).strip().casefold()


def report(agent: sds.Agent, turns: Sequence[dict[str, Any]], show: bool) -> None:
    counts: dict[str, Counter[str]] = {name: Counter() for name in (*ATTRIBUTES.values(), "all")}
    for answer in sorted(answers(turns)):
        result, got, wanted = verdict(agent, answer)
        counts[answer.attribute][result] += 1
        counts["all"][result] += 1
        if show and result != "right":
            print(f"    {result}: {answer.text!r} gave {got}; {answer.marked!r} is {wanted}")
    for name, count in counts.items():
        total = count.total()
        shares = "  ".join(f"{count[each] / total:6.1%} {each}" for each in ("right", "wrong"))
        print(f"  {name:7} {total:5} turns  {shares}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--even-only", action="store_true", help="leave the held-out turns unseen")
    parser.add_argument("--show", action="store_true", help="list the failures of the even turns")
    arguments = parser.parse_args()
    path = arguments.data / "restaurants8k" / "train.json"
    if not path.is_file():
        parser.error(f"{path} does not exist; name the data folder with --data")
    turns = json.loads(path.read_text("utf-8"))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "app.xml").write_text(APPLICATION, "utf-8")
        agent = sds.load(folder)
    print("even turns")
    report(agent, turns[::2], arguments.show)
    if not arguments.even_only:
        print("odd turns (held out)")
        report(agent, turns[1::2], show=False)


if __name__ == "__main__":
    main()
