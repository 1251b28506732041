"""Turn a model's evidence into the chance that each call-type is right.

Two examples are too few to calibrate on, so the weights here are the same for every application.
They were fitted by maximum likelihood, then adjusted, on development data that ranged from 2 to
100 examples a call-type; docs/understanding.md has the details.
"""

import numpy as np
from numpy.typing import NDArray

from sds.understanding.embedding import Floats
from sds.understanding.model import Evidence, Indices


def chances(
    evidence: Evidence, sizes: Indices, ruled: Floats, out_of_scope: NDArray[np.bool_]
) -> NDArray[np.float64]:
    """The chance that a call-type beats its rivals, times the chance that it fits at all.

    `sizes` is how much each was taught, and `ruled` the trust in its best matching rule, if any.
    """
    # A few examples cover little of what callers say, so being near them counts for more.
    scarcity = 1 / np.sqrt(np.maximum(sizes, 3) + 1)
    strength = (
        3.6 * evidence.margin
        + 6.0 * evidence.typicality
        + 2.5 * evidence.nearness
        + scarcity * (4.0 + 12.5 * evidence.typicality)
        + 0.4 * out_of_scope
        + 8.0 * ruled
    )
    odds = np.exp(strength - strength.max())
    fit = 12.0 * evidence.typicality + 6.9 * evidence.nearness + 5.0 * ruled - 4.0
    fits = np.where(out_of_scope, 1, 1 / (1 + np.exp(-fit)))
    scores: NDArray[np.float64] = odds / odds.sum() * fits
    return scores
