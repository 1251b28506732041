import numpy as np
import pytest
import soundfile

from tests.server.servers import write_shop

BODY = """
  <include file="../common/more.xml"/>
  <type name="colour" file="colours.csv"/>
  <call-type name="Request(Grooming)" from="pets" route="agent"/>
  <service name="stock" python="stock.py:count"/>
  <service name="pets" database="sqlite:///pets.db" setup="pets.sql">select * from pet</service>
  <language-model held-out="held-out.txt"><pages folder="site"/></language-model>
  <atn name="main"><state name="only"><say>Ordered.</say><return/></state></atn>
"""
PETS = """<library name="pets"><call-type name="Request(Grooming)">
  <example>my dog needs a trim</example></call-type></library>"""


@pytest.fixture
def files(tmp_path, home):
    """An application with a file of every kind, and a test. The first is its XML."""
    shop, recording = tmp_path / "shop", tmp_path / "sounds" / "hello.wav"
    texts = {
        shop / "../common/more.xml": (
            f'<dialogs><prompt name="greeting" audio="{recording}">Hello.</prompt></dialogs>'
        ),
        shop / "colours.csv": "value\nred\n",
        shop / "stock.py": "def count():\n    return {'left': 1}\n",
        shop / "pets.sql": "create table pet (name);",
        shop / "site/deep/about.md": "We sell paint.",
        shop / "held-out.txt": "I want some paint",
        home / "library/pets.xml": PETS,
    }
    for folder in (shop / "tests", recording.parent, *(path.parent for path in texts)):
        folder.mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        path.write_text(text, encoding="utf-8")
    soundfile.write(recording, np.full(1600, 0.25), 16_000)
    (shop / "tests/greeting.txt").write_text("system: Hello.\n", encoding="utf-8")
    write_shop(shop, attributes="", body=BODY)
    return {path.name: path for path in (shop / "app.xml", recording, *texts)}
