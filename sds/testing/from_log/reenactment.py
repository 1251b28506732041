"""Find what a test's caller must say for a logged call to go the same way again.

The log's own words will not always do. Secrets are gone from them, and a value may have come from
the recogniser's second guess.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, permutations

from sds.authoring.diagnostics import printable
from sds.authoring.model import Application
from sds.events import NO, NOT_UNDERSTOOD, YES, Interpretation, Keys, ServiceResult, TraceEvent
from sds.store.records import Turn
from sds.store.redactor import TOKEN
from sds.testing.conversation import Conversation, Exchange, Stubs
from sds.testing.from_log.stand_ins import StandIns, filled, values_given
from sds.testing.simulator import CallState, Simulator

# For a token that was no valid value, such as a card number with a digit wrong.
_WRONG_WORDS = ("4071928365093051", "407", "4", "mumble")
_WRONG_KEYS = ("4071928365093051#", "407#", "4#", "*#")
# For a token that no attribute took, by the last of these words before it.
_CUED = {"expir": "0931", "code": "407", "cvv": "407", "cvc": "407", "pin": "4071"}
_CUE = re.compile(rf"\b({'|'.join(_CUED)}|card\b)", re.IGNORECASE)


def reenact(
    turns: Sequence[Turn], caller: str | None, stand_ins: StandIns, simulator: Simulator
) -> Conversation:
    now = turns[0].time.replace(tzinfo=None, microsecond=0)
    start = Conversation((), now, _one_line(caller or "") or None)
    state = simulator.dial(start)
    exchanges: list[Exchange] = []
    for turn in turns:
        exchange = Exchange("" if exchanges else None, _stubs(turn, stand_ins))
        if turn.interpretation:
            exchange = _closest(exchange, turn, state, stand_ins, simulator)
        exchanges.append(exchange)
        if not (state := simulator.take(state, exchange)).question:
            break
    return replace(start, exchanges=tuple(exchanges))


def without_spot_check(turns: Sequence[Turn], application: Application) -> list[Turn]:
    """Tests are never picked for one, so the request gets the reply that followed its yes."""
    for at, (turn, answer) in enumerate(pairwise(turns)):
        if (heard := turn.interpretation) and heard.spot_check and answer.call_type == YES:
            request = heard.requests[0]
            call_type = application.call_types.get(request.call_type)
            if (
                call_type
                and call_type.confirm == "auto"
                and request.score >= application.bar_for_request(call_type)
            ):
                both = replace(
                    answer,
                    hypotheses=turn.hypotheses,
                    interpretation=heard,
                    trace=answer.trace[1:],
                    say=f"... {answer.say}",
                )
                return [*turns[:at], both, *turns[at + 2 :]]
    return list(turns)


def without_pauses(turns: Sequence[Turn]) -> list[Turn]:
    """A test's caller gets no chance to object in passing, so what followed joins its turn."""
    joined: list[Turn] = []
    for turn in turns:
        if turn.is_in_passing and turn.input == "silence":
            first = joined.pop()
            turn = replace(
                first,
                say=f"{first.say} {turn.say}",
                trace=(*first.trace, *turn.trace),
                services=(*first.services, *turn.services),
                outcome=turn.outcome,
                transfer=turn.transfer,
            )
        joined.append(turn)
    return joined


def takes_the_arcs_of(turn: Turn, trace: Sequence[TraceEvent]) -> bool:
    """Whatever their files and lines, which any edit may move."""
    if turn.interpretation and turn.interpretation.spot_check:
        trace = trace[len(trace) - len(turn.trace) :]  # it may have come by a shorter way
    return [note.text for note in trace] == [note.text for note in turn.trace]


def _stubs(turn: Turn, stand_ins: StandIns) -> Stubs:
    # A stub lasts the whole turn, so a service's first result is the one to keep.
    return {
        each.service: ServiceResult(each.status, filled(each.data, stand_ins))  # type: ignore[arg-type]
        for each in reversed(turn.services)
    }


def _closest(
    silent: Exchange, turn: Turn, state: CallState, stand_ins: StandIns, simulator: Simulator
) -> Exchange:
    """The wording that takes the logged arcs and, if any can, has the logged meaning too."""
    logged, question = turn.interpretation, state.question
    assert logged
    assert question
    values = filled(values_given(logged), stand_ins)

    def likeness(given: str | Keys) -> tuple[bool, ...]:
        heard = simulator.interpret(given, question.expectation, state.now)
        after = simulator.take(state, replace(silent, given=given))
        return (
            takes_the_arcs_of(turn, after.trace),
            values_given(heard) == values,
            bool(heard.partial) == bool(logged.partial),
            heard.call_type == logged.call_type,
        )

    wordings: list[str | Keys] = [*_keys(logged, stand_ins)] if logged.keyed else []
    wordings += filter(None, map(_one_line, _words(turn, logged, stand_ins, simulator)))
    return replace(silent, given=max(dict.fromkeys(wordings), key=likeness, default=""))


def _keys(logged: Interpretation, stand_ins: StandIns) -> Iterator[Keys]:
    if re.fullmatch(r"[0-9*#]+", logged.text):
        yield Keys(logged.text)
    for value in filled(logged.values, stand_ins).values():
        # A date is keyed in another order than it is stored in.
        for groups in permutations(re.findall(r"[0-9]+", value)[:3]):
            yield Keys("".join(groups) + "#")
    yield from map(Keys, _WRONG_KEYS)


def _words(
    turn: Turn, logged: Interpretation, stand_ins: StandIns, simulator: Simulator
) -> Iterator[str]:
    spoken = {token: each.words for token, each in stand_ins.items()}
    values = [_with(value, spoken, "407") for value in values_given(logged).values()]
    for hypothesis in turn.hypotheses:
        if not values:
            yield _as_cued(hypothesis.text, spoken)
        # A value has one token, and the words that gave it may have another.
        piece = _WRONG_WORDS[0][: len(logged.partial) or None]
        for unknown in (", ".join(values) or piece, *_WRONG_WORDS):
            yield _with(hypothesis.text, spoken, unknown)
    if TOKEN.search(logged.text):
        # A whole answer may be hidden, and then only its meaning is left.
        call_types = simulator.application.call_types
        meant = call_types.get(logged.call_type) if logged.call_type != NOT_UNDERSTOOD else None
        openings = [logged.call_type.lower()] if logged.call_type in (YES, NO) else []
        for opening in (*openings, *(meant.examples[:3] if meant else ()), "", "no"):
            yield ", ".join(filter(None, (opening, *values)))


def _with(text: str, spoken: dict[str, str], unknown: str) -> str:
    return TOKEN.sub(lambda token: spoken.get(token[0], unknown), text)


def _as_cued(text: str, spoken: dict[str, str]) -> str:
    """So that a card's number, expiry and code each look like what they are."""

    def stand_in(token: re.Match[str]) -> str:
        before = text[: token.start()].rpartition("]")[2]
        cue = "".join(_CUE.findall(before)[-1:]).lower()
        return spoken.get(token[0], _CUED.get(cue, _WRONG_WORDS[0]))

    return TOKEN.sub(stand_in, text)


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())
