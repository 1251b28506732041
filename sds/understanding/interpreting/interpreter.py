"""Turn what a caller said or pressed into one interpretation, given what was expected."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sds.attributes.base import Setting
from sds.authoring.model import Application
from sds.events import NO, YES, Expectation, Hypothesis, Interpretation, Keys, Progress, Utterance
from sds.understanding.classifying.classifier import Classifier
from sds.understanding.interpreting.keypad import interpret_keys
from sds.understanding.interpreting.precedence import decide
from sds.understanding.interpreting.progress import judge_progress
from sds.understanding.interpreting.question import Question, Reply
from sds.understanding.interpreting.values import read_values
from sds.understanding.secrets import finder_for

MOST_CHARACTERS = 4_000  # several minutes of speech

_GOES_ON = re.compile(r"\b(?:and|also|plus)\b(?=(?:\W+\w+){3})", re.IGNORECASE)
_IN_ADDITION = re.compile(r"\b(?:also|too|as well)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Interpreter:
    application: Application
    classifier: Classifier

    def understand(
        self, said: Utterance | Keys, expectation: Expectation, setting: Setting
    ) -> Interpretation:
        question = Question(self.application, self.classifier, expectation, setting)
        if isinstance(said, Keys):
            return interpret_keys(said.pressed, question)
        hypotheses = said.hypotheses
        text = hypotheses[0].text
        if len(text) > MOST_CHARACTERS:
            return Interpretation(text)
        heard, finder = _read(question, hypotheses), finder_for(self.application)
        if any(heard.all_values) and (risk := finder.risk(hypotheses, expectation, setting)):
            masked = [replace(each, text=finder.masked(each.text, risk)) for each in hypotheses]
            heard = self._without_secrets(heard, _read(question, masked))
        return replace(heard, progress=judge_progress(heard, self.application))

    def _without_secrets(self, heard: Interpretation, masked: Interpretation) -> Interpretation:
        """An ordinary attribute gets only what can be read with the secrets masked."""
        harmless = {name: value for values in masked.all_values for name, value in values.items()}

        def kept(values: Mapping[str, str]) -> dict[str, str]:
            slots = self.application.phrasebook.slots
            allowed = harmless | {name: values[name] for name in values if slots[name].sensitive}
            return {name: allowed[name] for name in values if name in allowed}

        safe = heard.with_values(kept)
        return safe if safe == heard else replace(safe, progress=Progress.UNKNOWN)


def _read(question: Question, hypotheses: Sequence[Hypothesis]) -> Interpretation:
    return _answer_and_request(question, hypotheses[0].text) or decide(Reply(question, hypotheses))


def _answer_and_request(question: Question, text: str) -> Interpretation | None:
    """An answer with a request added to it: "yes, and I also lost my card"."""
    expectation = question.expectation
    is_closed = (question.asked or expectation.yes_no) and not expectation.or_request
    if not is_closed or question.takes_any_words or not (joint := _GOES_ON.search(text)):
        return None
    head, tail = text[: joint.start()], text[joint.start() :]
    more_values = read_values([Hypothesis(tail)], question.slots, None, question.setting).values
    if (_IN_ADDITION.search(tail) or not more_values) and (further := question.sure_request(tail)):
        heard = decide(Reply(question, [Hypothesis(head)]))
        if heard.values or heard.call_type in (YES, NO):
            return replace(heard, text=text, further=further, progress=Progress.UNKNOWN)
    return None
