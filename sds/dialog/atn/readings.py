"""Decide what a caller's turn is, and which arc or handler takes it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from sds.authoring.model import WAITING, Application
from sds.authoring.model.network import ANSWER, CHANGED, NEITHER, NO_INPUT, NO_MATCH, REQUEST, Arc
from sds.dialog.atn.context import Context
from sds.dialog.atn.evaluation import Scope
from sds.dialog.atn.state import FlowError, PendingQuestion, Speech, Value
from sds.dialog.atn.values import as_list, fixed
from sds.events import NO, NOT_UNDERSTOOD, YES, Interpretation, Miss, Piece, Request, Silence

_LEAST_SHARE = 0.1  # of the chance that is left, for a second guess to be worth a question


def take_turn(context: Context, turn: Interpretation | Silence) -> tuple[Arc, int | None]:
    """The arc of the asking state that takes the turn, or else a handler and its owner."""
    question = context.top.question
    assert question, "the flow was waiting for the caller"
    state = context.state
    if not question.misses:
        context.remember(said=state.saying)
    context.remember(saying=(), mentioned=(), heard={})

    miss = NO_INPUT
    if isinstance(turn, Interpretation):
        miss = NO_MATCH
        signals = _read(context, question, turn)
        context.update(question=replace(question, misses=0))
        if taker := _taker(context, signals):
            if YES in signals and YES in taker[0].on and taker[1] is None:
                context.confirm(_spoken_attributes(context.state.said))
            return taker

    context.update(question=replace(question, misses=question.misses + 1))
    if miss == NO_MATCH:
        context.actions.append(Miss())
    if taker := _taker(context, {miss}):
        return taker
    raise FlowError(f"nothing handles {miss}")


def _read(context: Context, question: PendingQuestion, turn: Interpretation) -> set[str]:
    """Record what was heard, and return every way in which it can be read."""
    application = context.application
    asked = question.listen.expectation.asked
    changes = [
        n for n, value in turn.values.items() if n != asked and value != context.attribute(n)
    ]
    requests = [_record(application, r) for r in turn.requests if r.score >= application.low]
    if len(requests) == 1:
        others = tuple(_record(application, each) for each in _runners_up(application, turn))
        requests = [{**requests[0], "runners-up": others, "spot-check": turn.spot_check}]
    context.remember(
        heard={
            "text": turn.text,
            "call-type": turn.call_type,
            "score": turn.score,
            "keyed": turn.keyed,
            "requests": tuple(requests),
            "request": requests[0] if requests else None,
            "rival": _record(application, turn.rival) if turn.rival and requests else None,
            "choice": question.options[turn.choice] if isinstance(turn.choice, int) else None,
            "changes": tuple(_spoken(application, name, turn.values[name]) for name in changes),
        }
    )
    if changes or asked in turn.values:
        context.take_from_caller(turn.values)
    if turn.further:
        _postpone(context, turn.further)

    signals = {
        ANSWER: asked in turn.values or isinstance(turn.choice, int),
        CHANGED: bool(changes),
        NEITHER: turn.choice == "none" or (turn.call_type == NO and len(question.listen.about) > 1),
    }
    # A changed value outranks the yes, no or request beside it.
    if not changes:
        signals[REQUEST] = bool(requests)
        signals[turn.call_type] = turn.score >= application.low and turn.call_type != NOT_UNDERSTOOD
    return {signal for signal, present in signals.items() if present}


def _runners_up(application: Application, turn: Interpretation) -> Iterator[Request]:
    """What else a lone request may be, once it and its rival are ruled out. The best is first."""
    request = turn.requests[0]
    guessed = {each.call_type: each.score for each in (request, turn.rival) if each}
    others = [(name, score) for name, score in turn.ranking if name not in guessed]
    doubt = 1 - sum(guessed.values())
    for name, score in others:
        call_type = application.call_types.get(name)
        if call_type and call_type.is_concrete and score > _LEAST_SHARE * doubt:
            names = application.volunteered_with(call_type)
            yield Request(name, score, {n: v for n, v in request.values.items() if n in names})


def _postpone(context: Context, request: Request) -> None:
    """Without values of its own, the present task's call-type only says the same thing again."""
    if request.values or request.call_type != context.task.name:
        variables = context.state.variables
        waiting = (*as_list(variables.get(WAITING)), _record(context.application, request))
        context.remember(variables={**variables, WAITING: waiting})


def _taker(context: Context, signals: set[str]) -> tuple[Arc, int | None] | None:
    for arc, owner in _candidates(context):
        scope = Scope(context, context.owner if owner is None else owner)
        if not signals.isdisjoint(arc.on):
            context.at = arc.source
            if scope.allows(arc.guard):
                return arc, owner
    return None


def _candidates(context: Context) -> Iterator[tuple[Arc, int | None]]:
    """The asking state's arcs, its dialog's handlers, then the inherited handlers below it."""
    state = context.state_of(context.top)
    yield from ((arc, None) for arc in (state.arcs if state else ()))
    running = {(frame.block, frame.owner) for frame in context.stack}
    top = len(context.stack) - 1
    for index in range(top, -1, -1):
        if context.stack[index].state:
            for handler in context.dialog_of(context.stack[index]).handlers:
                if (handler.inherited or index == top) and (handler.block.id, index) not in running:
                    yield handler, index


def _spoken_attributes(pieces: tuple[Piece, ...]) -> tuple[str, ...]:
    return tuple(piece.attribute for piece in pieces if piece.attribute)


def _spoken(application: Application, name: str, value: str) -> Speech:
    attribute = application.attributes[name]
    if attribute.slot.sensitive:
        return fixed(f"a new {attribute.label}")
    return Speech((Piece(value, is_value=True, attribute=name),))


def _record(application: Application, request: Request) -> Mapping[str, Value]:
    call_type = application.call_types[request.call_type]
    return {
        "name": call_type.name,
        "topic": fixed(call_type.topic),
        "label": fixed(call_type.topic),
        "category": call_type.category,
        "route": call_type.route,
        "agent-route": call_type.agent_route,
        "dialog": call_type.dialog,
        "vague": call_type.vague,
        "clarify": fixed(call_type.clarify) if call_type.clarify else None,
        "confirm": call_type.confirm,
        "attributes": call_type.attributes,
        "score": request.score,
        "values": request.values,
        "runners-up": (),
        "spot-check": False,
    }
