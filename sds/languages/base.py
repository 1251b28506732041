"""What a language must offer."""

import re
from pathlib import Path
from typing import Protocol

from sds.support import plugins

DEFAULT_LOCALE = "en-US"


class Language(Protocol):
    prompts: Path  # a <dialogs> file with all that the templates say


def language_of(locale: str) -> Language:
    language: Language = plugins.load("languages", locale[:2].lower())
    return language


def parse_locale(written: str) -> str:
    """In its usual form, such as en-GB. Raises ValueError unless its language is installed."""
    found = re.fullmatch(r"([a-z]{2})[-_]([a-z]{2})", written, re.IGNORECASE)
    if not found or found[1].lower() not in plugins.names("languages"):
        installed = ", ".join(sorted(plugins.names("languages")))
        raise ValueError(
            f"'locale' must be a language ({installed}) and a country, such as en-GB, "
            f"not '{written}'"
        )
    return f"{found[1].lower()}-{found[2].upper()}"
