"""Tell turn-taking how likely it is that the caller has said all they mean to."""

from sds.authoring.model import Application
from sds.events import NOT_UNDERSTOOD, YES, Interpretation, Progress, Request, Role


def judge_progress(heard: Interpretation, application: Application) -> Progress:
    """What the value's own type could tell stands. Otherwise, a sure meaning will probably do."""
    if heard.progress is not Progress.UNKNOWN or heard.values or heard.further:
        return heard.progress
    if heard.choice is not None:
        return Progress.LIKELY
    if heard.score < application.high:
        return Progress.UNKNOWN
    if heard.requests:
        is_whole = _is_whole(heard.requests[-1], application)
    else:
        # These lead up to the point: "Hello, ...", "Yes, I'd also like ...".
        is_aside = application.call_types[heard.call_type].role is Role.ASIDE
        is_whole = not is_aside and heard.call_type not in (YES, NOT_UNDERSTOOD)
    return Progress.LIKELY if is_whole else Progress.UNKNOWN


def _is_whole(request: Request, application: Application) -> bool:
    """One who has begun on the details tends to finish them."""
    call_type = application.call_types[request.call_type]
    needed = set(call_type.mandatory)
    return call_type.is_concrete and (not request.values or needed <= request.values.keys())
