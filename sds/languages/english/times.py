"""Read and say a time of day."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sds.attributes.times import Time
from sds.events import Hints, Progress
from sds.languages.base import Fit, Grammar, Match, Setting
from sds.languages.english import numerals, saying
from sds.languages.english.numerals import Whole
from sds.languages.english.tokenizer import LEXICON
from sds.languages.english.vocabulary import MONTHS, is_money, stands_alone
from sds.languages.words import Words

_AM = LEXICON.phrases("times.am")
_PM = LEXICON.phrases("times.pm")
_O_CLOCK = LEXICON.phrases("times.o-clock")
_DAY_PARTS = {"morning": "am"} | dict.fromkeys(("afternoon", "evening", "night", "tonight"), "pm")
_NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 0}
_PAST = LEXICON.words("times.past")
_TO = LEXICON.words("times.to")
_VOCABULARY = LEXICON.words("times.vocabulary").union(numerals.SMALL)


class Clock(NamedTuple):
    end: int
    hour: int
    minutes: int = 0  # negative for "ten to"
    fit: Fit = Fit.BARE
    whole_day: bool = False  # on the 24-hour clock


class TimeGrammar(Grammar[Time]):
    def find(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        half = _part_of_day(words)
        index = 0
        while index < len(words):
            clock = past_or_to(words, index) or _hour_first(words, index)
            if not clock or words[index - 1] in MONTHS or is_money(words, index, clock.end):
                index += 1
                continue
            end = _O_CLOCK.skip(words, clock.end) if _takes_o_clock(words, clock) else clock.end
            am, pm = _AM.starting(words, end), _PM.starting(words, end)
            half = "am" if am else "pm" if pm else half
            fit = Fit.MARKED if am or pm or end > clock.end else clock.fit
            end += am or pm
            if fit is Fit.BARE and words[index - 1] in ("at", "around"):
                fit = Fit.SHAPED
            if fit is Fit.MARKED or stands_alone(words, end):
                closed = am or pm or words[end - 1] in _NAMED_HOURS
                meant = "am" if _is_small_hours(words, end, clock) else half
                value = self.kind.stored(clock.hour, clock.minutes, meant, clock.whole_day)
                # "Tonight" is left for a date to take as well.
                last = end - (am or pm) if words[end - (am or pm)] in ("this", "tonight") else end
                yield Match(
                    index, last, value, fit, Progress.COMPLETE if closed else Progress.UNKNOWN
                )
            index = end
        if words[len(words) - 1] in _PAST | {"half", "quarter"}:
            yield Match(len(words) - 1, len(words), None, Fit.BARE, Progress.UNFINISHED)

    def say(self, value: str, setting: Setting) -> str:
        moment = self.kind.parse(value, setting)
        if not moment.minute and moment.hour in (0, 12):
            return "noon" if moment.hour else "midnight"
        parts = [saying.cardinal(moment.hour % 12 or 12, setting)]
        if moment.minute:
            parts.append(
                ("oh " if moment.minute < 10 else "") + saying.cardinal(moment.minute, setting)
            )
        return " ".join([*parts, "a.m." if moment.hour < 12 else "p.m."])

    def hints(self, setting: Setting) -> Hints:
        samples = ("nine thirty a.m.", "two o'clock", "quarter past four", "six in the evening")
        return Hints("value", samples, _VOCABULARY)


def _part_of_day(words: Words) -> str | None:
    """The half of the day named anywhere in the turn, as in "tomorrow evening at eight"."""
    halves = {
        _DAY_PARTS[word]
        for index, word in enumerate(words.tokens)
        if word in _DAY_PARTS and words[index - 1] not in ("good", "not")
    }
    return halves.pop() if len(halves) == 1 else None


def _hour(words: Words, index: int) -> Whole | None:
    if words[index] in _NAMED_HOURS:
        return Whole(_NAMED_HOURS[words[index]], index + 1)
    found = numerals.pair(words, index) or numerals.small(words, index)
    return found if found and found.value <= 24 else None


def _hour_first(words: Words, index: int) -> Clock | None:
    word = words[index]
    padded = word[0] == "0" or word in numerals.ZEROS or word in _NAMED_HOURS
    if found := re.fullmatch(r"([0-9]{1,2})([:.]?)([0-9]{2})(?::00)?", word):
        fit = Fit.MARKED if found[2] == ":" else Fit.BARE
        return Clock(index + 1, int(found[1]), int(found[3]), fit, padded)
    hour = _hour(words, index)
    if not hour:
        return None
    if word in _NAMED_HOURS or words[hour.end] in _NAMED_HOURS:
        end = words.skip(hour.end, _NAMED_HOURS)
        return Clock(end, _NAMED_HOURS[words[end - 1]], 0, Fit.MARKED, True)
    if words[hour.end] == "hundred":
        return Clock(hour.end + 1, hour.value, whole_day=True)
    minutes = None if words.pause(hour.end) else numerals.pair(words, hour.end)
    return Clock(
        (minutes or hour).end, hour.value, minutes.value if minutes else 0, Fit.BARE, padded
    )


def past_or_to(words: Words, index: int) -> Clock | None:
    """ "Half past three", "a quarter to four", "ten minutes after six", and "half three"."""
    start = words.skip(index, {"a"})
    fraction = {"half": 30, "quarter": 15}.get(words[start])
    minutes = Whole(fraction, start + 1) if fraction else numerals.small(words, index)
    if not minutes:
        return None
    link = words.skip(minutes.end, {"minute", "minutes"})
    # "From nine to ten" is a span of hours.
    usual = link > minutes.end or fraction or minutes.value in (5, 10, 20, 25)
    if words[link] in _PAST or (words[link] in _TO and usual and words[index - 1] != "from"):
        hour, sign = _hour(words, link + 1), 1 if words[link] in _PAST else -1
    else:
        hour, sign = _hour(words, link) if fraction == 30 else None, 1
    if not hour:
        return None
    named = words[hour.end - 1] in _NAMED_HOURS
    return Clock(hour.end, hour.value, sign * minutes.value, Fit.MARKED, named)


def _takes_o_clock(words: Words, clock: Clock) -> bool:
    """ "Fifteen hundred hours" is a time, but "two hours" is not."""
    return words[clock.end] != "hours" or clock.whole_day


def _is_small_hours(words: Words, end: int, clock: Clock) -> bool:
    return words[end - 1] in ("night", "tonight") and clock.hour % 12 < 5
