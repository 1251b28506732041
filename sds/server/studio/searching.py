"""The query of a page's address as a filter of calls, and where a search matched."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from typing import Any, get_args, get_origin, get_type_hints

import msgspec
from starlette.datastructures import QueryParams

from sds.authoring.diagnostics import did_you_mean
from sds.authoring.model import Application
from sds.errors import SdsError
from sds.store.filters import CallFilter, moment
from sds.store.records import LoggedCall
from sds.store.redactor import TOKEN
from sds.store.search import digits_pattern, search_pattern, words_pattern

PLAIN = r"^[^\x00]{0,200}$"

_FIELDS = get_type_hints(CallFilter)


def filter_of(query: QueryParams, application: Application, besides: str) -> CallFilter:
    """Any field of the filter may be given by its name. One that is left blank is not given."""
    given = {
        name: _read(name, texts, application.time_zone)
        for name in query.keys() - {besides}
        if (texts := [text.strip() for text in query.getlist(name) if text.strip()])
    }
    return replace(CallFilter(application=application.name), **given)


def _read(name: str, texts: list[str], zone: tzinfo | None) -> Any:
    if name not in _FIELDS:
        raise SdsError(f"Calls have no filter {name[:40]!r}{did_you_mean(name, _FIELDS) or '.'}")
    if not all(re.match(PLAIN, text) for text in texts):
        raise SdsError(f"The filter '{name}' takes up to 200 characters of plain text.")
    kind = _FIELDS[name]
    if datetime in get_args(kind):
        return moment(texts[-1], datetime.now().astimezone(), zone=zone)
    try:
        value = texts if get_origin(kind) is tuple else texts[-1]
        # Text first, since a lax reading would take the word "null" for no value.
        return value if kind == str | None else msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        raise SdsError(f"The filter '{name}' cannot be {texts[-1]!r}. {error}.") from None


@dataclass(frozen=True)
class Match:
    turn: int | None  # None if it is in the call's id or the caller's number
    before: str
    found: str
    after: str


def match_in(call: LoggedCall, which: CallFilter) -> Match | None:
    if not (sought := which.search or which.heard):
        return None
    pattern = search_pattern(sought) if which.search else words_pattern(sought)
    places: list[tuple[int | None, str, str]] = [(t.number, "", t.heard or "") for t in call.turns]
    if digits_pattern(sought):
        places += [(t.number, f"{n} ", v) for t in call.turns for n, v in t.attributes.items()]
        places.append((None, "From ", call.call.caller or ""))
    for turn, title, text in (*places, (None, "Call ", call.call.id)):
        if found := re.search(pattern, TOKEN.sub(lambda token: "\0" * len(token[0]), text)):
            return Match(turn, title + text[: found.start()], found[0], text[found.end() :])
    return None
