"""What a dialog manager must offer. One is a class, found by its name among `sds.managers`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Protocol, TypeVar

from sds.authoring.model import Application
from sds.authoring.model.text import Text
from sds.events import Action, Closed, Event, Say, Transfer
from sds.support import plugins

State = TypeVar("State")


@dataclass(frozen=True)
class Place:
    """A dialog that is running."""

    dialog: str
    state: str
    call_type: str | None = None  # the request whose task begins with this dialog


@dataclass(frozen=True)
class View:
    """All that the rest of the system may know of a manager's state."""

    values: Mapping[str, Any] = field(default_factory=dict)  # of attributes and call-wide variables
    stack: tuple[Place, ...] = ()  # each dialog has pushed the next

    @property
    def tasks(self) -> list[str]:
        """The call-types that are being served, the newest last."""
        return [place.call_type for place in self.stack if place.call_type]


class DialogManager(Protocol[State]):
    """One serves all the calls of an application, so it keeps nothing of a call in itself."""

    def __init__(self, application: Application) -> None: ...

    def step(
        self, state: State | None, event: Event, now: datetime
    ) -> tuple[State, Sequence[Action]]:
        """The next state, and what to do. A call starts with None and `Connect`.

        It changes nothing and reads no clock, file or service, since a step may be thrown away or
        taken again. The last action is a Listen, an Invoke, a Transfer, a Hangup or a Fault.
        """

    def view(self, state: State) -> View: ...


def load_manager(application: Application) -> DialogManager[Any]:
    manager: DialogManager[Any] = plugins.load("managers", application.manager)(application)
    return manager


def say(text: Text, interruptible: bool = True) -> Say:
    """A prompt that has no value in it."""
    return Say(text.pieces, interruptible)


def hand_over(
    application: Application,
    route: str,
    now: datetime,
    reason: str | None = None,
    values: Mapping[str, Any] | None = None,
    words: Iterable[Say] = (),
) -> list[Action]:
    """The way to a route, or to the first of its fallbacks that is open.

    If all are closed, it has what they say of that, and a Closed. Otherwise it ends with `words`
    and the Transfer, which has those of the `values` that the route carries.
    """
    excuses, name = first_open(application, route, now)
    actions: list[Action] = [*map(say, excuses)]
    if name is None:
        return [*actions, Closed(route)]
    declared, values = application.routes.get(name), values or {}
    carried = {key: values.get(key) for key in (declared.carry if declared else ())}
    variables = {key: value for key, value in carried.items() if value is not None}
    destination = declared.destination if declared else None
    return [*actions, *words, Transfer(name, destination, reason, variables)]


def first_open(
    application: Application, name: str | None, now: datetime
) -> tuple[list[Text], str | None]:
    """The words of the closed routes on the way from this one, and the name of the open one."""
    excuses = []
    while name and (route := application.routes.get(name)):
        if not route.hours or application.hours[route.hours].is_open(now):
            break
        if route.when_closed:
            excuses.append(route.when_closed)
        name = route.fallback
    return excuses, name
