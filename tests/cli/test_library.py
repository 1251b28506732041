import json
import subprocess
import sys

import pytest

from sds.authoring.loader import load_application
from sds.errors import SdsError
from tests.authoring.checking import write
from tests.cli.test_new import sds
from tests.exports import LEX, TABLE, saved, zipped


def library(*arguments):
    return [json.loads(line) for line in sds("library", *arguments, "--json").stdout.splitlines()]


def test_listing_and_showing_load_no_model():
    absent = ["ctranslate2", "tokenizers", "sklearn", "numpy"]
    program = f"import sys; sys.modules.update(dict.fromkeys({absent})); import sds.__main__"
    for arguments in (["list", "billing"], ["show", "account balance"]):
        command = [sys.executable, "-c", program, "library", *arguments]
        assert "Request(Account_Balance)" in subprocess.check_output(command, encoding="utf-8")


def test_what_is_shown_can_be_pasted(tmp_path):
    [shown] = library("show", "Request(Refill)")
    call_type = load_application(write(tmp_path, shown["xml"])).call_types["Request(Refill)"]
    assert list(call_type.examples) == shown["examples"]
    assert len(call_type.attributes) == len(shown["attributes"]) > 0


def test_mistyped_names():
    with pytest.raises(SdsError, match="did you mean 'billing'"):
        library("list", "biling")
    with pytest.raises(SdsError, match=r"did you mean 'Request\(Refund\)'"):
        library("show", "Request(Refnud)")


def test_search_goes_by_meaning():
    hits = library("search", "reimburse", "me", "--domain", "billing", "--top", "2")
    assert (len(hits), hits[0]["name"]) == (2, "Request(Refund)")


def test_suggestions_count_every_line(tmp_path):
    said = "how much do I owe, please\n" * 2 + "I want my money back\nwho painted the Mona Lisa\n"
    arguments = "suggest", saved(tmp_path, said, "said.txt"), "--domain", "billing"
    *found, summary = library(*arguments)
    assert [(each["name"], each["count"]) for each in found] == [
        ("Request(Account_Balance)", 2),
        ("Request(Refund)", 1),
    ]
    assert (summary["uncovered_share"], summary["samples"]) == (0.25, ["who painted the Mona Lisa"])
    assert '<call-type name="Request(Refund)" from="billing"/>' in sds("library", *arguments).stdout


def test_an_applications_call_types_can_be_used_by_another(tmp_path):
    [added] = library("add", "bank", "--name", "cards")
    assert "Request(Account_Balance)" not in added["new"]
    [shown] = library("show", "lost card", "--domain", "cards")
    reused = load_application(write(tmp_path, shown["xml"])).call_types["Report(Lost_Card)"]
    original = load_application("bank").call_types["Report(Lost_Card)"]
    assert (reused.examples, reused.topic) == (original.examples, original.topic)
    assert [rule.text for rule in reused.rules] == [rule.text for rule in original.rules]
    assert reused.route != original.route


def test_adding_again_loses_nothing_and_repeats_nothing(tmp_path, home):
    library("add", saved(tmp_path, TABLE, "Flower Shop.csv"))
    file = home / "library" / "flower-shop.xml"
    edited = file.read_text(encoding="utf-8").replace('"track order">', '"a parcel"><!-- mine -->')
    file.write_text(edited, encoding="utf-8")

    more = saved(tmp_path, TABLE + "is it <late> & lost,Track Order\n")
    [added] = library("add", more, "--name", "flower-shop")
    assert (added["new"], added["extended"], added["examples"]) == ([], ["track_order"], 1)
    assert library("add", zipped(tmp_path, LEX), "--name", "flower-shop")[0]["examples"] == 4
    [shown] = library("show", "track_order")
    assert (shown["topic"], shown["examples"][2:]) == ("a parcel", ["is it <late> & lost"])
    assert "<!-- mine -->" in file.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["billing", "Generic", "../up"])
def test_names_that_are_refused(home, name):
    with pytest.raises(SdsError, match="--name"):
        library("add", "bank", "--name", name)
    assert list(home.rglob("*.xml")) == []


def test_a_damaged_or_hidden_domain_is_reported_and_left_alone(home):
    (home / "library").mkdir()
    file = saved(home / "library", "<library", "mine.xml")
    with pytest.raises(SdsError, match=r"mine\.xml:1: error: malformed"):
        library("add", "bank", "--name", "mine")
    assert file.read_text(encoding="utf-8") == "<library"
    file.rename(file.with_name("billing.xml"))
    assert "'billing' is bundled" in sds("library", "list").stderr
    assert "'billing' is bundled" in sds("check", "bank").stdout
