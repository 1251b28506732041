"""Find attribute types, strategies, recognisers and voices by their entry points."""

from functools import cache
from importlib.metadata import entry_points
from typing import Any

from sds.errors import SdsError

# Reading every installed package's metadata is slow, so all groups share one reading.
_installed = cache(entry_points)


@cache
def names(group: str) -> frozenset[str]:
    return frozenset(_installed().select(group=f"sds.{group}").names)


@cache
def load(group: str, name: str) -> Any:
    if name not in names(group):
        raise SdsError(f"'{name}' is not among the {group}: {', '.join(sorted(names(group)))}.")
    return _installed().select(group=f"sds.{group}")[name].load()
