"""What the kinds of service share: how they fail, and how their settings are filled in."""

import os
import re
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from sds.authoring.model.services import PLACEHOLDER, Service

LARGEST_REPLY = 10_000_000  # bytes that are read from a web or mail server

Arguments = Mapping[str, Any]


class NotDone(Exception):
    """The service certainly did nothing. After any other exception, a write may have happened."""


class Backend(Protocol):
    def __call__(self, service: Service, arguments: Arguments, key: str) -> Any:
        """The result, or None if there is none. `key` names this one attempt."""


def fill(template: str, arguments: Arguments, escape: Callable[[str], str] = str) -> str:
    """In one pass, so that a caller's words are never read as a placeholder."""

    def filling(match: re.Match[str]) -> str:
        if name := match["secret"]:
            if name not in os.environ:
                raise NotDone(f"the environment variable {name} is not set")
            return os.environ[name]
        value = arguments.get(match["argument"])
        return escape("" if value is None else str(value))

    return PLACEHOLDER.sub(filling, template)


def without_secrets(message: str, service: Service) -> str:
    """The message, with whatever the service took from the environment put back as its name."""
    written = " ".join([*service.settings.values(), *service.headers.values(), service.body])
    for match in PLACEHOLDER.finditer(written):
        if secret := os.environ.get(match["secret"] or ""):
            message = message.replace(secret, match[0])
    return message
