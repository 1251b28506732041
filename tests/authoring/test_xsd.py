from importlib.resources import files

import pytest
from lxml import etree

from sds.attributes.base import create
from sds.authoring.markup.schema import Shape
from sds.authoring.reading.documents import shapes_with, strategies
from sds.authoring.strategies import Strategy
from sds.authoring.xsd import FILE_NAME, TYPE_OPTIONS, installed_schema, xml_schema
from sds.languages.base import language_of
from sds.support import paths, plugins
from tests.authoring.checking import actions

FOLDERS = ("dialogs", "templates", "library")
BUNDLED = sorted(path for name in FOLDERS for path in paths.bundled(name).rglob("*.xml"))
BUNDLED = [path for path in BUNDLED if path.parent.name != "turns"]  # those are training data
BUNDLED += [language_of(code).prompts for code in sorted(plugins.names("languages"))]


def validator(schema):
    return etree.XMLSchema(etree.fromstring(schema.encode()))


def document(body):
    return etree.fromstring(f'<application name="t">{body}</application>')


def test_the_shipped_schema_is_current():
    own = {name: strategies()[name] for name in ("atn", "rules", "tree")}
    shipped = (files("sds.authoring") / FILE_NAME).read_text(encoding="utf-8")
    cure = f"With no plug-in installed, run: sds check --schema > sds/authoring/{FILE_NAME}"
    assert shipped == xml_schema(shapes_with(own), plugins.names("attributes")), cure


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_every_bundled_file_is_valid(path):
    schema = validator(installed_schema())
    assert schema.validate(etree.parse(path)), schema.error_log


@pytest.mark.parametrize(
    "body",
    [
        actions("<sya>Hi</sya>"),
        actions("<push/>"),
        actions('<return as="finished"/>'),
        actions('<say colour="red">Hi</say>'),
        actions("loose words"),
        actions("<arc><ask>OK?</ask></arc>"),
        '<thresholds low="little"/>',
        '<call-type name="A"><rule gives="x"/></call-type>',
    ],
)
def test_mistakes_are_rejected(body):
    schema = validator(installed_schema())
    assert schema.validate(document(actions("<say>Hi</say>")))
    assert not schema.validate(document(body))


def test_a_plug_in_strategy_is_in_with_its_documentation():
    form = Strategy("Fills a form.", {"field": Shape("One blank.", "name")}, lambda node: [])
    schema = xml_schema(shapes_with({"form": form}), ["colour"])
    assert validator(schema).validate(document('<form name="f"><field name="a"/></form>'))
    assert all(words in schema for words in ("Fills a form.", "One blank.", 'value="colour"'))


@pytest.mark.parametrize("option", TYPE_OPTIONS)
def test_every_option_offered_is_one_that_a_type_takes(option):
    kinds = {"when": "date", "year": "date", "unit": "duration", "min": "money", "max": "money"}
    for value in TYPE_OPTIONS[option] or ["4"]:
        assert create(kinds.get(option, "digits"), {option: value})
