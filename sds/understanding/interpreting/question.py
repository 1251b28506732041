"""A question and a reply to it: the evidence that `precedence` weighs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from sds.attributes.base import Setting, Slot
from sds.attributes.textual import YesNo
from sds.authoring.model import Application
from sds.events import NO, NOT_UNDERSTOOD, YES, Expectation, Hypothesis, Interpretation, Request
from sds.understanding.classifying.classifier import Classifier
from sds.understanding.interpreting.answers import Answer, implied_answer, read_answer
from sds.understanding.interpreting.choices import read_choice
from sds.understanding.interpreting.requests import find_requests
from sds.understanding.interpreting.values import read_values

RANKING_LENGTH = 10


@dataclass(frozen=True)
class Question:
    application: Application
    classifier: Classifier
    expectation: Expectation
    setting: Setting

    @cached_property
    def slots(self) -> list[Slot]:
        names = filter(None, (self.expectation.asked, *self.expectation.accepted))
        return [self.application.attributes[name].slot for name in names]

    @property
    def asked(self) -> Slot | None:
        return self.slots[0] if self.expectation.asked else None

    @property
    def asks_yes_no_value(self) -> bool:
        return self.asked is not None and isinstance(self.asked.type, YesNo)

    @property
    def awaits_consent(self) -> bool:
        return self.expectation.awaits_consent

    @property
    def takes_any_words(self) -> bool:
        return self.asked is not None and self.asked.type.needs_cue and not self.asks_yes_no_value

    def sure_request(self, text: str) -> Request | None:
        """The concrete request in these words, if it needs no confirming."""
        hypotheses = [Hypothesis(text)]
        ranking = self.classifier.rank(hypotheses)
        for request in self.with_requests(Interpretation(text), hypotheses, ranking).requests:
            is_vague = self.application.call_types[request.call_type].vague
            if request.score >= self.application.high and not is_vague:
                return request
        return None

    def with_requests(
        self,
        heard: Interpretation,
        hypotheses: Sequence[Hypothesis],
        ranking: Sequence[tuple[str, float]],
    ) -> Interpretation:
        application, classifier = self.application, self.classifier
        requests, rival = find_requests(application, classifier, hypotheses, ranking, self.setting)
        names = [request.call_type for request in requests]
        if len(names) > 1 and heard.call_type not in (YES, NO, *names):
            heard = replace(heard, call_type=requests[0].call_type, score=requests[0].score)
        return replace(heard, requests=requests, rival=rival)


class Reply:
    """What the classifier and each parser make of a turn. They may disagree."""

    def __init__(self, question: Question, hypotheses: Sequence[Hypothesis]) -> None:
        expectation, setting = question.expectation, question.setting
        self.question, self.hypotheses, self.text = question, hypotheses, hypotheses[0].text
        self.ranking = question.classifier.rank(hypotheses)
        self.reading = read_values(hypotheses, question.slots, expectation.asked, setting)
        self.answer: Answer | None = read_answer(self.text, expectation, setting)
        if question.awaits_consent and expectation.accepted:
            self.answer = self.answer or implied_answer(self.text, self.reading, expectation)

    @property
    def is_only_the_value(self) -> bool:
        return self.question.expectation.asked in self.reading.values and not self.reading.leftover

    @cached_property
    def classified(self) -> Interpretation:
        """The classifier's view alone."""
        top, score = self.ranking[0]
        call_type = top if score >= self.question.application.low else NOT_UNDERSTOOD
        return Interpretation(self.text, call_type, score, self.ranking[:RANKING_LENGTH])

    @cached_property
    def heard(self) -> Interpretation:
        """The classifier's view, with the values and the choice that the turn holds."""
        choices, setting = self.question.expectation.choices, self.question.setting
        return replace(
            self.classified,
            values=self.reading.values,
            progress=self.reading.progress,
            choice=read_choice(self.hypotheses, choices, setting) if choices else None,
        )
