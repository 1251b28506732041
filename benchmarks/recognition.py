"""How often spoken yes, no and digits are understood. common.py credits the recordings."""

from collections.abc import Callable
from pathlib import Path

from common import APPLICATION, Clip, argument_parser, print_shares, read_clips

import sds
from sds.agent import Agent


def yes_no(agent: Agent, data: Path) -> None:
    heard = [
        (clip, agent.understand(clip.samples(), expect="yes-no").call_type.lower())
        for clip in read_clips(data, "yes-no")
    ]
    answers = ("yes", "no")
    right = [(clip, said == clip.labels[0]) for clip, said in heard if clip.labels[0] in answers]
    print_shares("yes and no, right", right, "target 98% or more")
    for label, most in (("noise", "1%"), ("other", "3%")):
        taken = [(clip, said in answers) for clip, said in heard if clip.labels[0] == label]
        print_shares(f"{label}, taken as yes or no", taken, f"target {most} or less")


def digits(agent: Agent, data: Path, name: str, least: str) -> None:
    def is_right(clip: Clip, attribute: str) -> tuple[Clip, bool]:
        values = agent.understand(clip.samples(), expect=attribute).values
        return clip, values.get(attribute) == clip.labels[0]

    clips = read_clips(data, name)
    unknown = [is_right(clip, "digits") for clip in clips]
    print_shares(f"{name}, length not known", unknown, f"target {least} or more")
    known = [is_right(clip, f"digits{len(clip.labels[0])}") for clip in clips]
    print_shares(f"{name}, length known", known)


SETS: dict[str, Callable[[Agent, Path], None]] = {
    "yes-no": yes_no,
    "digit-strings": lambda agent, data: digits(agent, data, "digit-strings", "92%"),
    "phone-digits": lambda agent, data: digits(agent, data, "phone-digits", "85%"),
}


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--asr", help="a recogniser, as on the command line")
    parser.add_argument("--only", choices=SETS, action="append", help="one set; may be repeated")
    options = parser.parse_args()
    agent = sds.load(APPLICATION, asr=options.asr)
    for name in options.only or SETS:
        SETS[name](agent, options.data)


if __name__ == "__main__":
    main()
