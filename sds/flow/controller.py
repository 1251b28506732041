"""`step`: the one way into the flow, for live calls, tests and replay alike."""

from datetime import datetime, timedelta

from sds.authoring.model import AGENT_ROUTE, TOP_LEVEL, Application
from sds.events import (
    Action,
    Connect,
    Disconnect,
    Event,
    Interpretation,
    Note,
    Say,
    ServiceResult,
    Silence,
    Trouble,
)
from sds.flow.context import Context
from sds.flow.evaluation import Scope
from sds.flow.machine import Machine
from sds.flow.questions import speak
from sds.flow.readings import take_turn
from sds.flow.state import TOO_LONG, Fault, FlowState, Frame, Task
from sds.flow.transfers import transfer

MOST_TURNS = 500
LONGEST_CALL = timedelta(hours=2)


def step(
    application: Application, state: FlowState, event: Event, now: datetime
) -> tuple[FlowState, tuple[Action, ...]]:
    """Start from `FlowState()` and `Connect`. Nothing is changed, read or written.

    The last action is a Listen or an Invoke, which says what event must follow, or else the call
    is over. `now` is the time where the application is.
    """
    if state.outcome:
        return state, ()
    context = Context(application, state, now)
    machine = Machine(context)
    try:
        _apply(event, context, machine)
        machine.run()
    except Fault as fault:
        _apologise(context, machine, str(fault))
    return context.snapshot(), tuple(context.actions)


def _apply(event: Event, context: Context, machine: Machine) -> None:
    match event:
        case Connect(caller):
            context.remember(caller=caller, started=context.now)
            machine.start(TOP_LEVEL, {}, Task())
            for name, variable in context.application.variables.items():
                machine.at = variable.source
                value = machine.scope.value(variable.initial)
                if value is not None:
                    context.remember(variables={**context.state.variables, name: value})
        case Interpretation() | Silence():
            _count_turn(context)
            machine.take(*take_turn(context, event))
        case ServiceResult():
            machine.receive(event)
        case Disconnect():
            context.remember(outcome="hangup")
        case Trouble(detail):
            raise Fault(detail)


def _count_turn(context: Context) -> None:
    state = context.state
    if state.turns >= MOST_TURNS or context.now - (state.started or context.now) > LONGEST_CALL:
        raise Fault(TOO_LONG)
    context.remember(turns=state.turns + 1, steps=0, invokes=0)


def _apologise(context: Context, machine: Machine, fault: str) -> None:
    application = context.application
    source = machine.at or application.dialogs[TOP_LEVEL].source
    context.remember(fault=f"{source}: {fault}")
    context.actions.append(Note(f"fault: {fault}", source.file, source.line))
    if not context.stack:
        context.stack.append(Frame(TOP_LEVEL, "", task=Task()))
    scope = Scope(context, 0)
    # These prompts are checked to hold no value, so saying them cannot fail too.
    speak(context, scope.speech(application.prompts["fault"]), interruptible=False)
    if not transfer(scope, AGENT_ROUTE, words=application.prompts["transfer"]):
        context.actions.append(Say(scope.speech(application.prompts["call-back"]).pieces))
        machine.hang_up()
