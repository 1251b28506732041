"""Where things are kept on disk."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent


def home() -> Path:
    """The folder of what cannot be rebuilt, such as the call log."""
    return Path(os.environ.get("SDS_HOME") or platformdirs.user_data_dir("sds", appauthor=False))


def cache() -> Path:
    """The folder of what can be rebuilt: converted models, classifiers and prompt audio."""
    return Path(os.environ.get("SDS_CACHE") or platformdirs.user_cache_dir("sds", appauthor=False))


def bundled(folder: str) -> Path:
    """One of `dialogs`, `library` and `templates`: in a wheel's package, or beside a checkout's."""
    in_wheel = _PACKAGE / "bundled" / folder
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parent / folder
