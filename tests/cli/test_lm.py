import json

import kenlm
import pytest

from tests.cli import test_talk
from tests.cli.in_process import sds


def test_the_table_has_a_row_for_each_source():
    result = test_talk.sds("lm", "bank")  # a real process, or what KenLM prints would be missed
    first_words = [line.split()[0] for line in result.stdout.splitlines()[:6]]
    assert first_words == ["source", "application", "generic", "library", "values", "mixture"]
    assert "cross-validated" in result.stdout
    assert result.stderr == ""


def test_the_figures_on_given_text_are_those_of_the_file_written(tmp_path):
    (tmp_path / "app.xml").write_text(
        """<application name="shop"><call-type name="Order">
        <example>um, I want a loaf</example><example>we'd like our bread now</example>
        </call-type></application>"""
    )
    (test := tmp_path / "said.txt").write_text("I want my loaf, please.\n")
    result = sds("lm", tmp_path, "--test", test, "--arpa", tmp_path / "out.arpa", "--json")
    own, *others, mixture = map(json.loads, result.stdout.splitlines())
    assert (own["sentences"], own["words"], own["oov_rate"]) == (2, 10, 0.4)
    assert (own["pronouns"], own["filled_pauses"]) == (0.3, 0.1)
    assert own["weight"] + sum(each["weight"] for each in others) == pytest.approx(1)
    model = kenlm.Model(str(tmp_path / "out.arpa"))
    assert mixture["perplexity"] == pytest.approx(model.perplexity("i want my loaf please"), 1e-4)


def test_an_application_of_rules_alone_has_nothing_to_hold_out(tmp_path):
    (tmp_path / "app.xml").write_text(
        '<application name="a"><call-type name="Order"><rule>loaf</rule></call-type></application>'
    )
    rows = [json.loads(line) for line in sds("lm", tmp_path, "--json").stdout.splitlines()]
    assert {row["perplexity"] for row in rows} == {None}


def test_files_that_cannot_be_used(tmp_path):
    (blank := tmp_path / "blank.txt").write_text("\n...\n")
    for arguments, status, message in [
        (["--test", tmp_path / "none.txt"], 1, "cannot read it"),
        (["--test", blank], 1, "has no words"),
        (["--arpa", tmp_path / "no" / "out.arpa"], 1, "cannot write it"),
        (["--test", blank, "--arpa", blank], 2, "overwrite"),
    ]:
        result = sds("lm", "bank", *arguments)
        assert (result.returncode, message in result.stderr) == (status, True)
