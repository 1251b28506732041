"""How long a pause means what. All are in frames, and those in speech from the last voiced one."""

from sds.channel import SpeculativeReply
from sds.events import Progress
from sds.speech.vad import frames_in

BEFORE_RECOGNITION = 1  # the voice detector itself hangs on through the gaps between words
FULL = frames_in(0.7)
_BY_PROGRESS = {
    Progress.COMPLETE: 0,
    Progress.LIKELY: frames_in(0.3),
    Progress.UNKNOWN: FULL,
    Progress.UNFINISHED: frames_in(2.0),
}

# These are from the last key, or from the end of the reminder that follows a pause in the keys.
IN_ONE_GO = frames_in(1.0)
INTER_DIGIT_TIMEOUT = frames_in(3.0)
AFTER_REMINDER = frames_in(4.0)

# Once the reply has begun, the caller may still go on, for this long and to a pause of this length.
GRACE_PERIOD = frames_in(0.4)
GRACE_UNTIL = frames_in(0.9)


def before_reply(speculation: SpeculativeReply) -> int:
    """A write cannot be taken back, and "yes" may go on "but not today"."""
    pause = _BY_PROGRESS[speculation.heard.progress]
    return max(pause, FULL) if speculation.writes else pause
