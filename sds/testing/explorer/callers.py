"""Random callers, who choose each turn to suit the question or in spite of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from sds.events import Expectation, Keys, Listen, ServiceResult
from sds.testing.conversation import Exchange
from sds.testing.explorer.repertoire import Given, Repertoire

_FAILURES = (ServiceResult("empty"), ServiceResult("error"), ServiceResult("unknown"))
_KEYS = tuple(map(Keys, ("1", "2", "3", "9", "0", "#", "*", "**#", "00#", "123#", "9" * 40 + "#")))


@dataclass(frozen=True)
class SimulatedCaller:
    repertoire: Repertoire
    random: Random
    unruly: float = 0.0  # the share of turns that are no proper answer
    agreeable: float = 0.7  # the probability of a yes
    demanding: float = 0.15  # the probability of a request, where yes or no would do
    unlucky: float = 0.0  # the probability that a service fails, whatever its stubs say
    leaving: float = 0.0  # the share of turns that are a goodbye or ask for the operator

    def turn(self, question: Listen | None) -> Exchange:
        stubs = {name: self._result(known) for name, known in self.repertoire.stubs.items()}
        if question is None:
            return Exchange(None, stubs)
        if self.random.random() < self.leaving:
            return Exchange(self.random.choice(self.repertoire.ways_out), stubs)
        if self.random.random() < self.unruly:
            return Exchange(self._anything(question), stubs)
        return Exchange(self._answer(question.expectation), stubs)

    def _result(self, known: Sequence[ServiceResult]) -> ServiceResult:
        # A caller cannot count on a failure to get them out of a loop.
        working = [result for result in known if result.status in ("ok", "empty")]
        if not working or self.random.random() < self.unlucky:
            return self.random.choice(_FAILURES)
        return self.random.choice(working)

    def _answer(self, expectation: Expectation) -> Given:
        choose, draw, requests = self.random.choice, self.random.random, self.repertoire.requests
        if expectation.asked:
            return choose(self.repertoire.values[expectation.asked])
        if expectation.or_request and requests and draw() < self.demanding:
            return choose(choose(requests))
        if expectation.yes_no and not (expectation.choices and draw() < 0.3):
            # Even the most agreeable caller does not always want something else.
            agreeable = 0.3 if expectation.or_request else self.agreeable
            return self._word("yes") if draw() < agreeable else self._word("no")
        if expectation.choices:
            return choose([*expectation.choices, self._word("neither")])
        return choose(choose(requests)) if requests and draw() < 0.8 else self._word("goodbye")

    def _anything(self, question: Listen) -> Given:
        repertoire, expectation = self.repertoire, question.expectation
        kinds: list[Sequence[Given]] = [
            self.random.choice(repertoire.requests or [[]]),
            *self.random.choices(repertoire.generic, k=2),
            repertoire.doubtful,
            repertoire.compound,
            repertoire.tested.get(question.question, ()),
            self._corrections(expectation),
            self._corrections(expectation),
            repertoire.lexicon.texts("callers.places")
            if expectation.choices
            else (self._word("yes"), self._word("no")),
            _KEYS,
            repertoire.lexicon.texts("callers.gibberish"),
            ("",),
        ]
        return self.random.choice(self.random.choice([kind for kind in kinds if kind]))

    def _corrections(self, expectation: Expectation) -> list[str]:
        if not expectation.accepted:
            return []
        name = self.random.choice(expectation.accepted)
        lead = self.random.choice(self.repertoire.lexicon.texts("callers.corrections"))
        return [lead + value for value in self.repertoire.spoken_values(name)]

    def _word(self, name: str) -> str:
        return self.repertoire.lexicon.text(f"callers.{name}")
