"""What every format is read into."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from sds.attributes.base import Entry
from sds.authoring.diagnostics import Problem, Problems, Source, describe, printable
from sds.errors import SdsError

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")


@dataclass(frozen=True, slots=True)
class Example:
    text: str  # empty for a silent turn, or a recording with no transcript
    labels: tuple[str, ...]
    source: Source
    audio: Path | None = None


@dataclass(frozen=True)
class Parameter:
    """A value that goes with a label: a Rasa or Lex slot, or a Dialogflow parameter."""

    name: str
    source: Source
    type: str  # a built-in attribute type, or the name of one of the corpus's lists
    is_list: bool = False
    required: bool = False
    prompts: tuple[str, ...] = ()  # in which {name} stands for another parameter
    sensitive: bool = False


@dataclass
class Corpus:
    path: Path
    format: str = ""
    examples: list[Example] = field(default_factory=list)
    lists: dict[str, list[Entry]] = field(default_factory=dict)
    parameters: dict[str, list[Parameter]] = field(default_factory=dict)  # by label
    locale: str | None = None
    problems: Problems = field(default_factory=Problems)

    @property
    def notes(self) -> list[Problem]:
        """All that was in the data and is not here, or is here in another form."""
        return [problem for problem in self.problems if problem.severity == "warning"]

    def note(self, source: Source, message: str) -> None:
        self.problems.warn(source, message)

    def add(self, text: str, label: str, source: Source) -> None:
        if text := tidy(text):
            self.examples.append(Example(text, (label,), source))
        else:
            self.problems.error(source, f"an example of '{label}' has no text")

    def add_to_list(self, name: str, means: str, synonyms: Iterable[str] = ()) -> None:
        if means := tidy(means):
            ways = filter(None, map(tidy, (means, *synonyms)))
            self.lists.setdefault(name, []).extend(Entry(words, means) for words in ways)


class InvalidData(SdsError):
    def __init__(self, problems: list[Problem], advice: str = "") -> None:
        super().__init__(f"{describe(problems)}\n{advice}".strip())
        self.problems = problems


def tidy(text: str) -> str:
    """One line, with none of the control characters that XML forbids or a terminal obeys."""
    if not text.isprintable():
        text = printable(_COLOUR_CODE.sub("", text))
    return " ".join(text.split())
