"""The server on two nodes of Ray, with its log in PostgreSQL."""

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets import ConnectionClosed, InvalidStatus

from sds.speech.caller import speak_as_caller
from sds.speech.engines import load_voice
from sds.store.log import CallLog
from tests.cli.test_talk import SDS, sds
from tests.cluster.nodes import PATIENCE, PROGRAMS
from tests.learning.teaching import PURSE
from tests.postgres import free_port
from tests.server.phones import Twilio
from tests.server.servers import CARD, ORDER, PUBLIC_URL, TOKEN, TWILIO_TOKEN, Running, wait_for

pytestmark = pytest.mark.cluster

SECRETS = {"SDS_TOKEN": TOKEN, "TWILIO_AUTH_TOKEN": TWILIO_TOKEN}


class Proxy(Running):
    """One node's door to all the replicas."""

    def __init__(self, url, token=TOKEN):
        self.url = url
        self.authorised = {"authorization": f"Bearer {token}"} if token else {}
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False)

    def replicas(self):
        families = text_string_to_metric_families(self.get("/metrics").text)
        return {sample.labels["replica"] for family in families for sample in family.samples}

    def calls_on_each_replica(self):
        """Calls over HTTP, at least two on each."""
        calls, wanted = [], sorted(self.replicas())
        while any([tag(call) for call in calls].count(each) < 2 for each in wanted):
            calls.append(self.start_call())
            assert len(calls) < 100
        return calls


def tag(call):
    from sds.server.cluster.relay import TAG_LENGTH  # which needs Ray

    return call[-TAG_LENGTH:]


def typed(socket, **said):
    if said:
        socket.send(json.dumps(said))
    return json.loads(socket.recv(PATIENCE))


@contextmanager
def serving(cluster, shop, database, *options):
    command = "serve", shop, "--ray", cluster.address, "--replicas", 2, "--port", 0, "--json"
    variables = SECRETS | {"SDS_DATABASE": database}
    pipes = {"stdout": subprocess.PIPE}
    with cluster.popen(*SDS, *command, *options, variables=variables, **pipes) as process:
        try:
            yield process, Proxy(json.loads(process.stdout.readline())["url"])
        finally:
            for hurry in (signal.SIGTERM, signal.SIGINT):
                process.send_signal(hurry)
            assert process.wait(PATIENCE) == 0


class TestOneDeployment:
    """Starting one is slow, so these share it, and the last stops it."""

    @pytest.fixture(scope="class")
    @classmethod
    def deployed(cls, _cluster, shop, postgres_server):
        options = "--twilio", "--public-url", PUBLIC_URL, "--max-spoken-calls", 1
        with postgres_server.database() as url, serving(_cluster, shop, url, *options) as running:
            yield url, *running

    @pytest.fixture
    def server(self, deployed, cluster, home, monkeypatch):
        monkeypatch.setenv("SDS_DATABASE", deployed[0])
        return deployed[2]

    def test_the_guards_hold(self, server):
        call = server.start_call()
        foreign = server.authorised | {"origin": "https://elsewhere.example"}
        for path in ("/metrics", "/openapi.json", f"/api/calls/{call}"):
            assert server.http.get(path).status_code == 401
            assert server.http.get(path, headers=foreign).status_code == 403
        for headers in ({}, foreign):
            with pytest.raises(InvalidStatus, match="403"), server.socket("/ws/text", headers):
                pass
        assert server.http.post("/twilio/voice").status_code == 403
        assert server.http.get(f"/?token={TOKEN}").status_code == 303
        assert server.post(f"/api/calls/{call}/turns", content=b" " * 70_000).status_code == 413
        with server.socket("/ws/text") as socket:
            typed(socket)
            assert "longer than" in typed(socket, text="a" * 70_000)["detail"]
        assert server.http.get("/readyz").status_code == 200
        server.http.delete(f"/api/calls/{call}", headers=server.authorised)

    def test_a_text_call_is_reached_through_either_node(self, server, cluster):
        other = Proxy(f"http://127.0.0.1:{cluster.second_proxy}")
        assert len(cluster.replicas(0)) == len(cluster.replicas(1)) == 1
        for number, call in enumerate(server.calls_on_each_replica()):
            assert server.say(call, ORDER).json()["reply"].endswith("Item?")
            assert other.say(call, keys="ten").status_code == 422
            last = other.say(call, keys=f"{number:05}").json()
            assert last["transfer"]["variables"] == {"item": f"{number:05}"}
            assert server.say(call, "hello").status_code == 404
        assert server.say("0" * 32, "hello").status_code == 404

    def test_a_telephone_call(self, server):
        order = speak_as_caller(load_voice("piper"), ORDER)
        with Twilio(server) as phone:
            phone.wait_for_quiet()
            phone.say(order)
            call, log = phone.path.rpartition("/")[2], CallLog()
            wait_for(lambda: log.find(call).turns[-1].say.endswith("Item?"))
            phone.press("04417")
            assert "x-sds-var-item=04417" in phone.next_step().findtext("Dial/Sip")

    def test_spoken_calls_fill_both_nodes_and_the_next_is_sent_on(self, server):
        wait_for(lambda: not server.metric("sds_open_calls", kind="spoken"))
        with Twilio(server) as first:
            first.wait_for_sound()
            with Twilio(server) as second:
                second.wait_for_sound()
                with server.socket("/ws/audio") as third:
                    assert typed(third)["transfer"]["route"] == "agent"

    def test_a_model_learned_elsewhere_reaches_new_calls(self, server, shop):
        for number in range(4):
            call = server.post("/api/calls", json={"caller": f"+1202555010{number}"}).json()["call"]
            assert server.say(call, PURSE).json()["reply"] == "Are you calling about a lost card?"
            server.say(call, "yes")
        assert sds("learn", shop).returncode == 0
        for call in server.calls_on_each_replica():
            assert server.say(call, PURSE).json()["route"] == "card-desk"
        assert sds("learn", shop, "--rollback").returncode == 0
        for call in server.calls_on_each_replica():
            assert server.say(call, PURSE).json()["route"] is None
            server.say(call, "yes")

    def test_a_replica_is_killed_in_mid_call(self, server, cluster):
        before, answered = server.replicas(), {}

        def note(turn):
            answered.setdefault(turn["call"], {})[turn["number"]] = turn["say"]
            return turn["call"]

        with ExitStack() as stack:
            # More than Ray would allow two replicas by default.
            opened = (stack.enter_context(server.socket("/ws/text")) for _ in range(14))
            sockets = {note(typed(socket)): socket for socket in opened}
            calls = server.calls_on_each_replica()
            for socket in sockets.values():
                note(typed(socket, text=ORDER))
            for call in calls:
                note(server.say(call, ORDER).json())

            os.kill(cluster.replicas(1)[0], signal.SIGKILL)

            lost, finished = set(), set()
            for call, socket in sockets.items():
                try:
                    finished.add(note(typed(socket, keys="04417")))
                except ConnectionClosed:
                    lost.add(call)
            for call in calls:
                if (answer := server.say(call, keys="04417")).status_code == 404:
                    lost.add(call)
                else:
                    finished.add(note(answer.json()))

        (dead,), (living,) = set(map(tag, lost)), set(map(tag, finished))
        assert {dead, living} == before and lost & set(sockets) and finished & set(sockets)
        log = CallLog()
        for call, said in answered.items():
            logged = log.find(call)
            assert said.items() <= {turn.number: turn.say for turn in logged.turns}.items()
            assert (len(logged.turns), logged.route) == (
                (2, None) if call in lost else (3, "orders")
            )
        assert server.say(server.start_call(), keys="0").json()["route"] == "agent"
        wait_for(lambda: len(server.replicas() - {dead}) == 2)

    def test_it_does_not_replace_what_is_running(self, server, cluster, shop):
        result = cluster.run(*SDS, "serve", shop, "--ray", cluster.address, "--port", 0)
        assert result.returncode == 1 and "already running sds" in result.stderr
        assert server.http.get("/readyz").status_code == 200

    def test_rays_logs_hold_no_secret(self, server, cluster, postgres_server):
        for call in server.calls_on_each_replica():
            assert CARD not in server.say(call, f"my card is {CARD}").json()["heard"]
            server.http.delete(f"/api/calls/{call}", headers=server.authorised)
        files = [path for path in cluster.folder.glob("ray/session_2*/logs/**/*") if path.is_file()]
        for secret in (CARD, postgres_server.password, *SECRETS.values()):
            assert files and [path for path in files if secret.encode() in path.read_bytes()] == []

    def test_sigterm_lets_calls_finish(self, server, deployed):
        calls, process = server.calls_on_each_replica(), deployed[1]
        with server.socket("/ws/text") as socket:
            calls.append(typed(socket)["call"])
            process.terminate()
            wait_for(lambda: all(server.http.get("/readyz").status_code == 503 for _ in range(10)))
            assert server.post("/api/calls").status_code == 503
            for call in calls[:-1]:
                assert server.say(call, keys="0").json()["route"] == "agent"
            assert typed(socket, keys="0")["route"] == "agent"
        assert process.wait(PATIENCE) == 0
        assert {CallLog().find(call).route for call in calls} == {"agent"}


def test_a_replica_that_cannot_start_says_why(cluster, shop, postgres):
    options = "--ray", cluster.address, "--replicas", 1, "--port", 0, "--voice", "nobody"
    result = cluster.run(*SDS, "serve", shop, *options)
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert "A replica could not start" in result.stderr and "nobody" in result.stderr


def test_rays_own_command_deploys_it_and_a_new_version_lets_calls_finish(
    cluster, shop, postgres, tmp_path
):
    def deploy(grace):
        arguments = {"app": shop, "text_only": True, "grace": grace}
        application = {"import_path": "sds.server.cluster.replica:build", "args": arguments}
        config = {
            "proxy_location": "HeadOnly",
            "http_options": {"host": "127.0.0.1", "port": port},
            "applications": [
                application | {"runtime_env": {"env_vars": {"SDS_DATABASE": postgres}}}
            ],
        }
        (file := tmp_path / "serve.yaml").write_text(json.dumps(config), encoding="utf-8")
        options = "--address", cluster.address, "--non-blocking"
        result = cluster.run(PROGRAMS / "serve", "run", file, *options)
        assert result.returncode == 0, result.stderr

    server = Proxy(f"http://127.0.0.1:{(port := free_port())}", token=None)
    try:
        deploy(grace=100)
        wait_for(lambda: server.get("/readyz").status_code == 200)
        for headers in ({"host": "elsewhere.example"}, {"x-forwarded-for": "127.0.0.1"}):
            assert server.http.post("/api/calls", headers=headers).status_code == 403
        calls = [server.start_call()]

        def is_replaced():
            """The old replica always has a fresh call, since it hangs up on one left idle."""
            calls.append(server.start_call())
            if not (is_new := tag(calls[-1]) != tag(calls[0])):
                server.http.delete(f"/api/calls/{calls.pop(0)}")
            return is_new

        with ThreadPoolExecutor() as background:
            deploying = background.submit(deploy, grace=101)
            wait_for(is_replaced)
            assert server.say(calls[0], keys="0").json()["route"] == "agent"
            deploying.result()
        server.http.delete(f"/api/calls/{calls[-1]}")
    finally:
        program = f"import ray.serve; ray.init('{cluster.address}'); ray.serve.shutdown()"
        cluster.run(sys.executable, "-c", program)
