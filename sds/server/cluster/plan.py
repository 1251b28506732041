"""What each replica is told. It is checked here, where a mistake costs no wait for a cluster."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

import msgspec

from sds.errors import SdsError
from sds.publishing import gate
from sds.publishing.files import locate
from sds.publishing.history import History
from sds.publishing.snapshot import Snapshot
from sds.server.live import notice
from sds.server.settings import CALLS_A_PROCESSOR, Settings, tokens_from_environment
from sds.server.switchboard import logger
from sds.store.database import Database
from sds.support.cluster import shared_database

_ARGUMENTS = (
    *("app", "replicas", "asr", "voice", "text_only", "public_url", "twilio"),
    *("max_spoken_calls", "max_text_calls", "longest_call", "grace"),
)


@dataclass(frozen=True)
class Plan:
    settings: Settings
    snapshot: Snapshot  # so that a replica which is started later gets the very same files
    database: str = field(repr=False)


def _published(file: Path) -> Snapshot:
    history = History(file)
    history.load(live := history.live_or_first())
    if unpublished := (snapshot := history.snapshot(live)).changes_on_disk():
        logger.warning("%s", notice(file, live, unpublished))
    return snapshot


def _approved(file: Path) -> Snapshot:
    """Ray builds a deployment on any machine, so no machine's published version can be meant."""
    return replace(gate.approve(file).snapshot, published=time.time())


def plan_for(settings: Settings, choose: Callable[[Path], Snapshot] = _published) -> Plan:
    if not (database := shared_database()):
        raise SdsError(
            "On Ray the call log must be in PostgreSQL, since machines cannot share a SQLite file. "
            "Set SDS_DATABASE to a URL such as postgresql://user@host/database."
        )
    if settings.audiosocket_port is not None:
        raise SdsError(
            "AudioSocket cannot pass Ray's proxy. For Asterisk, run `sds serve` without --ray on "
            "each machine, with the same SDS_DATABASE."
        )
    snapshot = choose(locate(settings.app))
    Database(database).close()
    if settings.max_spoken_calls is None:  # a replica has one processor
        settings = replace(settings, max_spoken_calls=CALLS_A_PROCESSOR)
    return Plan(settings, snapshot, database)


@dataclass(frozen=True)
class _Others:
    replicas: Annotated[int, msgspec.Meta(ge=1)] = 1
    twilio: bool = False


def plan_from(arguments: Mapping[str, Any]) -> tuple[Plan, int]:
    """With the number of replicas. Secrets come from the environment, as for `sds serve`."""
    if unknown := sorted(set(arguments) - set(_ARGUMENTS)):
        raise SdsError(f"There is no argument '{unknown[0]}'. There are {', '.join(_ARGUMENTS)}.")
    try:
        others = msgspec.convert(arguments, _Others, strict=False)
        token, twilio_token = tokens_from_environment(others.twilio)
        tokens = {"token": token, "twilio_token": twilio_token}
        settings = msgspec.convert({**arguments, **tokens}, Settings, strict=False)
    except msgspec.ValidationError as error:
        raise SdsError(f"An argument is wrong: {error}.") from error
    return plan_for(settings, _approved), others.replicas
