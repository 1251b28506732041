"""Find the files that an author gives the language model. They are read only for speech."""

from itertools import islice
from pathlib import Path

from sds.authoring.diagnostics import Problems
from sds.authoring.markup import copies
from sds.authoring.markup.nodes import Node
from sds.authoring.model import LanguageFiles

HTML_SUFFIXES = (".html", ".htm", ".xhtml")
SUFFIXES = (*HTML_SUFFIXES, ".txt", ".md")
MOST_FILES = 2000
MOST_HTML, MOST_TEXT = 20_000_000, 2_000_000  # bytes; a web page is mostly markup


def read_language_files(node: Node, problems: Problems) -> LanguageFiles:
    pages: list[Path] = []
    for child in node.children:
        with problems.catching(child.source):
            pages += _folder(child.path("folder")) if child.tag == "pages" else _page(child)
    pages = list(dict.fromkeys(pages))
    held_out = _file(node.path("held-out")) if node.get("held-out") else None
    _check_size([*pages, held_out] if held_out else pages)
    return LanguageFiles(tuple(pages), held_out)


def _check_size(files: list[Path]) -> None:
    marked_up = sum(path.stat().st_size for path in files if path.suffix.lower() in HTML_SUFFIXES)
    plain = sum(path.stat().st_size for path in files) - marked_up
    if len(files) > MOST_FILES or marked_up > MOST_HTML or plain > MOST_TEXT:
        raise ValueError(
            f"too much text: a language model may have {MOST_FILES:,} files, with "
            f"{MOST_HTML // 10**6} MB of HTML and {MOST_TEXT // 10**6} MB of text; "
            "keep the pages that callers ask about"
        )


def _page(node: Node) -> list[Path]:
    path = _file(node.path("file"))
    if not _is_page(path):
        raise ValueError(f"{path} is not text or HTML; save it as one of {', '.join(SUFFIXES)}")
    return [path]


def pages_in(folder: Path) -> list[Path]:
    """One more than are allowed is enough to refuse a slip, such as the whole disk."""
    return sorted(islice(filter(_is_page, folder.rglob("*")), MOST_FILES + 1))


def _folder(folder: Path) -> list[Path]:
    if pages := list(filter(_is_page, map(copies.of, copies.within(folder)))) or pages_in(folder):
        return pages
    if not folder.is_dir():
        raise ValueError(f"there is no folder {folder}")
    raise ValueError(f"{folder} has no pages; their names end in {', '.join(SUFFIXES)}")


def _file(path: Path) -> Path:
    if not path.is_file():
        raise ValueError(f"there is no file {path}")
    if not path.stat().st_size:
        raise ValueError(f"{path} is empty")
    return path


def _is_page(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and path.is_file()
