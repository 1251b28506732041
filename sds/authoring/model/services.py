"""What an application declares about its back ends. `sds.services` does the calling."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from sds.authoring.diagnostics import Source
from sds.authoring.model.expressions import NAME

KEY = "idempotency_key"  # given to every attempt, for the back end to spot a repeat

# `${NAME}` comes from the environment, `{name}` from the call.
PLACEHOLDER = re.compile(rf"\$\{{(?P<secret>[A-Z_][A-Z0-9_]*)\}}|\{{(?P<argument>{NAME})\}}")
# Quoted text and comments are matched only so that a colon in them is passed over.
SQL_PARAMETER = re.compile(r"'[^']*'|--.*|(?<![:\w]):(?P<argument>[^\W\d]\w*(?:-[^\W\d]\w*)*)")


@dataclass(frozen=True)
class Script:
    """A service's `.py` file or `setup` script, as it was when the application was read."""

    file: Path
    text: str = field(repr=False)
    published: float | None = None  # when, if this is a published copy and not the author's file


@dataclass(frozen=True)
class Service:
    name: str
    source: Source
    kind: str
    settings: Mapping[str, str]
    headers: Mapping[str, str]
    body: str
    takes: tuple[str, ...]  # values passed as they are, and not through a placeholder
    parameters: tuple[str, ...]  # all the values that it needs
    many: bool  # a query gives a list of rows, and not one
    writes: bool
    timeout: float
    secrets: tuple[str, ...]  # fields of its result that must not be logged
    script: Script | None

    @property
    def folder(self) -> Path:
        return Path(self.source.file).parent
