import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from sds.authoring.diagnostics import Source
from sds.authoring.loader import load_application
from sds.authoring.markup.nodes import as_xml
from sds.understanding.corpora import Corpus, Parameter, read_corpus
from sds.understanding.corpora.corpus import tidy
from sds.understanding.corpora.labels import match_labels
from sds.understanding.importing import convert
from tests.exports import saved

HERE = Source("data", 1)


def taught(tmp_path, rows, mapping=None):
    corpus = read_corpus(saved(tmp_path, "text,label\n" + rows))
    imported = convert(corpus, mapping)
    nodes = imported.own + imported.generic
    return {node["name"]: [each.words for each in node.each("example")] for node in nodes}, corpus


def loaded(folder, corpus):
    imported = convert(corpus)
    nodes = imported.own + imported.generic + imported.types + imported.spare
    xml = as_xml(nodes[0].make("application", nodes, name="a"))
    return load_application(saved(folder, xml, "app.xml")), imported


@pytest.mark.parametrize(
    ("text", "label", "name"),
    [
        ("aye aye", "affirm", "Yes"),
        ("howdy florist", "Default Welcome Intent", "Hello"),
        ("purple monkeys", "out_of_scope", "Not(Understood)"),
        ("scrap the bouquet", "AMAZON.CancelIntent", "Cancel"),
        ("cancel cancel", "cancel", "Cancel"),
        ("cancel my magazine subscription", "cancel", "cancel"),
        ("it crashed", "error", "Error"),
        ("it vanished", '"lost, stolen card?"', "lost_stolen_card"),
    ],
)
def test_names(tmp_path, text, label, name):
    assert taught(tmp_path, f"{text},{label}")[0] == {name: [text]}


def test_a_table_overrules_the_names(tmp_path):
    examples, _ = taught(tmp_path, "howdy florist,greet\n4417,x", {"greet": "Wave", "X": "oos"})
    assert examples == {"Wave": ["howdy florist"], "Not(Understood)": ["4417"]}


def test_no_two_call_types_share_words_and_each_loss_is_noted(tmp_path):
    rows = "pay up,a\nPay up!,a\npay up,b\nrefund me,b\nhowdy pay,greet<div>a\n???,a\n"
    examples, corpus = taught(tmp_path, rows)
    assert examples == {"a": ["pay up", "howdy pay"], "b": ["refund me"]}
    assert [note.source.line for note in corpus.notes] == [4, 6, 7]


def test_no_label_is_left_without_an_example(tmp_path):
    assert taught(tmp_path, "pay up,a<div>b")[0] == {"a": ["pay up"], "b": ["pay up"]}


def test_slots_of_one_name_are_one_attribute_only_if_they_agree(tmp_path):
    corpus = Corpus(tmp_path)
    for label, kind, prompts in [("a", "date", ()), ("b", "date", ("When?",)), ("c", "time", ())]:
        corpus.add(f"about {label}", label, HERE)
        corpus.parameters[label] = [Parameter("When", HERE, kind, False, bool(prompts), prompts)]
    call_types = loaded(tmp_path, corpus)[0].call_types
    assert [call_types[name].attributes for name in "abc"] == [("when?",), ("when",), ("when-2?",)]


odd = st.one_of(
    st.text("aB1 _-,.{}<>&\"'()?é²\x00\ud800", min_size=1).map(tidy).filter(bool),
    st.sampled_from(["date", "task", "not", "value", "request", "most-misses", "{x}", "]]>"]),
)


@settings(max_examples=40, phases=[Phase.generate])
@given(odd, odd, odd, odd)
def test_any_names_and_words_make_an_application(tmp_path_factory, label, slot, entity, words):
    corpus = Corpus(folder := tmp_path_factory.getbasetemp())
    corpus.add(f"orchids {words}", label, HERE)
    corpus.add_to_list(entity, words)
    corpus.parameters[label] = [Parameter(slot, HERE, entity, True, True, (words,))]
    application, imported = loaded(folder, corpus)
    call_type = application.call_types[imported.names[label]]
    assert call_type.examples[0] == f"orchids {words}"
    assert match_labels(corpus, application) == imported.names
    for name in call_type.attributes:
        assert application.attributes[name].wording.ask.literal == words
