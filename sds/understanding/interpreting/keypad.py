"""Interpret key presses, given what was expected."""

from dataclasses import replace
from string import digits

from sds.attributes.base import Setting, Slot
from sds.events import NO, NOT_UNDERSTOOD, YES, Expectation, Interpretation, Progress, Request, Role
from sds.understanding.interpreting.question import Question
from sds.understanding.interpreting.values import read_keys

_YES_OR_NO = {"1": YES, "2": NO}
# A type tells only whether keys are a value, so to find a longer form, endings are tried: a digit,
# a check digit after others, a year in either century, cents, and a run of any length.
_STEMS = ("", "0", "5", "55", "*", "*0", "*5")
_ENDINGS = (*(stem + last for stem in _STEMS for last in digits), *("5" * n for n in range(4, 17)))


def interpret_keys(pressed: str, question: Question) -> Interpretation:
    """Without a #, the keys are unfinished as long as they could be the start of an answer."""
    asked, expectation, setting = question.asked, question.expectation, question.setting
    heard = _read(pressed, question)
    if pressed.endswith("#"):
        return heard
    if f"{pressed}0" in _positions(expectation) or (asked and _may_grow(heard, asked, setting)):
        return replace(heard, progress=Progress.UNFINISHED)
    is_answer = heard.values or heard.choice is not None or heard.call_type != NOT_UNDERSTOOD
    return heard if is_answer else replace(heard, progress=Progress.UNKNOWN)


def _may_grow(heard: Interpretation, asked: Slot, setting: Setting) -> bool:
    def has_longer_form(keys: str) -> bool:
        return any(read_keys(keys + ending, asked, setting) for ending in _ENDINGS)

    if heard.values:
        return has_longer_form(heard.text)
    is_menu = read_keys("1", asked, setting) and not has_longer_form("1")
    return not is_menu


def _read(pressed: str, question: Question) -> Interpretation:
    asked, expectation, setting = question.asked, question.expectation, question.setting
    keyed = Interpretation(pressed, keyed=True, progress=Progress.COMPLETE)
    keys = pressed.removesuffix("#")
    meant = next((c for c in question.application.call_types.values() if c.key == keys), None)
    # The key for a person works everywhere. With a # after it, it may be the number asked for.
    is_way_out = meant and meant.role is Role.AGENT and pressed == keys
    if asked and not is_way_out and (value := read_keys(pressed, asked, setting)) is not None:
        return replace(keyed, values={asked.name: value})
    if expectation.yes_no and (call_type := _YES_OR_NO.get(keys)):
        return replace(keyed, call_type=call_type, score=1.0)
    if keys in (positions := _positions(expectation)):
        return replace(keyed, choice=positions.index(keys))
    if not meant or (meant.is_request and not expectation.or_request):
        return keyed
    requests = (Request(meant.name, 1.0),) if meant.is_request else ()
    return replace(keyed, call_type=meant.name, score=1.0, requests=requests)


def _positions(expectation: Expectation) -> list[str]:
    return [str(number) for number in range(1, len(expectation.choices) + 1)]
