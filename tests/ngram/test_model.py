import pytest

from sds.authoring.diagnostics import InvalidApplication
from sds.authoring.loader import load_application
from sds.authoring.reading.library import own_library
from sds.errors import SdsError
from sds.ngram.model import fit, load_model
from sds.ngram.sources import read_sources

BAKERY = """<application name="bakery">
  <call-type name="Request(Order)">
    <example>I want a loaf of rye</example>
    <rule>(reserve | book) * baguette</rule>
    <attribute name="cake" type="cake"/>
    <attribute name="day" type="date"/>
  </call-type>
  <call-type name="Request(Account_Balance)" from="billing"/>
  <type name="cake"><value>sachertorte</value></type>
  {}
</application>"""
SITE = '<language-model><pages folder="site"/></language-model>'


@pytest.fixture
def bakery(tmp_path, monkeypatch):
    monkeypatch.setenv("SDS_CACHE", str(tmp_path / "cache"))
    (tmp_path / "site" / "menu").mkdir(parents=True)
    (tmp_path / "site" / "menu" / "index.html").write_text("<p>Try our pumpernickel.</p>")
    (tmp_path / "site" / "logo.png").write_text("not words")

    def load(more=SITE):
        (tmp_path / "app.xml").write_text(BAKERY.format(more))
        return load_application(tmp_path)

    return load


def test_each_source_has_its_own_text(bakery):
    found = {each.name: set(each.all_sentences) for each in read_sources(bakery())}
    assert {("reserve", "baguette"), ("what", "do", "i", "owe")} <= found["application"]
    assert not found["application"] & found["library"]
    assert ("yes",) in found["generic"] - found["application"]
    assert {("sachertorte",), ("tomorrow",)} <= found["values"]
    assert found["pages"] == {("try", "our", "pumpernickel")}


def test_it_is_built_once_and_quietly_and_again_when_a_page_changes(bakery, tmp_path, capfd):
    model = load_model(bakery())
    assert model.score("I want a loaf of rye.") > model.score("I want a loaf of wry.") + 3
    assert {"rye", "baguette", "sachertorte", "pumpernickel"} <= model.vocabulary
    assert "flight" not in model.vocabulary
    built = model.arpa.stat().st_mtime_ns
    assert load_model(bakery()).arpa.stat().st_mtime_ns == built

    (tmp_path / "site" / "menu" / "index.html").write_text("<p>Try our focaccia.</p>")
    assert load_model(bakery()).vocabulary ^ model.vocabulary == {"pumpernickel", "focaccia"}
    assert capfd.readouterr() == ("", "")


def test_held_out_text_sets_the_weights_and_teaches_nothing(bakery, tmp_path):
    (tmp_path / "said.txt").write_text("try our pumpernickel\n" * 20 + "zebra\n")
    mixture = fit(bakery(SITE.replace(">", ' held-out="said.txt">', 1)))
    assert mixture.sources[mixture.weights.argmax()].name == "pages"
    assert "zebra" not in mixture.vocabulary.words


def test_a_broken_domain_of_the_users_does_not_stop_it(bakery):
    own_library().mkdir()
    (own_library() / "mine.xml").write_text("<library")
    assert "rye" in load_model(bakery()).vocabulary


def test_a_damaged_model_is_reported(bakery):
    load_model(bakery()).arpa.write_text("\\data\\\n")
    with pytest.raises(SdsError, match="Delete the folder"):
        load_model(bakery())


@pytest.mark.parametrize(
    ("element", "message"),
    [
        ('<language-model><page file="faq.html"/></language-model>', "no file .*faq.html"),
        ('<language-model><page file="site/logo.png"/></language-model>', "not text or HTML"),
        ('<language-model><pages folder="web"/></language-model>', "no folder .*web"),
        ('<language-model><pages folder="empty"/></language-model>', "has no pages"),
        ('<language-model held-out="said.txt"/>', "no file .*said.txt"),
        ('<language-model><page file="huge.txt"/></language-model>', "too much text"),
    ],
)
def test_files_that_cannot_be_used_are_errors(bakery, tmp_path, element, message):
    (tmp_path / "empty").mkdir()
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(2_100_000)
    with pytest.raises(InvalidApplication, match=message):
        bakery(element)
