"""Stand-ins for an application's services."""

from dataclasses import dataclass

from sds.authoring.model.services import Service
from sds.events import Invoke, ServiceResult
from sds.services.backend import Arguments
from sds.testing.conversation import Stubs


@dataclass(frozen=True)
class _Answered:
    answer: ServiceResult

    def is_over(self, within: float) -> bool:
        return True

    def result(self) -> ServiceResult:
        return self.answer


class StubbedServices:
    """The services of one turn. One with no stub ends in an error, and is noted as `missing`."""

    def __init__(self) -> None:
        self.stubs: Stubs = {}
        self.invoked: list[Invoke] = []  # with secrets left in, for checking only

    def begin_turn(self, stubs: Stubs) -> None:
        self.stubs, self.invoked = stubs, []

    @property
    def missing(self) -> list[str]:
        return [each.service for each in self.invoked if each.service not in self.stubs]

    def __call__(self, service: Service, arguments: Arguments, key: str) -> _Answered:
        self.invoked.append(Invoke(service.name, arguments))
        return _Answered(self.stubs.get(service.name, ServiceResult("error")))
