"""Where speech may be cut without cutting a word in two."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sds.speech.engines import RATE, Samples
from sds.speech.whisper import tuning

STEP = RATE // 100
PAUSE, SHORTEST_GROUP = round(100 * tuning.GROUP_GAP), round(100 * tuning.SHORTEST_GROUP)  # steps


def quietest_moment(samples: Samples) -> int:
    return _middle(int(_levels(samples).argmin()))


def groups(samples: Samples) -> list[Samples]:
    """The speech cut at its pauses, the deepest first, into pieces of a few words."""
    levels = _levels(samples)
    quiet = levels.min() + tuning.GAP_LEVEL * np.ptp(levels)
    loud = np.flatnonzero(levels > quiet)
    spoken_before = np.searchsorted(loud, np.arange(len(levels)))
    cuts, edges = [], [0, len(loud)]
    for at in np.argsort(levels)[: len(levels) - len(loud)].tolist():
        if all(abs(spoken_before[at] - edge) >= SHORTEST_GROUP for edge in edges):
            edges.append(spoken_before[at])
            cuts.append(_middle(at))
    return np.split(samples, sorted(cuts))


def _levels(samples: Samples) -> Samples:
    """The decibels of each stretch as long as a pause, down to 50 below the loudest."""
    steps = np.pad(samples, (0, PAUSE * STEP - len(samples) % STEP)).reshape(-1, STEP)
    energy = sliding_window_view(np.square(steps).sum(axis=1), PAUSE).sum(axis=1)
    whole = energy[: max(len(energy) - PAUSE, 1)]
    levels: Samples = 10 * np.log10(whole + 1e-5 * whole.max() + 1e-20)
    return levels


def _middle(stretch: int) -> int:
    return (stretch + PAUSE // 2) * STEP
