"""Services that are Python functions."""

import asyncio
import importlib
import inspect
import sys
from collections.abc import Callable
from functools import cache
from itertools import islice
from types import ModuleType
from typing import Any

from sds.authoring.model.services import KEY, Service
from sds.services.backend import Arguments, NotDone
from sds.services.results import LARGEST
from sds.support.cache import fingerprint


def call(service: Service, arguments: Arguments, key: str) -> Any:
    function = _function(service)
    keywords = {name.replace("-", "_"): value for name, value in arguments.items()}
    if KEY in inspect.signature(function).parameters:
        keywords[KEY] = key
    answer = function(**keywords)
    # Neither of these has done anything yet.
    if inspect.iscoroutine(answer):
        return asyncio.run(answer)
    return list(islice(answer, LARGEST)) if inspect.isgenerator(answer) else answer


def _function(service: Service) -> Callable[..., Any]:
    reference = service.settings["python"]
    where, _, name = reference.rpartition(":")
    if where.endswith(".py") and not service.script:
        raise NotDone(f"there is no file {service.folder / where}")
    try:
        if script := service.script:
            module = _run(str(script.file.resolve()), script.text)
        else:
            module = importlib.import_module(where)
        function: Callable[..., Any] = getattr(module, name)
    except (Exception, SystemExit) as error:
        raise NotDone(f"cannot load {reference}: {error!r}") from error
    return function


@cache
def _run(file: str, code: str) -> ModuleType:
    """Each edition of a file is a module of its own, so two can serve calls side by side."""
    module = ModuleType(f"sds_service_{fingerprint([file, code])}")
    module.__file__ = file
    sys.modules[module.__name__] = module  # where dataclasses and pickle look for it
    exec(compile(code, file, "exec", dont_inherit=True), vars(module))
    return module
