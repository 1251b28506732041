"""Made-up values to stand where the log has a secret's token."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

from sds.attributes.base import Setting, Slot
from sds.authoring.model import Application
from sds.authoring.model.expressions import Constant, parts_of
from sds.events import Hypothesis, Interpretation
from sds.store.records import LoggedCall
from sds.store.redactor import TOKEN
from sds.understanding.interpreting.values import read_values

_ENOUGH = 8  # for one attribute, beside those that the application's guards name
_WORDS = ("walnut", "lantern", "meadow", "Morgan Reed", "yes", "no")
_DATES = ("March third 1970", "July ninth 2015", "tomorrow", "yesterday")


@dataclass(frozen=True)
class StandIn:
    value: str
    words: str  # how a caller gives it


StandIns = Mapping[str, StandIn]  # by token

# For what only a service knew. It may be compared, or said as any type.
_UNTYPED = ("407192836", "4071", "4071928365093058", "1970-03-03", "0")


def options(call: LoggedCall, application: Application) -> dict[str, list[StandIn]]:
    """What each token may become, the best first. Tokens of one attribute start out different."""
    setting = Setting(application.locale, call.turns[0].time)
    literals = _literals(application)
    found: dict[str, list[StandIn]] = {}
    for name, tokens in _tokens_by_attribute(call).items():
        if attribute := application.attributes.get(name):
            slot = attribute.slot
            valid = list(islice(_valid(slot, _samples(slot, setting), setting), _ENOUGH))
            named = list(_valid(slot, literals, setting))
            for place, token in enumerate(tokens if valid else ()):
                turned = place % len(valid)
                found.setdefault(token, [*valid[turned:], *valid[:turned], *named])
    untyped = [StandIn(value, value) for value in (*_UNTYPED, *literals)]
    served = str([each.data for turn in call.turns for each in turn.services])
    served += str(call.call.context)
    return dict.fromkeys(TOKEN.findall(served), untyped) | found


def filled(data: Any, stand_ins: StandIns) -> Any:
    """Plain data, with a value in the place of each token that has one."""
    if isinstance(data, Mapping):
        return {filled(name, stand_ins): filled(item, stand_ins) for name, item in data.items()}
    if isinstance(data, list | tuple):
        return [filled(item, stand_ins) for item in data]
    if isinstance(data, str):
        return TOKEN.sub(lambda at: stand_ins[at[0]].value if at[0] in stand_ins else at[0], data)
    return data


def values_given(heard: Interpretation) -> dict[str, str]:
    """All the attributes' values in a turn, whether for the question or for a request."""
    requests = *heard.requests, *heard.afterwards
    volunteered = {name: value for each in requests for name, value in each.values.items()}
    return {**volunteered, **heard.values}


def _tokens_by_attribute(call: LoggedCall) -> dict[str, dict[str, None]]:
    tokens: dict[str, dict[str, None]] = {}
    for turn in call.turns:
        given = values_given(turn.interpretation) if turn.interpretation else {}
        for name, value in (*given.items(), *turn.attributes.items()):
            if TOKEN.fullmatch(value):
                tokens.setdefault(name, {})[value] = None
    return tokens


def _valid(slot: Slot, samples: Iterable[str], setting: Setting) -> Iterator[StandIn]:
    seen = set()
    for words in samples:
        value = read_values([Hypothesis(words)], [slot], slot.name, setting).values.get(slot.name)
        if value is not None and value not in seen:
            seen.add(value)
            yield StandIn(value, words)


def _samples(slot: Slot, setting: Setting) -> Iterator[str]:
    yield from slot.type.hints(setting).phrases
    yield from (*_WORDS, *_DATES)
    random = Random(0)
    for length in [*range(1, 20)] * 5:
        start = "4" + "".join(random.choices("0123456789", k=length - 1))
        # One ending in ten has the right check digit.
        endings = (start[:-1] + last for last in "1234567890")
        yield from islice((each for each in endings if slot.type.read_keys(each, setting)), 1)


def _literals(application: Application) -> list[str]:
    """What the author's guards compare with, as in `pin == '2580'`."""
    dialogs = application.dialogs.values()
    guarded = [(each.source, each.guard) for dialog in dialogs for each in dialog.commands()]
    guarded += [(each.source, each.guard) for dialog in dialogs for each in dialog.arcs()]
    guards = [guard for source, guard in guarded if guard and not source.is_built_in]
    parts = (part for guard in guards for part in parts_of(guard))
    return list(dict.fromkeys(str(part.value) for part in parts if isinstance(part, Constant)))
