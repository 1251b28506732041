"""What a draft must pass before callers get it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sds.agent import Agent
from sds.authoring.diagnostics import InvalidApplication, Problem, Source, describe
from sds.authoring.loader import load_application
from sds.authoring.model import Application
from sds.authoring.model.fixed_speech import every_prompt
from sds.errors import SdsError
from sds.ngram.model import load_model
from sds.publishing.snapshot import Snapshot
from sds.speech.audio import read_audio
from sds.testing.checks import find_problems
from sds.testing.parser import InvalidConversation, conversation_files, read_conversation
from sds.testing.runner import Runner


class Refused(SdsError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(f"{describe(problems)}\nNothing was published.")
        self.problems = problems


@dataclass(frozen=True)
class Approval:
    snapshot: Snapshot
    tests: int  # all of which passed


def approve(file: Path) -> Approval:
    """Raises Refused. Nothing that it runs reaches a service or the call log."""
    tests: list[Path] = []

    def vet(file: Path) -> None:
        try:
            check(file)
        except InvalidApplication as invalid:
            raise Refused(invalid.problems) from None
        application = load_application(file)
        tests.extend(conversation_files(application))
        if problems := [*_unreadable(application), *_failures(application, tests)]:
            raise Refused(problems)

    return Approval(Snapshot.take(file, vet), len(tests))


def check(file: Path) -> list[Problem]:
    """The warnings of `sds check`. Raises InvalidApplication with its errors."""
    problems = find_problems(file)
    if errors := [each for each in problems if each.severity == "error"]:
        raise InvalidApplication(errors)
    return problems


def _unreadable(application: Application) -> Iterator[Problem]:
    """Files that `sds check` does not insist on, but without which calls would fail."""
    for service in application.services.values():
        module = service.settings.get("python", "").rpartition(":")[0]
        if module.endswith(".py") and not service.script:
            yield Problem(service.source, f"there is no file {service.folder / module}")
    for _, text in every_prompt(application):
        try:
            if text.recording:
                read_audio(text.recording)
        except SdsError as error:
            yield Problem(text.source, str(error))
    try:
        if application.language.pages or application.language.held_out:
            load_model(application)
    except SdsError as error:
        yield Problem(Source(str(application.file), 0), str(error))


def _failures(application: Application, tests: list[Path]) -> Iterator[Problem]:
    runner = Runner(Agent(application).pipeline)
    for file in tests:
        try:
            failure = runner.run(read_conversation(file, application)).failure
        except InvalidConversation as invalid:
            yield from invalid.problems
            continue
        if failure:
            seen = f' (expected "{failure.expected}", but got "{failure.actual}")'
            message = f"this test fails: {failure.message}" + seen * (failure.expected is not None)
            yield Problem(failure.source, message)
