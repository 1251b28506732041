"""See the package."""

from sds.languages.base import digit_runs

__all__ = ["digit_runs"]
