"""Make a failing call as short and as plain as it can be while it still fails."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from sds.testing.conversation import DEFAULT_NOW, Conversation


def shrink(call: Conversation, still_fails: Callable[[Conversation], bool]) -> Conversation:
    while simpler := next(filter(still_fails, _simpler(call)), None):
        call = simpler
    return call


def _simpler(call: Conversation) -> Iterator[Conversation]:
    """The boldest cuts first. The first exchange starts the call, so it always stays."""
    exchanges = call.exchanges
    for length in reversed(range(1, len(exchanges))):
        for start in range(1, len(exchanges) - length + 1):
            yield replace(call, exchanges=exchanges[:start] + exchanges[start + length :])
    if call.now != DEFAULT_NOW:
        yield replace(call, now=DEFAULT_NOW)
    if call.caller:
        yield replace(call, caller=None)
