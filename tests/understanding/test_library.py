"""What every file of the call-type library promises to the authors who take from it."""

from collections import defaultdict

import pytest
from lxml import etree

from sds.authoring.loader import load_application
from sds.events import NOT_UNDERSTOOD
from sds.support import paths
from sds.understanding.classifying.wording import normalise

LIBRARY = {
    path.stem: etree.parse(path).findall("call-type")
    for path in sorted(paths.bundled("library").glob("*.xml"))
}
DOMAINS = [name for name in LIBRARY if name != "generic"]


def phrases(call_type):
    """Its examples as the classifier sees them, so that a pause or a number makes none new."""
    return {normalise(example.text) for example in call_type.findall("example")}


def load(folder, declarations):
    file = folder / "app.xml"
    file.write_text(f'<application name="test">{declarations}</application>', encoding="utf-8")
    return load_application(file)


@pytest.mark.parametrize("name", LIBRARY)
def test_each_call_type_has_a_topic_and_thirty_distinct_examples(name):
    for call_type in LIBRARY[name]:
        assert call_type.get("topic"), call_type.get("name")
        assert len(phrases(call_type)) >= 30, call_type.get("name")
        assert bool(call_type.get("vague")) == bool(call_type.get("clarify")), call_type.get("name")


@pytest.mark.parametrize("domain", DOMAINS)
def test_a_domain_shares_no_example_within_itself_or_with_billing_or_generic(domain):
    owners = defaultdict(list)
    for name in {domain, "billing", "generic"}:
        for call_type in LIBRARY[name]:
            # Out-of-scope talk yields to whichever call-type claims it.
            if call_type.get("name") != NOT_UNDERSTOOD:
                for phrase in phrases(call_type):
                    owners[phrase].append(call_type.get("name"))
    assert {phrase: names for phrase, names in owners.items() if len(names) > 1} == {}


@pytest.mark.parametrize("domain", DOMAINS)
def test_an_application_can_take_a_whole_domain_and_copy_its_attributes(domain, tmp_path):
    declarations = ""
    for call_type in LIBRARY[domain]:
        copied = "".join(etree.tostring(a, encoding=str) for a in call_type.findall("attribute"))
        declarations += (
            f'<call-type name="{call_type.get("name")}" from="{domain}">{copied}</call-type>'
        )
    application = load(tmp_path, declarations)
    for call_type in LIBRARY[domain]:
        taken = application.call_types[call_type.get("name")]
        assert taken.topic == call_type.get("topic")
        assert len(taken.examples) == len(call_type.findall("example"))
        assert len(taken.attributes) == len(call_type.findall("attribute"))


def test_an_attribute_name_means_one_type_throughout():
    meanings = {}
    for call_types in LIBRARY.values():
        for attribute in (each for parent in call_types for each in parent.findall("attribute")):
            meaning = {key: value for key, value in attribute.items() if key != "optional"}
            assert meanings.setdefault(attribute.get("name"), meaning) == meaning


def test_every_application_has_the_rule_for_a_person_and_much_out_of_scope_talk(tmp_path):
    call_types = load(tmp_path, '<call-type name="Ask(Bill)" from="billing"/>').call_types
    (rule,) = call_types["Request(Agent)"].rules
    assert rule.matches("oh four four, operator")
    assert rule.matches("a representative would be nice")
    assert len(set(map(normalise, call_types[NOT_UNDERSTOOD].examples))) >= 700
