"""A real PostgreSQL for tests: made in a scratch folder, on loopback, and stopped at the end."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest


class Postgres:
    def __init__(self, folder, programs):
        self._folder, self._programs = folder, programs
        self.port, self.password = free_port(), secrets.token_hex()
        self._as_user = {}
        (folder / "password").write_text(self.password, encoding="utf-8")
        if os.name == "posix" and os.geteuid() == 0:  # PostgreSQL will not run as root
            self._as_user = {"user": "nobody"}
            for path in (folder, folder / "password"):
                shutil.chown(path, "nobody")
        access = "--username=sds", "--pwfile=password", "--auth=scram-sha-256"
        self._run("initdb", *access, "--encoding=UTF8", "--no-locale", "--no-sync")
        with (folder / "data" / "postgresql.conf").open("a", encoding="utf-8") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\n")
            settings.write("unix_socket_directories = ''\nfsync = off\n")

    def control(self, action):
        self._run("pg_ctl", action, "--wait", "--mode=fast", "--log=log")

    def url(self, database):
        return f"postgresql://sds:{self.password}@127.0.0.1:{self.port}/{database}"

    @contextmanager
    def database(self, options=""):
        """The URL of one that is new and empty."""
        name = f"test_{secrets.token_hex(4)}"
        self._execute(f"create database {name} {options}")
        try:
            yield self.url(name)
        finally:
            self._execute(f"drop database {name} with (force)")

    def _execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments, "--pgdata=data"]
        options = {"cwd": self._folder, "stdout": subprocess.DEVNULL, **self._as_user}
        subprocess.run(command, check=True, **options)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running_postgres():
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))  # which are not on PATH
    if not (initdb := shutil.which("initdb") or next(reversed(debians), None)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs PostgreSQL's initdb")
    # Not tmp_path, which only this user can enter.
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(folder), Path(initdb).resolve().parent)
        server.control("start")
        try:
            yield server
        finally:
            server.control("stop")


@pytest.fixture(scope="session")
def postgres_server():
    with running_postgres() as server:
        yield server


@pytest.fixture
def postgres(postgres_server, home, monkeypatch):
    """Puts this test's call log in a database of its own, and gives the URL."""
    with postgres_server.database() as url:
        monkeypatch.setenv("SDS_DATABASE", url)
        yield url
