"""Find and read the library's domains: the bundled ones and the user's own."""

from pathlib import Path

from sds.authoring.diagnostics import Problems, Source, did_you_mean
from sds.authoring.markup import copies
from sds.authoring.markup.nodes import Node
from sds.authoring.reading.documents import read_document
from sds.support import paths


def own_library() -> Path:
    """The folder of the domains that the user has added."""
    return paths.home() / "library"


def library_files() -> dict[str, Path]:
    """Each domain's file. The user's come last, and none replaces a bundled one."""
    files: dict[str, Path] = {}
    for folder in (paths.bundled("library"), own_library()):
        for path in sorted([*folder.glob("*.xml"), *copies.within(folder)]):
            files.setdefault(path.stem, path)
    return files


def read_library(name: str, problems: Problems) -> dict[str, Node]:
    """The call-types of one of the library's domains. Raises ValueError if there is none such."""
    files = library_files()
    if name not in files:
        raise ValueError(f"unknown library '{name}'{did_you_mean(name, files)}")
    if (own := own_library() / f"{name}.xml") != files[name] and own.exists():
        problems.warn(Source(str(own), 0), f"not read, since '{name}' is bundled; rename this file")
    return {node["name"]: node for node in read_document(files[name], "library", problems).children}
