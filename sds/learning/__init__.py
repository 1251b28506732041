"""Learn from what callers answered, with nobody labelling. Start with `learn`.

`oracle` reads the `lessons` of a logged call, and `study` keeps them in the `lesson_store`.
`adapting` fits a classifier to them. If it passes the `gate`, it is one of the `versions`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sds.learning.learner import Report, compare, learn, roll_back, standing

__all__ = ["Report", "compare", "learn", "roll_back", "standing"]


def __getattr__(name: str) -> object:
    # Lazily, since an agent that only serves a version needs none of what makes one.
    if name not in __all__:
        raise AttributeError(f"module 'sds.learning' has no attribute '{name}'")
    return getattr(import_module("sds.learning.learner"), name)
