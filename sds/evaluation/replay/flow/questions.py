"""How each question fared in the logged calls."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from sds.store.records import LoggedCall

# A question's state, the attribute that it asked for, and what came of it.
Asking = tuple[str, str | None, str]


@dataclass(frozen=True)
class Question:
    name: str
    attribute: str | None
    asked: int
    missed: int
    silent: int
    hung_up: int

    @property
    def trouble(self) -> int:
        return self.missed + self.silent + self.hung_up


def askings(call: LoggedCall) -> Iterator[Asking]:
    for turn in call.turns:
        if question := turn.answering:
            yield (
                question.question,
                question.expectation.asked,
                "miss" if turn.missed else turn.input,
            )


def questions(counts: Counter[Asking]) -> list[Question]:
    """The most troublesome first."""
    asked = Counter[tuple[str, str | None]]()
    for (name, attribute, _), count in counts.items():
        asked[name, attribute] += count
    found = [
        Question(*key, total, *(counts[*key, end] for end in ("miss", "silence", "disconnect")))
        for key, total in asked.items()
    ]
    return sorted(found, key=lambda each: (-each.trouble, -each.asked, each.name))
