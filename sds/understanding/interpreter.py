"""Turn what a caller said or pressed into one interpretation, given what was expected."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sds.attributes.base import Setting, Slot, create
from sds.authoring.model import Application
from sds.events import (
    NO,
    NOT_UNDERSTOOD,
    OPERATOR,
    YES,
    Expectation,
    Hypothesis,
    Interpretation,
    Progress,
)
from sds.understanding.choices import read_choice
from sds.understanding.classifier import Classifier
from sds.understanding.requests import find_requests
from sds.understanding.values import Reading, read_keys, read_values

RANKING_LENGTH = 10
MOST_CHARACTERS = 4_000  # several minutes of speech

_YES_OR_NO = Slot("yes-no", create("yes-no", {}))
_CALL_TYPE_OF = {"yes": YES, "no": NO}
# Generic call-types that can be said along with an answer.
_ASIDES = (YES, NO, NOT_UNDERSTOOD, "Hello", "Thanks", "Small_Talk", "Frustration")
_RESERVATION = re.compile(r"\b(but|except|instead|unless|only|actually|although|though)\b", re.I)
# A yes can move money, so the classifier alone must be all but certain of one.
_CERTAIN = 0.9
_SLIGHT = 4  # characters: a value as short as "one" or "May" can be there by chance


class Interpreter:
    def __init__(self, application: Application, classifier: Classifier) -> None:
        self._application = application
        self._classifier = classifier

    def slots(self, expectation: Expectation) -> list[Slot]:
        names = filter(None, (expectation.asked, *expectation.accepted))
        return [self._application.attributes[name].slot for name in names]

    def speech(
        self, hypotheses: Sequence[Hypothesis], expectation: Expectation, setting: Setting
    ) -> Interpretation:
        text = hypotheses[0].text
        if len(text) > MOST_CHARACTERS:
            return Interpretation(text)
        ranking = self._classifier.rank(hypotheses)
        top, score = ranking[0]
        heard = Interpretation(
            text,
            call_type=top if score >= self._application.low else NOT_UNDERSTOOD,
            score=score,
            ranking=ranking[:RANKING_LENGTH],
        )
        reading = read_values(hypotheses, self.slots(expectation), expectation.asked, setting)
        answer = read_values(hypotheses[:1], [_YES_OR_NO], _YES_OR_NO.name, setting)
        if self._interrupts(heard, reading, answer, expectation):
            return heard

        heard = replace(
            heard,
            values=reading.values,
            choice=read_choice(hypotheses, expectation.choices, setting)
            if expectation.choices
            else None,
            progress=reading.progress,
        )
        if expectation.asked in reading.values and not reading.leftover:
            return replace(heard, call_type=NOT_UNDERSTOOD)
        if answer.values and (expectation.yes_no or not answer.leftover):
            return self._yes_or_no(heard, answer, expectation, setting)
        if top in (YES, NO) and not (score >= _CERTAIN and _is_plain_sentence(text)):
            return replace(heard, call_type=NOT_UNDERSTOOD)
        return self._with_requests(heard, hypotheses, ranking, setting)

    def keys(self, pressed: str, expectation: Expectation, setting: Setting) -> Interpretation:
        keyed = Interpretation(pressed, keyed=True, progress=Progress.COMPLETE)
        keys = pressed.removesuffix("#")
        # With a # after it, a 0 may be the number that was asked for.
        if pressed == "0":
            return replace(keyed, call_type=OPERATOR, score=1.0)
        if expectation.asked:
            slot = self.slots(expectation)[0]
            if (value := read_keys(pressed, slot, setting)) is not None:
                return replace(keyed, values={slot.name: value})
        if expectation.yes_no and (value := read_keys(pressed, _YES_OR_NO, setting)):
            return replace(keyed, call_type=_CALL_TYPE_OF[value], score=1.0)
        positions = [str(number) for number in range(1, len(expectation.choices) + 1)]
        if keys in positions:
            return replace(keyed, choice=positions.index(keys))
        return replace(keyed, call_type=OPERATOR, score=1.0) if keys == "0" else keyed

    def _interrupts(
        self, heard: Interpretation, reading: Reading, answer: Reading, expectation: Expectation
    ) -> bool:
        """Whether the turn is a generic call-type that only seems to hold an answer.

        "One second" is no amount, "repeat that" is no name, and "okay, bye" is no yes.
        """
        call_type = self._application.call_types[heard.call_type]
        if call_type.is_request or heard.score < self._application.high:
            return False
        if call_type.name in _ASIDES:
            return False
        if expectation.asked in reading.values and not reading.leftover:
            return self.slots(expectation)[0].type.needs_cue and len(heard.text.split()) <= 6
        is_no = expectation.yes_no and "no" in answer.values.values()
        has_value = any(end - start > _SLIGHT for start, end in reading.spans.values())
        return call_type.name == OPERATOR or not (is_no or has_value or expectation.choices)

    def _yes_or_no(
        self, heard: Interpretation, answer: Reading, expectation: Expectation, setting: Setting
    ) -> Interpretation:
        call_type = _CALL_TYPE_OF[answer.values[_YES_OR_NO.name]]
        rest = answer.text[answer.spans[_YES_OR_NO.name][1] :]
        others = tuple(entry for entry in heard.ranking if entry[0] != call_type)
        ranking = ((call_type, 1.0), *others)[:RANKING_LENGTH]
        heard = replace(heard, call_type=call_type, score=1.0, ranking=ranking)
        if not answer.leftover:
            # A bare no is often followed by the correction, and a bare yes by the next request.
            goes_on = expectation.or_request or (call_type == NO and expectation.accepted)
            is_complete = expectation.yes_no and not goes_on
            return replace(heard, progress=answer.progress if is_complete else Progress.UNKNOWN)
        if call_type == YES and _RESERVATION.search(rest):
            heard = replace(heard, call_type=NOT_UNDERSTOOD, score=0.0)
        remainder = [Hypothesis(rest)]
        return self._with_requests(heard, remainder, self._classifier.rank(remainder), setting)

    def _with_requests(
        self,
        heard: Interpretation,
        hypotheses: Sequence[Hypothesis],
        ranking: Sequence[tuple[str, float]],
        setting: Setting,
    ) -> Interpretation:
        application, classifier = self._application, self._classifier
        requests, rival = find_requests(application, classifier, hypotheses, ranking, setting)
        names = [request.call_type for request in requests]
        if len(names) > 1 and heard.call_type not in (YES, NO, *names):
            heard = replace(heard, call_type=requests[0].call_type, score=requests[0].score)
        return replace(heard, requests=requests, rival=rival)


def _is_plain_sentence(text: str) -> bool:
    # The parser knows every one-word answer, so any other single word is something else.
    words = text.lower().split()
    return len(words) > 2 and "or" not in words and not _RESERVATION.search(text)
