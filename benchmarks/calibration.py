"""Whether a hypothesis's score is a probability. common.py credits the recordings.

For each set, the scores of a list are summed and compared with how often the list holds the right
words. It takes about three minutes on one core; --clips makes it shorter.
"""

import re
from argparse import Namespace
from collections.abc import Callable
from datetime import datetime

import numpy as np
from common import (
    APPLICATION,
    add_size_options,
    argument_parser,
    by_telephone,
    kitchen_noise,
    some_clips,
    with_noise,
)
from rapidfuzz.distance import Levenshtein

import sds
from sds.agent import Agent
from sds.attributes.base import Setting
from sds.speech.recording import transcribe

BINS = (0, 0.3, 0.7, 0.9, 1)
MOST_WRONG = 0.2  # of a sentence's letters


def is_right(agent: Agent, expect: str | None, text: str, label: str) -> bool:
    if expect is None:
        one, other = (re.sub(r"\W", "", each.lower()) for each in (text, label))
        return Levenshtein.normalized_distance(one, other) <= MOST_WRONG
    heard = agent.understand(text, expect)
    return label in (heard.values.get(expect), heard.call_type.lower())


def check(agent: Agent, options: Namespace, name: str, expect: str | None, line: Callable) -> None:
    setting = Setting(agent.application.locale, datetime.now())
    hints = agent.pipeline.hinter.hints(agent.expectation(expect), setting)
    results = []
    for at, clip in enumerate(some_clips(options, name)):
        heard = transcribe(agent.recogniser, line(clip.samples(), at), hints)
        is_answer = heard and any(is_right(agent, expect, heard[0].text, x) for x in ("yes", "no"))
        if heard and (expect != "yes-no" or is_answer):  # other words have no transcripts
            holds = any(is_right(agent, expect, each.text, clip.labels[0]) for each in heard)
            results.append((sum(each.score for each in heard), holds))
    scores, right = np.array(results).T
    bins = np.digitize(scores, BINS[1:-1])
    for at in np.unique(bins):
        here = bins == at
        print(
            f"  scored {BINS[at]:.1f} to {BINS[at + 1]:.1f}: {here.sum():3} turns, "
            f"mean score {scores[here].mean():.2f}, right {right[here].mean():.2f}",
            flush=True,
        )


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--asr", help="a recogniser, as on the command line")
    add_size_options(parser)
    options = parser.parse_args()
    agent, noise = sds.load(APPLICATION, asr=options.asr), kitchen_noise(options.data)

    def clean(samples, _):
        return samples

    def noisy(samples, at):
        return by_telephone(with_noise(samples, noise, at, decibels=3 * (at % 3)))

    for title, *how in (
        ("yes and no", "yes-no", "yes-no", clean),
        ("single digits at 8 kHz", "phone-digits", "digits", clean),
        ("digit strings at 8 kHz, 0 to 6 dB above noise", "digit-strings", "digits", noisy),
        ("telephone sentences", "telephone", None, clean),
    ):
        print(title)
        check(agent, options, *how)


if __name__ == "__main__":
    main()
