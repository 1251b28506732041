"""Turn a model's evidence into the chance that each call-type is right.

Two examples are too few to calibrate on, so the weights here are the same for every application.
They were fitted by maximum likelihood, then adjusted, on development data that ranged from 2 to
100 examples a call-type; docs/guides/understanding.md has the details.
"""

import numpy as np
from numpy.typing import NDArray

from sds.understanding.classifying.embedding import Floats
from sds.understanding.classifying.model import Evidence, Indices


def confidences(
    evidence: Evidence, sizes: Indices, ruled: Floats, out_of_scope: NDArray[np.bool_]
) -> NDArray[np.float64]:
    """The chance that a call-type beats its rivals, times the chance that it fits at all.

    `sizes` is how much each was taught, and `ruled` the trust in its best matching rule, if any.
    """
    # A few examples cover little of what callers say, so being near them counts for more.
    scarcity = 1 / np.sqrt(np.maximum(sizes, 3) + 1)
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
    scores: NDArray[np.float64] = np.minimum(odds / odds.sum() * fits, _ceiling(evidence, ruled))
    return scores


def _ceiling(evidence: Evidence, ruled: Floats) -> NDArray[np.float64]:
    """Even odds at best, where a neighbour fits better: enough to confirm, so nothing is lost."""
    lead = evidence.elsewhere - np.maximum(evidence.typicality, evidence.nearness) - ruled
    return np.asarray(np.interp(lead, [-0.01, 0.04], [1.0, 0.5]))
