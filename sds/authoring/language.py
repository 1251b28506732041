"""Find the files that an author gives the language model. They are read only for speech."""

from dataclasses import dataclass
from pathlib import Path

from sds.authoring.diagnostics import Problems
from sds.authoring.nodes import Node

HTML_SUFFIXES = (".html", ".htm", ".xhtml")
SUFFIXES = (*HTML_SUFFIXES, ".txt", ".md")
MOST_PAGES = 2000
MOST_BYTES = 20_000_000


@dataclass(frozen=True)
class LanguageFiles:
    pages: tuple[Path, ...] = ()
    held_out: Path | None = None


def read_language_files(node: Node, problems: Problems) -> LanguageFiles:
    pages: list[Path] = []
    for child in node.children:
        with problems.catching(child.source):
            pages += _folder(child.path("folder")) if child.tag == "pages" else _page(child)
    pages = list(dict.fromkeys(pages))
    held_out = _file(node.path("held-out")) if node.get("held-out") else None
    size = sum(path.stat().st_size for path in (*pages, held_out) if path)
    if len(pages) > MOST_PAGES or size > MOST_BYTES:
        raise ValueError(
            f"too much text: a language model may have {MOST_PAGES:,} pages and "
            f"{MOST_BYTES // 10**6} MB in all; keep the pages that callers ask about"
        )
    return LanguageFiles(tuple(pages), held_out)


def _page(node: Node) -> list[Path]:
    path = _file(node.path("file"))
    if not _is_page(path):
        raise ValueError(f"{path} is not text or HTML; save it as one of {', '.join(SUFFIXES)}")
    return [path]


def _folder(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise ValueError(f"there is no folder {folder}")
    if pages := sorted(filter(_is_page, folder.rglob("*"))):
        return pages
    raise ValueError(f"{folder} has no pages; their names end in {', '.join(SUFFIXES)}")


def _file(path: Path) -> Path:
    if not path.is_file():
        raise ValueError(f"there is no file {path}")
    if not path.stat().st_size:
        raise ValueError(f"{path} is empty")
    return path


def _is_page(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and path.is_file()
