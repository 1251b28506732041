"""Among times on offer, read a wish for others: "anything later?", "what about Friday morning"."""

from collections.abc import Mapping, Sequence
from functools import partial

from sds.attributes.base import Slot
from sds.attributes.windows import Window, WindowType
from sds.events import NO, YES, Hypothesis, Interpretation, Role
from sds.understanding.interpreting.beliefs import Judge
from sds.understanding.interpreting.question import Question
from sds.understanding.interpreting.values import read_values

_WINDOW = Slot("#window", WindowType({}, is_among_offers=True))


def with_window(
    question: Question, heard: Interpretation, hypotheses: Sequence[Hypothesis]
) -> Interpretation:
    """It only leads to another offer, so a question will do as well as an answer."""
    setting, application = question.setting, question.application
    attributes = application.attributes
    own = [n for n in question.expectation.attributes if attributes[n].type_name == "window"]
    if not question.expectation.offers_times or heard.call_type == YES or heard.values.keys() - own:
        return heard
    call_type = application.call_types[heard.call_type]
    is_other = call_type.is_request or call_type.role not in (None, Role.ASIDE)
    is_served = heard.call_type in (NO, *question.expectation.serving)
    if is_other and not is_served and heard.score >= application.high:
        return heard
    read = partial(read_values, hypotheses[:1], [_WINDOW], _WINDOW.name, setting)
    reading = read()
    if not reading.values or read(Judge(partial(question.judge, expects="date"), ())).set_aside:
        return heard
    if isinstance(heard.choice, int) and not _says_more(question, reading.text, reading.spans):
        return heard
    wanted = Window.parse(reading.values[_WINDOW.name])
    held = dict(question.expectation.held).get(own[0]) if len(own) == 1 else None
    if held and not wanted.wish and (value := str(wanted.over(Window.parse(held)))) != held:
        # What is on offer may have been looked up by that attribute, and must then be again.
        confidence = reading.confidences[_WINDOW.name]
        return Interpretation(heard.text, values={own[0]: value}, confidences={own[0]: confidence})
    return Interpretation(heard.text, window=str(wanted))


def _says_more(question: Question, text: str, spans: Mapping[str, tuple[int, int]]) -> bool:
    """Whether it goes beyond the words that point at a label, as "Friday, but later" does."""
    language, (start, end) = question.setting.language, spans[_WINDOW.name]
    words = language.split(text)
    choices = language.find_choices(words, question.expectation.choices, question.setting)
    pointing = {at for each in choices for at in range(each.start, each.end)}
    small = language.lexicon.words("talk.carriers")
    return any(
        start <= words.spans[at][0] < end and at not in pointing and word not in small
        for at, word in enumerate(words.tokens)
    )
