"""Join a Ray cluster that somebody has started. Serving and replay both begin here."""

import logging
import os
import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from sds.errors import SdsError

_PATIENCE = 10  # seconds; Ray itself would go on trying for many minutes


def shared_database() -> str | None:
    """SDS_DATABASE, unless that is a file, which other machines cannot share."""
    location = os.environ.get("SDS_DATABASE", "")
    return location if "://" in location else None


@contextmanager
def joined(address: str) -> Iterator[int]:
    """Gives the number of processors that the cluster has free."""
    _check(address)
    try:
        import ray
    except ImportError as error:
        raise SdsError("--ray needs sds to be installed with its ray extra.") from error
    try:
        # What workers print would be mixed with --json's output. It is in Ray's own logs.
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except Exception as error:
        raise SdsError(f"Cannot join Ray at {address}: {error}") from error
    try:
        if not (free := int(ray.available_resources().get("CPU", 0))):
            raise SdsError(f"Ray at {address} has no processor free. Add a machine, or wait.")
        yield free
    finally:
        ray.shutdown()


def _check(address: str) -> None:
    """Other forms would have Ray start a cluster of its own, with its own defaults."""
    if address == "auto":
        return
    if not (parts := re.fullmatch(r"\[?([\w.:-]+?)\]?:([0-9]{1,5})", address)):
        raise SdsError("--ray takes the head's address, such as 10.0.0.5:6379, or else auto.")
    try:
        socket.create_connection((parts[1], int(parts[2])), _PATIENCE).close()
    except (OSError, OverflowError, UnicodeError) as error:
        raise SdsError(f"Nothing answers at {address}. Start Ray there first.") from error
