"""Hand a call over, minding each route's opening hours."""

from datetime import datetime

from sds.authoring.model import Application
from sds.authoring.model.text import Text
from sds.events import Transfer
from sds.flow.evaluation import Scope
from sds.flow.questions import speak
from sds.flow.values import plain


def transfer(scope: Scope, name: str, reason: object = None, words: Text | None = None) -> bool:
    """Go to the route or the first of its fallbacks that is open. False if all are closed."""
    context = scope.context
    excuses, chosen = first_open(context.application, name, context.now)
    for excuse in excuses:
        speak(context, scope.speech(excuse))
    if chosen is None:
        return False

    route = context.application.routes.get(chosen)
    if words:
        speak(context, scope.speech(words), interruptible=False)
    reason = reason or (context.task.request or {}).get("name")
    carried = {key: plain(scope.look_up(key)) for key in (route.carry if route else ())}
    context.actions.append(
        Transfer(
            chosen,
            destination=route.destination if route else None,
            reason=str(plain(reason)) if reason else None,
            variables={key: value for key, value in carried.items() if value is not None},
        )
    )
    context.remember(outcome="transfer")
    return True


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
