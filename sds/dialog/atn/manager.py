"""The ATN engine, as a dialog manager."""

from collections.abc import Sequence
from datetime import datetime

from sds.authoring.model import Application
from sds.dialog.atn.context import Context
from sds.dialog.atn.machine import Machine
from sds.dialog.atn.readings import take_turn
from sds.dialog.atn.starting import begin
from sds.dialog.atn.state import FlowError, FlowState
from sds.dialog.manager import DialogManager, View
from sds.events import Action, Connect, Event, Fault, ServiceResult


class AtnManager(DialogManager[FlowState]):
    def __init__(self, application: Application) -> None:
        self._application = application

    def step(
        self, state: FlowState | None, event: Event, now: datetime
    ) -> tuple[FlowState, Sequence[Action]]:
        context = Context(self._application, state or FlowState(), now)
        machine = Machine(context)
        try:
            if isinstance(event, Connect):
                begin(event, context, machine)
            elif isinstance(event, ServiceResult):
                machine.receive(event)
            else:
                machine.take(*take_turn(context, event))
            machine.run()
        except FlowError as error:
            context.actions.append(Fault(f"{context.at}: {error}", error.kind))
        return context.snapshot(), context.actions

    def view(self, state: FlowState) -> View:
        return state.view()
