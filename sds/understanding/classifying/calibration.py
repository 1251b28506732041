"""Turn a model's evidence into the probability that each call-type is right.

Two examples are too few to calibrate on, so the weights here are the same for every application.
They were fitted by maximum likelihood, then adjusted, on development data that ranged from 1 to
100 examples a call-type, and from lines that serve all that is asked to lines that serve half.
"""

import numpy as np
from numpy.typing import NDArray

from sds.understanding.classifying.embedding import Floats
from sds.understanding.classifying.model import Evidence, Indices
from sds.understanding.classifying.neighbours import Bearings

Scores = NDArray[np.float64]

_SMALL_LINE = 10  # requests
_LEAST_LIKENESS = 0.5  # the cosine to a neighbour below which an utterance is no request at all


def confidences(
    evidence: Evidence, sizes: Indices, ruled: Floats, out_of_scope: NDArray[np.bool_]
) -> Scores:
    """The probability that a call-type beats its rivals, times the probability that it fits at all.

    `sizes` is how much each was taught, and `ruled` the trust in its best matching rule, if any.
    """
    scarcity = _scarcity(sizes)
    strength = (
        3.3 * evidence.margin
        + 5.0 * evidence.typicality
        + 6.0 * evidence.nearness
        + scarcity * (2.5 + 12.5 * evidence.typicality - 2.0 * evidence.margin)
        # Out-of-scope talk has no centre, so what counts is being close to one example of it.
        + out_of_scope * (1.0 + 30.0 * np.maximum(evidence.nearness - 0.6, 0))
        + 8.0 * ruled
    )
    odds = np.exp(strength - strength.max())
    fit = 12.3 * evidence.typicality + 6.8 * evidence.nearness + 5.0 * ruled - 4.5
    fits = np.where(out_of_scope, 1, 1 / (1 + np.exp(-fit)))
    scores: Scores = odds / odds.sum() * fits
    return scores


def sameness(
    evidence: Evidence,
    bearings: Bearings,
    sizes: Indices,
    ruled: Floats,
    quoted: Floats,
    requests: int,
) -> Scores:
    """For each call-type, the probability that this is that very request, and not one like it.

    The best of a line's call-types may still be wrong, if it has none for what was asked.
    `quoted` is 1 where one of its examples was said word for word, perhaps with details added.
    """
    log_odds = (
        3.5 * evidence.margin
        + 5.0 * bearings.kinship
        - 4.0 * bearings.cosines.max()
        + 20.0 * np.maximum(evidence.nearness - 0.72, 0)
        + _scarcity(sizes) * (3.5 + 4.0 * ruled)
        + 3.5 * quoted
        # The more requests a line serves, the fewer are left that it does not.
        + 0.6 * np.log(max(requests / _SMALL_LINE, 1))
        - 2.3
    )
    return np.asarray(1 / (1 + np.exp(-log_odds)), np.float64)


def nearest_neighbours_share(evidence: Evidence, bearings: Bearings) -> float:
    """The probability that it is what was asked, and not another, a call-type or nothing at all."""
    rivals = np.append(bearings.cosines, [evidence.typicality.max(), _LEAST_LIKENESS])
    return float(1 / np.exp(30 * (rivals - bearings.cosines.max())).sum())


def _scarcity(sizes: Indices) -> Scores:
    """A few examples cover little of what callers say, so being near them counts for more."""
    return np.asarray(1 / np.sqrt(np.maximum(sizes, 3) + 1))
