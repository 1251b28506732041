"""A version that is fitted again takes calls only if it passes the checks of a new one."""

import pytest

import sds
from sds.learning import learn, learned, roll_back, standing
from sds.store.tables import calls
from sds.understanding.classifying.classifier import Classifier
from tests.learning.teaching import BALANCE, LOST, ORDER, PURSE, guessed, hold, score, teach

SLANG = "zorblat me the wonga"


@pytest.fixture
def test_file(tmp_path):
    (tmp_path / "tests").mkdir()
    return tmp_path / "tests" / "own.txt"


@pytest.fixture
def outvoted(shop, test_file):
    """Version 1 knows slang. Version 2 has wrong answers too, and a label that overrules them."""
    test_file.write_text("caller: flarp my snoggle\nsystem: Sorry ...\n")
    teach(shop, guessed(SLANG, (BALANCE, 0.5)), "yes")
    learn(shop)
    teach(shop, guessed("flarp my snoggle", (ORDER, 0.5)), "yes")
    labelled = hold(shop, "flarp my snoggle")
    shop.log.label(labelled.id, 1, "Not(Understood)")
    assert learn(shop).version.state == "live"
    return lambda: shop.log.delete(calls.c.id == labelled.id)


def test_after_a_deletion_the_newest_version_that_passes_serves(outvoted, tmp_path, capsys):
    outvoted()
    agent = sds.load(tmp_path)

    assert agent.version.number == 1
    assert score(agent, "flarp my snoggle", ORDER) < 0.3 < 0.7 < score(agent, SLANG, BALANCE)
    assert agent.log.find(hold(agent).id).call.model_version.endswith("+1")
    told = capsys.readouterr().err
    assert "version 1 serves" in told and "own.txt:2" in told and "sds learn" in told
    assert [each.state for each in standing(agent)] == ["retired", "live", "refused"]
    with pytest.raises(sds.SdsError, match="cannot go live"):
        roll_back(agent, 2)

    assert sds.load(tmp_path).version.number == 1
    told = capsys.readouterr().err
    assert "version 1 serves" in told and "Fitting" not in told


def test_a_running_agent_follows_a_refusal_and_its_end(outvoted, shop, test_file, tmp_path):
    outvoted()
    report = learn(sds.load(tmp_path))
    assert (report.before.number, report.version.state) == (1, "refused")
    assert score(shop, "flarp my snoggle", ORDER) < 0.3 < score(shop, SLANG, BALANCE)

    test_file.unlink()
    learn(sds.load(tmp_path))
    assert score(shop, "flarp my snoggle", ORDER) > 0.7


def test_a_test_that_only_an_earlier_version_passes_is_not_broken(shop, test_file, tmp_path):
    teach(shop, PURSE, "yes", calls=2)
    learn(shop)
    test_file.write_text(f"caller: {PURSE}\ntransfer: card-desk\n")
    teach(shop, guessed(PURSE, (LOST, 0.5)), "no", calls=5)
    labelled = hold(shop, PURSE)
    shop.log.label(labelled.id, 1, LOST)
    assert learn(shop).version.state == "live"

    shop.log.delete(calls.c.id == labelled.id)

    assert sds.load(tmp_path).version.number == 1


def edit(file):
    hours = '<call-type name="Ask(Hours)"><example>when do you open</example></call-type>'
    file.write_text(file.read_text().replace("<call-type", hours + "<call-type", 1))


@pytest.mark.parametrize(
    "test", [f"caller: {PURSE}\nsystem: Are you calling ...", "calller: hello"]
)
def test_after_an_edit_the_application_as_written_may_serve(shop, test_file, tmp_path, test):
    teach(shop, PURSE, "yes")
    learn(shop)
    test_file.write_text(test)
    edit(tmp_path / "app.xml")

    edited = sds.load(tmp_path)
    assert edited.version is None and score(edited, PURSE, LOST) < 0.7

    test_file.unlink()
    assert sds.load(tmp_path).version.number == 1


def test_after_an_upgrade_the_other_checks_hold_too(shop, tmp_path, monkeypatch, capsys):
    for place in ["bus", "train", "tram", "boat", "beach"]:
        teach(shop, guessed(f"I lost my card on the {place}", (LOST, 0.5)), "yes")
    assert learn(shop).version.state == "live"
    fit = Classifier.fit

    def faulty(self, phrases, embeddings):
        adaptation = fit(self, phrases, embeddings)
        adaptation.weights[self._names.index(ORDER)] += 1  # so that it takes everything
        return adaptation

    monkeypatch.setattr(Classifier, "fit", faulty)
    monkeypatch.setattr(learned, "FORMAT", "later")

    assert sds.load(tmp_path).version is None
    told = capsys.readouterr().err
    assert "held-out" in told and "out-of-scope" in told
