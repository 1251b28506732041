"""Write a call out as a test conversation."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from sds.evaluation.conversation import DEFAULT_NOW, Conversation
from sds.events import Keys, ServiceResult
from sds.store.records import Turn

_REDACTED = re.compile(r"\[secret-\w+\]")


def write_conversation(call: Conversation, turns: Sequence[Turn]) -> Iterator[str]:
    """Its lines, with the stubs that these turns used, and all their replies but the last."""
    if call.now != DEFAULT_NOW:
        yield f"now: {call.now.isoformat()}"
    if call.caller:
        yield f"from: {call.caller}"
    in_force: dict[str, ServiceResult] = {}
    for number, (exchange, turn) in enumerate(zip_longest(call.exchanges, turns), 1):
        for service in dict.fromkeys(each.service for each in (turn.services if turn else ())):
            if (result := exchange.stubs[service]) != in_force.get(service):
                in_force[service] = result
                yield f"stub {service}: {_result(result)}"
        if isinstance(exchange.given, Keys):
            yield f"keys: {exchange.given.pressed}"
        elif exchange.given is not None:
            yield f"caller: {exchange.given}".strip()
        if turn and number < len(call.exchanges):
            yield f"system: {_REDACTED.sub('...', turn.say)}"
        elif exchange.given is None:
            yield "system: ..."


def _result(result: ServiceResult) -> str:
    is_bare = result.status != "ok" and result.data is None
    return result.status if is_bare else json.dumps(result.data)
