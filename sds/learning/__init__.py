"""Learn from what callers answered, with nobody labelling. Start with `learn`."""

from sds.learning.learner import Report, compare, learn, roll_back, standing

__all__ = ["Report", "compare", "learn", "roll_back", "standing"]
