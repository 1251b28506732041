"""All that a server is told. It is plain data, so it can be sent to another process."""

import os
import re
from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network

from sds.errors import SdsError
from sds.support.processors import processors

CALLS_A_PROCESSOR = 4  # spoken

_TOKEN = re.compile(r"[\w.~+/=-]{16,}", re.ASCII)
_MAKE_A_TOKEN = (
    "Set SDS_TOKEN to 16 or more random letters and digits, such as those from "
    '`python -c "import secrets; print(secrets.token_hex())"`.'
)


@dataclass(frozen=True)
class Settings:
    app: str = "bank"
    host: str = "127.0.0.1"
    port: int = 8000
    asr: str | None = None
    voice: str | None = None
    text_only: bool = False
    token: str | None = field(default=None, repr=False)
    public_url: str | None = None  # where a proxy or a tunnel shows the server
    twilio_token: str | None = field(default=None, repr=False)
    audiosocket_port: int | None = None
    audiosocket_peers: tuple[str, ...] = ("127.0.0.1", "::1")
    max_spoken_calls: int | None = None  # by default, as many as the processors can hold
    max_text_calls: int = 1_000
    # In seconds:
    longest_call: float = 3_600
    longest_idle: float = 300  # between the turns of a text call
    grace: float = 300  # for calls to finish when the server is stopped

    def __post_init__(self) -> None:
        self._check_token()
        self._check_telephone()

    @property
    def spoken_capacity(self) -> int:
        if self.text_only:
            return 0
        if self.max_spoken_calls is None:
            return CALLS_A_PROCESSOR * processors()
        return self.max_spoken_calls

    def _check_token(self) -> None:
        if self.token and not _TOKEN.fullmatch(self.token):
            raise SdsError(f"The token is too short or has odd characters. {_MAKE_A_TOKEN}")
        # What comes through a proxy on this machine looks as if it came from this machine.
        exposed_at = self.public_url or (None if is_loopback(self.host) else repr(self.host))
        if exposed_at and not self.token:
            raise SdsError(f"Other machines can reach {exposed_at}. {_MAKE_A_TOKEN}")

    def _check_telephone(self) -> None:
        if self.public_url and not re.fullmatch(
            r"https?://[^/?#@\s]+(/[^?#\s]*)?", self.public_url
        ):
            raise SdsError("--public-url must be an address such as https://voice.example.com.")
        if self.twilio_token and not self.public_url:
            raise SdsError("Twilio signs the address that it calls. Give that with --public-url.")
        if self.twilio_token and self.twilio_token == self.token:
            raise SdsError(f"The server needs a token other than Twilio's. {_MAKE_A_TOKEN}")
        if self.text_only and (self.twilio_token or self.audiosocket_port is not None):
            raise SdsError("Telephone calls need speech. Leave out --text-only.")
        for peer in self.audiosocket_peers:
            try:
                ip_network(peer)
            except ValueError as error:
                message = f"--audiosocket-peer: {error}. Write it as 10.0.0.7 or 10.0.0.0/24."
                raise SdsError(message) from error


def tokens_from_environment(twilio: bool) -> tuple[str | None, str | None]:
    """Ours and Twilio's. They are not options, since other users can read a command line."""
    twilio_token = os.environ.get("TWILIO_AUTH_TOKEN") if twilio else None
    if twilio and not twilio_token:
        raise SdsError("Set TWILIO_AUTH_TOKEN to the auth token of your Twilio account.")
    return os.environ.get("SDS_TOKEN") or None, twilio_token


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False
