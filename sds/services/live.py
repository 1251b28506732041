"""Call a real service, within its timeout."""

import importlib
import threading
import time
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Protocol

from sds.authoring.model.services import Service
from sds.events import ServiceResult
from sds.services.backend import Arguments, Backend, NotDone, without_secrets
from sds.services.results import detail_of, result_of

# Imported on first use, since most applications need only one.
_BACKENDS = {"database": "sql", "url": "http", "smtp": "email", "python": "python"}


class Attempt(Protocol):
    def is_over(self, within: float) -> bool:
        """Wait up to this many seconds for it to end."""

    def result(self) -> ServiceResult: ...


class LiveAttempt:
    """One try, which starts at once and is never repeated."""

    def __init__(self, service: Service, arguments: Arguments, key: str) -> None:
        self._service = service
        module = importlib.import_module(f"sds.services.{_BACKENDS[service.kind]}")
        self._deadline = time.monotonic() + service.timeout
        self._future: Future[ServiceResult] = Future()
        # A daemon, so that a service which hangs cannot keep the program alive.
        threading.Thread(target=self._run, args=(module.call, arguments, key), daemon=True).start()

    def is_over(self, within: float) -> bool:
        return bool(wait([self._future], min(within, self._deadline - time.monotonic())).done)

    def result(self) -> ServiceResult:
        if self.is_over(self._service.timeout):
            return self._future.result()
        return self._failure(TimeoutError())

    def _run(self, backend: Backend, arguments: Arguments, key: str) -> None:
        try:
            result = result_of(backend(self._service, arguments, key), self._service.writes)
        except BaseException as error:  # a function may call sys.exit
            result = self._failure(error)
        self._future.set_result(result)

    def _failure(self, error: BaseException) -> ServiceResult:
        service, message = self._service, type(error).__name__
        if isinstance(error, TimeoutError):
            message = f"no answer within {service.timeout:g} s"
        with suppress(Exception):
            message = str(error) or message
        in_doubt = service.writes and not isinstance(error, NotDone)
        detail = detail_of(without_secrets(message, service))
        return ServiceResult("unknown" if in_doubt else "error", detail=detail)
