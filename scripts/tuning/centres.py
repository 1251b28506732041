"""Write the centre of each of the library's call-types, after it or the encoder has changed.

python -m scripts.tuning.centres
"""

from scripts.tuning.lines import bundled
from sds.understanding.classifying.neighbours import CENTRES, Neighbours
from sds.understanding.library import GENERIC

if __name__ == "__main__":
    Neighbours.of([each for each in bundled() if each.domain != GENERIC]).save(CENTRES)
