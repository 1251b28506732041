import pytest

from tests.server import servers
from tests.server.studio.drafts import status


@pytest.fixture
def studio(serve, tmp_path):
    """A server for typed calls to the shop, whose files are in `tmp_path`."""
    return serve()


@pytest.fixture
def save(tmp_path):
    """Writes a file as an editor would, and waits until the server has read it."""

    def save(server, name, text):
        def read_anew():
            now = status(server)
            return now if now != before and not now["is_loading"] else None

        before = status(server)
        (tmp_path / "draft").write_text(text, encoding="utf-8")
        (tmp_path / "draft").replace(tmp_path / name)
        return servers.wait_for(read_anew)

    return save


@pytest.fixture
def xml(tmp_path):
    """The application's XML, with one thing put for another."""
    return lambda old, new: (tmp_path / "app.xml").read_text(encoding="utf-8").replace(old, new)
