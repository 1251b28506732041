"""What is refused before any cluster is joined. These need no Ray, so `make test` runs them."""

import pickle
import socket

import pytest

from sds import SdsError
from sds.server.cluster.plan import plan_for, plan_from
from sds.server.settings import Settings
from tests.cli.in_process import sds
from tests.server.servers import TOKEN, write_shop


def test_sqlite_is_refused(home):
    result = sds("serve", "--ray", "auto")
    assert result.returncode == 1 and "must be in PostgreSQL" in result.stderr
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("options", "status", "complaint"),
    [
        (["--replicas", "2"], 2, "needs --ray"),
        (["--ray", "auto", "--audiosocket-port", "0"], 1, "AudioSocket cannot pass"),
        (["--ray", "auto", "--host", "0.0.0.0"], 1, "SDS_TOKEN"),
        (["--ray", "local"], 1, "the head's address"),
    ],
)
def test_what_cannot_work_is_refused(postgres, options, status, complaint):
    result = sds("serve", *options)
    assert result.returncode == status and complaint in result.stderr


def test_an_address_where_nothing_answers(postgres):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        result = sds("serve", "--ray", f"127.0.0.1:{deaf.getsockname()[1]}")
    assert result.returncode == 1 and result.stderr.startswith("Nothing answers at")


def test_a_deployments_arguments_may_be_text_and_its_secrets_are_not_shown(postgres, monkeypatch):
    monkeypatch.setenv("SDS_TOKEN", TOKEN)
    plan, replicas = plan_from({"app": "bank", "replicas": "3", "grace": "20"})
    assert (replicas, plan.settings.grace, plan.settings.spoken_capacity) == (3, 20, 4)
    assert (plan.settings.token, plan.database) == (TOKEN, postgres)
    assert TOKEN not in repr(plan) and postgres not in repr(plan)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"token": TOKEN}, "no argument 'token'"),
        ({"grace": "soon"}, "grace"),
        ({"replicas": 0}, "replicas"),
        ({"twilio": True}, "TWILIO_AUTH_TOKEN"),
    ],
)
def test_a_deployments_wrong_arguments(arguments, complaint, monkeypatch):
    monkeypatch.delenv("TWILIO_AUTH_TOKEN", raising=False)
    with pytest.raises(SdsError, match=complaint):
        plan_from(arguments)


def test_replicas_are_sent_the_published_version_and_not_the_draft(postgres, tmp_path, caplog):
    settings = Settings(app=write_shop(tmp_path, "One."))
    first = plan_for(settings)
    write_shop(tmp_path, "Two.")
    assert plan_for(settings) == first and "NOT PUBLISHED" in caplog.text
    sent = pickle.loads(pickle.dumps(first)).snapshot.load(tmp_path / "elsewhere")
    assert sent.application.prompts["greeting"].written == "One."


def test_rays_own_command_deploys_only_files_that_pass_their_tests(postgres, tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "greeting.txt").write_text("system: One.", encoding="utf-8")
    plan, _ = plan_from({"app": write_shop(tmp_path, "One.")})
    assert plan.snapshot.changes_on_disk() == []
    with pytest.raises(SdsError, match="this test fails"):
        plan_from({"app": write_shop(tmp_path, "Two.")})
