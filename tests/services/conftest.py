import pytest

from sds.authoring.loader import load_application
from sds.services.live import LiveAttempt


@pytest.fixture
def invoke(tmp_path):
    def invoke(settings, body="", **arguments):
        service = f'<service name="it" {settings}>{body}</service>'
        (tmp_path / "app.xml").write_text(f'<application name="a">{service}</application>')
        return LiveAttempt(load_application(tmp_path).services["it"], arguments, "key-1").result()

    return invoke
