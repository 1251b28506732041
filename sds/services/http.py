"""HTTP services that take and give JSON."""

import asyncio
import re
import threading
import zlib
from contextlib import aclosing, suppress
from functools import cache
from http.cookiejar import DefaultCookiePolicy
from typing import Any
from urllib.parse import quote

import httpx
import msgspec

from sds.authoring.model.services import Service
from sds.services.backend import LARGEST_REPLY, Arguments, NotDone, fill
from sds.services.results import parse_json

_NEVER_SENT = (
    httpx.ConnectError,
    httpx.ConnectTimeout,
    httpx.LocalProtocolError,
    httpx.PoolTimeout,
    httpx.UnsupportedProtocol,
)
_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32
_TO_CONNECT = 0.9  # of the timeout, so that a write that never left is known not to have
_starting = threading.Lock()


def call(service: Service, arguments: Arguments, key: str) -> Any:
    with _starting:
        client, loop = _client()
    try:
        request = _request(client, service, arguments, key)
    except (httpx.InvalidURL, TypeError, ValueError) as error:
        raise NotDone(str(error)) from error
    exchange = _exchange(client, request, service.timeout)
    response, content = asyncio.run_coroutine_threadsafe(exchange, loop).result()

    if response.status_code == 404 and not service.writes:
        return None
    if not response.is_success:
        # A server that fails or redirects may already have acted; one that refuses has not.
        failure = NotDone if response.is_client_error else RuntimeError
        raise failure(f"HTTP status {response.status_code}")
    if service.writes:
        return _acknowledgement(response, content)
    return parse_json(content) if content else None


def _request(
    client: httpx.AsyncClient, service: Service, arguments: Arguments, key: str
) -> httpx.Request:
    method = service.settings.get("method", "get")
    taken = {name: arguments[name] for name in service.takes}
    url = httpx.URL(fill(service.settings["url"], arguments, _one_segment))
    headers = httpx.Headers({name: fill(text, arguments) for name, text in service.headers.items()})
    headers["Accept-Encoding"] = "gzip"
    if service.writes:
        headers["Idempotency-Key"] = key
    to_connect = service.timeout * _TO_CONNECT
    return client.build_request(
        method.upper(),
        url.copy_merge_params(taken) if taken and method == "get" else url,
        json=None if method == "get" else msgspec.to_builtins(taken),  # audio goes in base64
        headers=headers,
        timeout=httpx.Timeout(None, connect=to_connect, pool=to_connect),
    )


def _one_segment(value: str) -> str:
    if value in (".", ".."):
        raise NotDone(f"'{value}' cannot be part of a URL")
    return quote(value, safe="")


async def _exchange(
    client: httpx.AsyncClient, request: httpx.Request, seconds: float
) -> tuple[httpx.Response, bytes]:
    """httpx's own timeouts start again at every byte, so only cancelling gives a real deadline."""
    try:
        async with (
            asyncio.timeout(seconds),
            aclosing(await client.send(request, stream=True)) as response,
        ):
            return response, await _content(response) if response.is_success else b""
    except _NEVER_SENT as error:
        raise NotDone(str(error) or "no connection was made in time") from error


async def _content(response: httpx.Response) -> bytes:
    """It is inflated here, since httpx would inflate each piece to whatever size it came to."""
    is_packed = re.search("gzip|deflate", response.headers.get("content-encoding", ""), re.I)
    inflater, content = zlib.decompressobj(_GZIP_OR_ZLIB), bytearray()
    async for piece in response.aiter_raw():
        content += inflater.decompress(piece, LARGEST_REPLY + 1) if is_packed else piece
        if max(len(content), response.num_bytes_downloaded) > LARGEST_REPLY:
            raise ValueError(f"the reply has more than {LARGEST_REPLY:,} bytes")
    return bytes(content)


def _acknowledgement(response: httpx.Response, content: bytes) -> Any:
    """A page for a person, such as a gateway's login form, says nothing about the write."""
    kind = response.headers.get("content-type", "").lower()
    if text := content.removeprefix(b"\xef\xbb\xbf").strip():
        with suppress(ValueError):
            if isinstance(data := parse_json(content), dict | list) or "json" in kind:
                return data
        is_markup = text.startswith(b"<") and "xml" not in kind
        if "html" in kind or is_markup or re.search(rb"<(!doctype\s+)?html\b", text, re.I):
            raise ValueError(f"HTTP status {response.status_code} came with a web page")
        if "json" in kind or text.startswith((b"{", b"[")):
            raise ValueError(f"HTTP status {response.status_code} came with broken JSON")
    return {"status": response.status_code}


@cache
def _client() -> tuple[httpx.AsyncClient, asyncio.AbstractEventLoop]:
    """One loop serves every call, so that connections are kept between them."""
    client, loop = httpx.AsyncClient(), asyncio.new_event_loop()
    # One caller's cookies must not go out with the next caller's request.
    client.cookies.jar.set_policy(DefaultCookiePolicy(allowed_domains=[]))
    threading.Thread(target=loop.run_forever, name="http services", daemon=True).start()
    return client, loop
