import shutil
import tempfile
from ipaddress import ip_address
from pathlib import Path

import pytest

from sds.authoring.loader import load_application
from sds.server.settings import Settings
from sds.server.switchboard import Switchboard
from tests.cluster.nodes import Cluster
from tests.server.servers import write_shop


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    """An application, with all that it needs downloaded, since the cluster is offline."""
    folder = write_shop(tmp_path_factory.mktemp("shop"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDS_DATABASE", str(tmp_path_factory.mktemp("log") / "calls.db"))
        Switchboard(Settings(), load_application(folder)).log.close()
    return folder


@pytest.fixture(scope="session")
def _cluster():
    # Not tmp_path, which is too long for the names of Ray's sockets.
    with tempfile.TemporaryDirectory(dir="/tmp") as folder, Cluster(Path(folder)).running() as it:
        yield it


@pytest.fixture
def cluster(_cluster):
    """Every test also checks that Ray has neither listened nor called beyond loopback."""
    yield _cluster
    if shutil.which("strace"):
        assert (used := _cluster.addresses())
        assert [each for each in used if not _is_loopback(each[-1])] == []


def _is_loopback(address):
    return ip_address(address.removeprefix("::ffff:")).is_loopback
