"""A real Ray cluster of two nodes, which keeps to loopback."""

import json
import os
import re
import secrets
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from huggingface_hub.constants import HF_HOME

from sds.support import paths
from tests.postgres import free_port

PROGRAMS = Path(sys.executable).parent
PATIENCE = 180  # seconds; only a test that fails waits this long

# docs/guides/scaling.md explains these.
OFFLINE = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "nowhere",
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
}
QUICK = {
    "RAY_worker_niceness": "0",
    "RAY_enable_worker_prestart": "0",
    "RAY_prestart_worker_first_driver": "0",
}


class Cluster:
    def __init__(self, folder):
        self.folder, self.second_proxy = folder, free_port()
        # Without this file in its home, the head asks three clouds which of them it is in.
        (folder / "ray_bootstrap_config.yaml").write_text("{}", encoding="utf-8")
        self._variables = {
            **OFFLINE,
            **QUICK,
            "HOME": str(folder),
            "RAY_AUTH_TOKEN": secrets.token_hex(),
            "RAY_TMPDIR": str(folder),
            "RAY_SERVE_WORKER_PROXY_HTTP_PORT": str(self.second_proxy),
            "SDS_CACHE": str(paths.cache()),
            "HF_HOME": HF_HOME,
            "HF_HUB_OFFLINE": "1",
        }

    @contextmanager
    def running(self):
        program = sys.executable, Path(__file__).with_name("two_nodes.py")
        own = {"SDS_HOME": str(self.folder), "SDS_DATABASE": ""}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with self.popen(*program, variables=own, cwd=self.folder, **pipes) as nodes:
            started = json.loads(nodes.stdout.readline())
            self.address, self._raylets = started["address"], started["raylets"]
            yield self

    def popen(self, *command, variables=None, **options):
        """On Linux, `addresses` will hold each one that it and its children use."""
        if strace := shutil.which("strace"):
            record = f"--output={self.folder / 'sockets'}", "--output-append-mode"
            calls = "--trace=bind,connect", "--signal=none", "--decode-pids=comm", "--seccomp-bpf"
            command = strace, "--daemonize", "--follow-forks", "-qq", *calls, *record, *command
        environment = os.environ | self._variables | (variables or {})
        return subprocess.Popen(list(map(str, command)), env=environment, text=True, **options)

    def run(self, *command, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with self.popen(*command, **pipes, **options) as process:
            try:
                output = process.communicate(timeout=PATIENCE)
            finally:
                process.kill()
        return subprocess.CompletedProcess(command, process.returncode, *output)

    def addresses(self):
        """Triples of a program, "bind" or "connect", and an IP address."""
        record = (self.folder / "sockets").read_text(encoding="utf-8")
        return set(
            re.findall(r'<(.*)> (bind|connect)\(\d+, {sa_family=AF_INET[^"]*"([^"]+)"', record)
        )

    def replicas(self, node):
        """Their process ids."""
        processes = _descendants(self._raylets[node])
        return [pid for pid, title in processes.items() if title.startswith("ray::ServeReplica")]


def _descendants(ancestor):
    """Their command lines, by process id."""
    table = subprocess.check_output(["ps", "-A", "-ww", "-o", "pid=,ppid=,args="], text=True)
    rows = [line.split(maxsplit=2) for line in table.splitlines()]
    found, parents = {}, {ancestor}
    while parents:
        children = {int(pid): title for pid, parent, title in rows if int(parent) in parents}
        found, parents = found | children, set(children)
    return found
