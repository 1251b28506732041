"""Write calls.jsonl again: the callers of turns.csv ring before.xml.

All their words and labels are model-written, and so are the mistakes of the "recogniser".
"""

import csv
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import groupby
from pathlib import Path
from random import Random

import sds
from sds.authoring.loader import load_application
from sds.events import NOT_UNDERSTOOD, Disconnect, Hypothesis, Listen, ServiceResult, Utterance
from sds.store.export import to_line
from sds.store.records import CallRecord, LoggedCall, Turn
from sds.testing.stubs import StubbedServices
from sds.understanding.corpora.labels import Labelling, read_mapping

HERE = Path(__file__).parent
ACCOUNTS = (
    "20417723",
    "20417723",
    "it's 31550862",
    "two oh four one",
    "I don't have it with me",
    "",
)


def answer(question: Listen, meant: str, random: Random) -> str | None:
    """To a closed question. None, to an open one."""
    expected = question.expectation
    if expected.choices:
        return (
            expected.choices[question.about.index(meant)] if meant in question.about else "neither"
        )
    if question.about:
        return "yes" if meant in question.about else "no"
    if expected.asked:
        return random.choice(ACCOUNTS)
    return "no thanks" if question.question.endswith("anything-else") else None


def ring(agent: sds.Agent, number: int, rows: list[dict[str, str]]) -> LoggedCall:
    application, name, is_typed = agent.application, rows[0]["dialog"], number % 4 == 0
    labelling = Labelling(application.call_types, read_mapping(HERE / "labels.csv"))
    random, services = Random(number), StubbedServices()
    services.begin_turn({"accounts": ServiceResult("ok", {"balance": random.randrange(40, 300)})})
    now = datetime(2027, 3, 10, 9) + timedelta(minutes=7 * number)
    call = agent.call(now=now, log=False, services=services)
    call.start()
    labels, meant = {}, ""
    while question := call.question:
        words = answer(question, meant, random)
        if words is None and rows:
            row = rows.pop(0)
            words = row["text" if is_typed else "recognised"]
            labels[len(call.turns)] = meant = labelling.candidates(row["label"])[0]
        spoken = Utterance((Hypothesis(words, 0.9),)) if words and not is_typed else words
        call.respond(Disconnect() if spoken is None else spoken)
    versions = application.version, agent.classifier.version
    record = CallRecord(name, application.name, *versions, None, call.turns[0].time.isoformat())
    # The labels were given with the new call-type in mind.
    known = tuple(sorted(load_application(HERE).call_types))
    ruled_out = {number: known for number, label in labels.items() if label == NOT_UNDERSTOOD}
    return LoggedCall(record, tuple(map(shortened, call.turns)), labels, ruled_out)


def shortened(turn: Turn) -> Turn:
    """To keep the example small, and free of this computer's folders."""
    trace = tuple(replace(note, file=Path(note.file).name) for note in turn.trace[:1])
    if heard := turn.interpretation:
        heard = replace(heard, ranking=tuple(each for each in heard.ranking if each[1] > 1e-4))
    return replace(turn, trace=trace, interpretation=heard)


if __name__ == "__main__":
    energy = sds.load(HERE / "before.xml")
    with (HERE / "turns.csv").open(encoding="utf-8", newline="") as table:
        dialogs = groupby(csv.DictReader(table), lambda row: row["dialog"])
        calls = [ring(energy, number, list(rows)) for number, (_, rows) in enumerate(dialogs, 1)]
    lines = "".join(f"{to_line(call)}\n" for call in calls)
    (HERE / "calls.jsonl").write_text(lines, encoding="utf-8", newline="\n")
