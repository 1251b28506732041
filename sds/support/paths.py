"""Where things are kept on disk."""

import ctypes
import os
import sys
from pathlib import Path

import platformdirs

from sds.errors import SdsError

_PACKAGE = Path(__file__).parent.parent
_UTF_8 = 65_001  # its number among the code pages of Windows
_LONGEST_PATH = 32_768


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


def narrow(path: Path) -> str:
    """A name for a library that, on Windows, opens UTF-8 as if it were the system's code page.

    KenLM, Vosk and Piper's eSpeak all do. The short name that Windows keeps for a file is ASCII.
    """
    name = str(path.absolute())
    if sys.platform == "win32" and not name.isascii():
        windows, short = ctypes.windll.kernel32, ctypes.create_unicode_buffer(_LONGEST_PATH)
        if windows.GetACP() != _UTF_8 and windows.GetShortPathNameW(name, short, len(short)):
            name = short.value
            if not name.isascii():
                raise SdsError(
                    f"{path}: a speech library cannot open a path with these letters on this "
                    "drive. Move it, or set SDS_CACHE, to a folder whose whole path is in ASCII."
                )
    return name
