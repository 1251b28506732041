"""Call a live call's services. A write is logged before it is sent, and is always seen through."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass

from sds.authoring.model import Application
from sds.authoring.model.services import Service
from sds.call.messages import Messages
from sds.call.turn_builder import TurnBuilder
from sds.events import Invoke, Say, ServiceResult
from sds.services.backend import Arguments
from sds.services.live import Attempt
from sds.store.journal import Journal

UNLOGGED = "the call log cannot be written to"

Services = Callable[[Service, Arguments, str], Attempt]


@dataclass(frozen=True)
class Invoker:
    application: Application
    services: Services
    journal: Journal
    messages: Messages

    def invoke(
        self, invoke: Invoke, turn: TurnBuilder, speak: Callable[[Say], None] | None
    ) -> ServiceResult:
        """With `speak`, the caller hears something if the service is slow."""
        service, key = self.application.services[invoke.service], uuid.uuid4().hex
        result: ServiceResult | None = None
        if service.writes and not self.journal.begin_write(
            key, service.name, turn.arguments(invoke)
        ):
            result = ServiceResult("error", detail=f"it was not sent, since {UNLOGGED}")
            turn.served(invoke, result)
            return result
        attempt = self.services(service, self.messages.to_send(invoke.arguments), key)
        try:
            if speak and invoke.filler and not attempt.is_over(within=invoke.filler_after):
                speak(invoke.filler)
            result = attempt.result()
            return result
        finally:
            # Even if the caller has gone, a write is seen through and its end recorded.
            if not result and (service.writes or attempt.is_over(within=0)):
                result = attempt.result()
            if result:
                self.journal.end_write(key, result.status)
                turn.served(invoke, result)
