"""Write a test conversation into an application's tests folder."""

import os
import re
from functools import partial
from pathlib import Path

from sds.authoring.model import Application
from sds.errors import SdsError
from sds.support import paths

_NAME = re.compile(r"\w[\w-]{0,59}")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\w", re.IGNORECASE)


def is_bundled(application: Application) -> bool:
    return application.file.resolve().is_relative_to(paths.bundled("dialogs").resolve())


def save_test(application: Application, name: str, text: str) -> Path:
    """Always as a new file, which like the log is for its owner's eyes only."""
    if is_bundled(application):
        raise SdsError(f"{application.name} is part of sds itself. Download the test instead.")
    name = name.strip().removesuffix(".txt")
    if not _NAME.fullmatch(name) or _WINDOWS_DEVICE.fullmatch(name):
        raise SdsError("Give a name such as lost-card: up to 60 letters, digits, - and _.")
    path = application.file.parent / "tests" / f"{name}.txt"
    if os.path.lexists(path):
        raise SdsError(f"{path} exists. Give another name.")
    try:
        path.parent.mkdir(exist_ok=True)
        private = partial(os.open, mode=0o600)
        with open(path, "x", encoding="utf-8", newline="", opener=private) as file:
            file.write(text)
    except OSError as error:
        raise SdsError(f"Cannot write {path}: {error.strerror}. Download it instead.") from error
    return path
