"""Find all the files that an application is made of, and tell when one has been saved."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from sds.authoring.diagnostics import Mistake
from sds.authoring.loader import find_application
from sds.authoring.markup.nodes import Allowance, Node, read_xml
from sds.authoring.reading.language_model import pages_in
from sds.authoring.reading.library import own_library

_NAMING_A_FILE = ("file", "folder", "audio", "setup", "held-out")

Stamps = dict[Path, tuple[int, int, int]]


def locate(app: str | Path) -> Path:
    """The XML file, under one name from whichever folder it is asked for."""
    file = find_application(app)
    return file.parent.resolve() / file.name


def files_of(application: Path) -> set[Path]:
    """The XML and all that it names, even if it has mistakes or they do not exist yet."""
    found, allowance = {application}, Allowance()
    unread, read = [application], set()
    while unread:
        with suppress(Mistake, OSError, RuntimeError):  # the last is for a loop of links
            if (document := unread.pop()).resolve() in read or not document.is_file():
                continue
            read.add(document.resolve())
            for node in read_xml(document, allowance).walk():
                found.update(_named_by(node))
                if node.tag == "include" and node.get("file"):
                    unread.append(node.named_path("file"))
    return found


def _named_by(node: Node) -> Iterator[Path]:
    yield from (node.named_path(name) for name in _NAMING_A_FILE if node.get(name))
    module = (node.get("python") or "").rpartition(":")[0]
    if module.endswith(".py"):
        yield Path(node.source.file).parent / module
    if node.tag == "call-type" and node.get("from"):
        yield own_library().absolute() / f"{node['from']}.xml"


def stamps_of(files: Iterable[Path]) -> Stamps:
    """The time, size and identity of each file that exists. A folder stands for its pages."""
    stamps = {}
    for named in files:
        with suppress(OSError):
            for path in pages_in(named) if named.is_dir() else filter(Path.is_file, [named]):
                status = path.stat()
                stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
    return stamps
