"""Turn the calls that are new, or newly labelled, into a batch of lessons."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlalchemy import exists, select

from sds.dialog.loop import LONGEST_CALL
from sds.learning.learned import Learned, Track
from sds.learning.oracle import lessons_of
from sds.store.log import CallLog
from sds.store.records import LoggedCall
from sds.store.tables import calls, labels, studied
from sds.understanding.classifying.lessons import Lesson, Oracle

_PAGE = 200


def study(learned: Learned, batch: int, track: Track) -> int:
    """Returns the number of calls read. Each page is kept as it is done, so no work is lost."""
    log, application, lessons = learned.log, learned.application.name, learned.lessons
    ids = list(dict.fromkeys([*_unread(log, application), *_relabelled(log, application)]))
    for start in track(range(0, len(ids), _PAGE)):
        page = list(log.read(calls.c.id.in_(ids[start : start + _PAGE])))
        known = [
            replace(each, batch=batch) for each in lessons.of_calls(ids[start : start + _PAGE])
        ]
        lessons.add(_changes(page, known, batch), {each.call.id: each.labels for each in page})
    return len(ids)


def _unread(log: CallLog, application: str) -> list[str]:
    """Not those in progress, whose words may yet turn out to be part of a secret."""
    long_ago = time.time_ns() - int(LONGEST_CALL.total_seconds() * 1e9)
    query = select(calls.c.id).where(
        calls.c.application == application,
        calls.c.outcome.is_not(None) | (calls.c.serial < long_ago),
        ~exists().where(studied.c.call_id == calls.c.id),
    )
    return [row.id for row in log.rows(query)]


def _relabelled(log: CallLog, application: str) -> Iterator[str]:
    own = calls.c.application == application
    now: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for row in log.rows(select(labels).join(calls).where(own)):
        now[row.call_id][str(row.number)] = row.call_type
    for row in log.rows(select(studied).join(calls).where(own)):
        if now.get(row.call_id, {}) != row.labels:
            yield row.call_id


def _changes(page: Sequence[LoggedCall], known: Sequence[Lesson], batch: int) -> list[Lesson]:
    """A label that was taken back is overruled by a lesson that says nothing."""
    found = {(each.call_id, each.number): replace(each, accepted=None, denied=()) for each in known}
    believed = {each.call_id for each in known if each.votes and each.source != Oracle.OPERATOR}
    for call in page:
        # One that was logged with no channel and no number may be a stranger's.
        is_known = call.call.channel or call.call.caller or call.call.id in believed
        found |= {
            (each.call_id, each.number): replace(each, batch=batch)
            for each in lessons_of(call)
            if is_known or each.source == Oracle.OPERATOR
        }
    unchanged = set(known)
    return [lesson for lesson in found.values() if lesson not in unchanged]
