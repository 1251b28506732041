"""Find attribute types, languages, strategies, recognisers and voices by their entry points."""

from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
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


@cache
def folders(group: str) -> frozenset[Path]:
    """Where the modules of a group's plug-ins lie, found without loading them."""
    specs = (find_spec(each.module) for each in _installed().select(group=f"sds.{group}"))
    return frozenset(Path(spec.origin).parent for spec in specs if spec and spec.origin)
