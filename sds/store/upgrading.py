"""Work out, for a turn of the first release, what later ones record as it happens."""

import re
from collections.abc import Mapping
from typing import Any

from sds.events import NOT_UNDERSTOOD

_ARC = re.compile(r"(?P<dialog>\S+?)(?:/(?P<state>\S+)| handler)(?: on (?P<on>.*?))?(?: -> \S+)?")
_SOME_ROUTE = "unknown"  # that release did not log which one was closed
_ROLES = {
    **dict.fromkeys(["Hello", "Thanks", "Small_Talk", "Frustration"], "aside"),
    **dict.fromkeys(["Cancel", "Start_Over"], "cancel"),
    **{"Request(Agent)": "agent", "Hang_On": "hold", "Goodbye": "goodbye"},
}


def added_to(turn: Mapping[str, Any]) -> dict[str, Any]:
    """The fields to set in a turn of the log's format 3 or the export's format 1."""
    arcs = [_ARC.fullmatch(event["text"]) for event in turn["trace"]]
    trace = [
        event | ({"dialog": arc["dialog"], "state": arc["state"]} if arc else {})
        for event, arc in zip(turn["trace"], arcs, strict=True)
    ]
    heard, on = turn["interpretation"], ((arcs[0]["on"] or "").split() if arcs and arcs[0] else [])
    # An arc may be on several things, and its text does not say which it was taken for.
    is_miss = heard and "no-match" in on and (len(on) == 1 or heard["call_type"] == NOT_UNDERSTOOD)
    heard = heard and heard | {"role": _ROLES.get(heard["call_type"])}
    was_closed = any("closed" in (arc["on"] or "").split() for arc in arcs if arc)
    closed = _SOME_ROUTE if was_closed else None
    return {"trace": trace, "missed": bool(is_miss), "interpretation": heard, "closed": closed}
