"""Turn callers' words into examples or a new call-type, by an edit that the author sees first."""

import difflib
import os
import re
import stat
import tempfile
import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter
from lxml import etree
from pydantic import BaseModel, Field

from sds.authoring.diagnostics import InvalidApplication, printable
from sds.authoring.reading.draft import Draft
from sds.errors import SdsError
from sds.publishing.snapshot import Snapshot, digest, write_whole
from sds.server.studio.calls import is_bundled
from sds.server.studio.reloader import Reloader
from sds.server.studio.splicing import Document, Element, decoded
from sds.store.redactor import TOKEN
from sds.understanding import library
from sds.understanding.interpreting.interpreter import MOST_CHARACTERS

MOST_EXAMPLES = 500  # in one edit
_MOST_LINES_SHOWN = 1_000
_NOT_IN_XML = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

Name = Annotated[str, Field(max_length=200)]
Words = Annotated[str, Field(max_length=MOST_CHARACTERS)]


class Proposal(BaseModel):
    """Examples for a call-type. If the application lacks it, the rest says what it is to be."""

    examples: list[Words] = Field(max_length=MOST_EXAMPLES)
    call_type: Name = ""
    library: Name = ""  # NAME or DOMAIN/NAME, in place of `call_type`
    topic: Name = ""
    route: Name = ""


class Approved(Proposal):
    seen: Name  # the `key` of the edit that its author was shown


@dataclass(frozen=True)
class Edit:
    file: Path
    before: bytes
    after: bytes
    call_type: str
    notes: list[str]

    @property
    def key(self) -> str:
        return digest(self.before + self.after)

    def save(self) -> None:
        file = self.file.resolve()  # so that a link stays one
        try:
            if not os.access(file, os.W_OK):
                raise SdsError(f"{self.file} is read-only, so nothing was saved.")
            mode = stat.S_IMODE(file.stat().st_mode)
            write_whole(file, self.after)
            file.chmod(mode)
        except OSError as error:
            raise SdsError(f"Cannot write {self.file}: {error.strerror}.") from error


def routes(reloader: Reloader) -> APIRouter:
    router, one_at_a_time = APIRouter(), threading.Lock()

    def edit_for(proposal: Proposal) -> Edit:
        reloader.catch_up()
        if reloader.errors["problem_count"]:
            raise SdsError("The draft has mistakes. Mend those first.")
        return propose(reloader.edition.draft, proposal)

    @router.get("/library")
    def reusable() -> list[str]:
        found = (each for each in library.call_types() if each.domain != library.GENERIC)
        return [f"{each.domain}/{each.name}" for each in found]

    @router.post("/edit")
    def preview(proposal: Proposal) -> dict[str, Any]:
        edit = edit_for(proposal)
        file = printable(os.path.relpath(edit.file, reloader.application.file.parent))
        lines = differences(edit.before, edit.after)
        return {"file": file, "lines": lines, "notes": edit.notes, "key": edit.key}

    @router.put("/edit")
    def save(approved: Approved) -> dict[str, str]:
        if is_bundled(reloader.application):
            raise SdsError("This application is part of sds itself. `sds new` starts your own.")
        with one_at_a_time:
            edit = edit_for(approved)
            if edit.key != approved.seen or edit.file.read_bytes() != edit.before:
                raise SdsError("The file has changed since this edit was shown. Look at it again.")
            edit.save()
            reloader.catch_up()
        return {"call_type": edit.call_type}

    return router


def propose(draft: Draft, proposal: Proposal) -> Edit:
    """Nothing is written. The application is known to load with this edit."""
    application = draft.application
    name, domain = _named(proposal, draft)
    known = application.call_types.get(name)
    examples = _new_examples(proposal.examples, known.examples if known else ())
    if not examples and (known or not domain):
        raise SdsError(f"Give an example that {name} does not have yet.")

    declared = draft.declared["call-type"].get(name)
    is_written = declared is not None and not declared.source.is_built_in
    file = Path(declared.source.file) if declared and is_written else application.file
    snapshot = Snapshot.take(application.file, lambda file: None)
    try:
        document = Document(before := snapshot.contents[file])
        parents = document.root.findall("call-type")
        parent = (
            next(e for e in parents if e.get("name", "").strip() == name) if is_written else None
        )
    except (KeyError, StopIteration, etree.XMLSyntaxError):
        raise SdsError(f"The studio cannot find {name} as XML in {file}. Edit it there.") from None
    if parent is not None:
        after = document.with_children(parent, list(map(_example, examples)))
    else:
        given = {} if known else {"from": domain, "topic": proposal.topic, "route": proposal.route}
        new = etree.Element("call-type", name=name)
        new.attrib.update({key: plain(text) for key, text in given.items() if plain(text)})
        new.extend(map(_example, examples))
        after = document.with_children(document.root, [new])
    _check(replace(snapshot, contents={**snapshot.contents, file: after}))
    return Edit(file, before, after, name, list(_notes(draft, proposal, examples)))


def plain(words: str) -> str:
    """With no secret's token, and nothing that XML cannot hold."""
    words = _NOT_IN_XML.sub(" ", words)
    return " ".join(TOKEN.sub(" ", words).split())


def differences(before: bytes, after: bytes) -> list[str]:
    """The lines of a unified diff, without its heading."""
    old, new = (re.split(r"\r\n?|\n", decoded(each)[0]) for each in (before, after))
    lines = difflib.unified_diff(old, new, lineterm="", n=3)
    shown = list(islice(lines, 2, _MOST_LINES_SHOWN))
    # An added element ends like the one before it, so may seem to start with that one's last line.
    first = 0
    for at, line in enumerate(shown):
        if line[0] == " " and first < at and shown[first] == "+" + line[1:]:
            shown[first], shown[at] = line, shown[first]
            first += 1
        elif line[0] != "+":
            first = at + 1
    more = sum(1 for _ in lines)
    return [*shown, f"… and {more:,} more lines"] if more else shown


def _named(proposal: Proposal, draft: Draft) -> tuple[str, str]:
    """The call-type, as the application or the library spells it, and any domain."""
    name, domain = plain(proposal.call_type), ""
    if wanted := plain(proposal.library):
        domain, _, name = wanted.rpartition("/")
        reusable = library.named(name, library.call_types(filter(None, [domain])))[0]
        name, domain = reusable.name, reusable.domain
    if not name:
        raise SdsError("Name the call-type, as in Request(Refill).")
    spellings = {each.lower(): each for each in draft.application.call_types}
    return name if name in draft.application.call_types else spellings.get(
        name.lower(), name
    ), domain


def _new_examples(given: list[str], known: tuple[str, ...]) -> list[str]:
    new: dict[str, str] = {}
    had = set(map(str.lower, known))
    for words in map(plain, given):
        if any(map(str.isalnum, words)) and words.lower() not in had:
            new.setdefault(words.lower(), words)
    return list(new.values())


def _example(words: str) -> Element:
    element = etree.Element("example")
    element.text = words
    return element


def _check(edited: Snapshot) -> None:
    with tempfile.TemporaryDirectory() as store:
        try:
            edited.load(Path(store))
        except InvalidApplication as invalid:
            causes = "; ".join(each.message for each in invalid.problems)
            raise SdsError(f"That would be a mistake: {causes}.") from None


def _notes(draft: Draft, proposal: Proposal, examples: list[str]) -> Iterator[str]:
    if any(map(TOKEN.search, proposal.examples)):
        yield "A secret is left out."
    added = {words.lower(): words for words in examples}
    for call_type in draft.application.call_types.values():
        for words in added.keys() & map(str.lower, call_type.examples):
            yield f'"{added[words]}" is also an example of {call_type.name}.'
