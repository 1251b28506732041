import pytest

from sds.authoring.loader import load_application

# Every test's application has these call-types, so that one classifier serves them all.
APPLICATION = """<application name="shop">
  <call-type name="Order" topic="an order" dialog="order">
    <example>I want to place an order</example>
    <example>I'd like to order something</example>
    <rule>order</rule>
  </call-type>
  <service name="stock" python="absent.py:stock" takes="card"/>
  <attribute name="card" type="card-number" confirm="never"/>
{}
</application>
"""


@pytest.fixture
def shop(tmp_path):
    """Loads an application whose dialog `order` is among these lines, which start at line 9."""

    def load(lines):
        (tmp_path / "app.xml").write_text(APPLICATION.format(lines.strip()), "utf-8")
        return load_application(tmp_path)

    return load


@pytest.fixture(scope="session")
def bank():
    return load_application("bank")
