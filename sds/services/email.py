"""E-mail services."""

import io
import smtplib
import socket
import ssl
import time
from contextlib import closing, suppress
from email.message import EmailMessage
from email.utils import formatdate
from textwrap import dedent
from typing import Any
from urllib.parse import unquote, urlsplit

from sds.authoring.model.services import Service
from sds.events import Message
from sds.services.backend import LARGEST_REPLY, Arguments, NotDone, fill

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_REFUSALS = (
    smtplib.SMTPHeloError,
    smtplib.SMTPNotSupportedError,
    smtplib.SMTPRecipientsRefused,
    smtplib.SMTPSenderRefused,
)


def call(service: Service, arguments: Arguments, key: str) -> Any:
    try:
        message = _message(service, arguments, key)
        server = _connect(fill(service.settings["smtp"], {}), service.timeout)
    except (OSError, ValueError) as error:
        raise NotDone(str(error)) from error
    with closing(server):
        try:
            server.send_message(message)
        except _REFUSALS as error:
            raise NotDone(str(error)) from error
        except smtplib.SMTPDataError as error:
            failure = NotDone if 400 <= error.smtp_code < 600 else RuntimeError  # or it is garbled
            raise failure(str(error)) from error
        with suppress(OSError):  # the message is sent, however the server takes its leave
            server.putcmd("quit")
    return {"sent": True}


def _message(service: Service, arguments: Arguments, key: str) -> EmailMessage:
    message = EmailMessage()
    sounds = {name: v["audio"] if isinstance(v, Message) else v for name, v in arguments.items()}
    files = {name: wav for name, wav in sounds.items() if isinstance(wav, bytes)}
    arguments = {n: f"{n}.wav" if isinstance(v, bytes) else v for n, v in arguments.items()}
    message["From"] = fill(service.settings["from"], arguments, _one_address)
    message["To"] = fill(service.settings["to"], arguments, _one_address)
    subject = fill(service.settings.get("subject", service.name), arguments)
    message["Subject"] = " ".join(subject.split())
    message["Date"] = formatdate(localtime=True)
    message["Message-ID"] = f"<{key}@sds.invalid>"
    message.set_content(fill(dedent(service.body).strip(), arguments))
    for name, wav in files.items():
        message.add_attachment(wav, "audio", "wav", filename=f"{name}.wav")
    return message


def _one_address(value: str) -> str:
    if not value or any(character.isspace() or character in ',;:<>"()' for character in value):
        raise NotDone("a value meant for an address is not one address")
    return value


def _connect(address: str, timeout: float) -> smtplib.SMTP:
    url = urlsplit(address if "://" in address else f"smtp://{address}")
    host, tls = url.hostname or "localhost", ssl.create_default_context()
    server: smtplib.SMTP
    if url.scheme == "smtps":
        server = _TlsServer(host, url.port or 465, timeout=timeout, context=tls)
    else:
        server = _Server(host, url.port or 587, timeout=timeout)
        if host not in _THIS_MACHINE:
            server.starttls(context=tls)
    if url.username:
        server.login(unquote(url.username), unquote(url.password or ""))
    return server


class _Server(smtplib.SMTP):
    """Its timeout is for the whole exchange. smtplib's own starts again at every byte."""

    def __init__(self, host: str, port: int, timeout: float, **options: Any) -> None:
        self._deadline = time.monotonic() + timeout
        super().__init__(host, port, timeout=timeout, **options)

    def getreply(self) -> tuple[int, bytes]:
        if self.sock and not self.file:
            self.file = io.BufferedReader(_Replies(self.sock, self._deadline))
        return super().getreply()


class _TlsServer(_Server, smtplib.SMTP_SSL):
    pass


class _Replies(io.RawIOBase):
    def __init__(self, connection: socket.socket, deadline: float) -> None:
        self._connection, self._deadline, self._size = connection, deadline, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self._size > LARGEST_REPLY:
            raise OSError(f"the reply has more than {LARGEST_REPLY:,} bytes")
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError("timed out")
        self._connection.settimeout(left)
        self._size += (size := self._connection.recv_into(buffer))
        return size
