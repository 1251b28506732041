"""Hold the calls that the tests of learning learn from."""

from itertools import takewhile

from sds.events import Hypothesis, Interpretation, Request, Utterance
from tests.callers import Caller

ORDER, BALANCE, LOST = "Request(Order)", "Request(Account_Balance)", "Report(Lost_Card)"

# The shop is unsure of this until it has been taught.
PURSE = "my purse was taken"


def guessed(text, *ranking, rival=False):
    """Words with scores that no wording could be relied on to get. The first is the guess."""
    (name, score), *others = ranking
    close = Request(*others[0]) if rival else None
    return text, Interpretation(
        text, name, score, tuple(ranking), requests=(Request(name, score),), rival=close
    )


def hold(agent, *turns, caller=None, channel="local"):
    """A whole call. A turn from `guessed` is understood as it says, and is logged as speech."""
    with Caller(agent, caller=caller, channel=channel).call as call:
        for turn in takewhile(lambda _: not call.is_over, turns):
            if isinstance(turn, tuple):
                turn, heard = Utterance((Hypothesis(turn[0]),)), turn[1]
                call._listener._understood[turn] = heard
            call.respond(turn)
    return call


def teach(agent, *turns, calls=4):
    return [hold(agent, *turns).id for _ in range(calls)]


def score(agent, text, name):
    return dict(agent.understand(text).ranking).get(name, 0)
