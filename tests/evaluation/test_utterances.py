import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds.errors import SdsError
from sds.evaluation.utterances import Evaluation, Outcome, evaluate
from sds.understanding.corpora import InvalidData
from sds.understanding.corpora.labels import read_mapping
from tests.exports import saved

REJECTED = "Not(Understood)"
DATA = """\
text,label
what do I owe,request account-balance
I lost my card,stolen
yes please,affirm
I would like a large pepperoni pizza,pizza
"""


def test_a_worked_example():
    result = Evaluation(
        [
            Outcome("1", ("Pay",), "Pay"),
            Outcome("2", ("Pay",), "Pay"),
            Outcome("3", ("Pay",), "Lost", 0.4),
            Outcome("4", ("Pay",), "Lost", 0.8),
            Outcome("5", ("Lost", "Pay"), "Lost"),  # either label is right
            Outcome("6", ("Lost",), REJECTED),  # covered, so rejecting it is wrong
            Outcome("7", (), REJECTED),
            Outcome("8", (), REJECTED),
            Outcome("9", (), REJECTED),
            Outcome("10", (), "Pay"),
        ]
    )
    assert result.coverage == 6 / 10
    assert result.classification_accuracy == 3 / 6
    assert result.rejection_accuracy == (3 + 3) / 10
    assert result.uncovered_rejected == 3 / 4
    assert [
        (each.name, each.count, each.precision, each.recall) for each in result.call_types()
    ] == [
        (REJECTED, 4, 3 / 4, 3 / 4),
        ("Pay", 4, 2 / 3, 2 / 4),
        ("Lost", 2, 1 / 3, 1 / 2),
    ]
    worst = result.confusions()[0]
    assert (worst.truth, worst.guess, worst.count, worst.example.text) == ("Pay", "Lost", 2, "4")


@given(
    st.lists(st.tuples(st.sampled_from("ab"), st.sampled_from(["a", "b", REJECTED])), min_size=1)
)
def test_with_full_coverage_the_two_accuracies_are_the_same(pairs):
    result = Evaluation([Outcome("", (truth,), guess) for truth, guess in pairs])
    assert result.rejection_accuracy == result.classification_accuracy
    assert result.uncovered_rejected is None


def test_unknown_labels_are_errors_until_they_are_settled(tmp_path):
    data = saved(tmp_path, DATA + "my card is gone,Report(Lost_Crad)\n")
    with pytest.raises(InvalidData, match=r"did you mean 'Report\(Lost_Card\)'") as raised:
        evaluate("bank", data)
    assert [problem.source.line for problem in raised.value.problems] == [3, 5, 6]
    assert evaluate("bank", data, uncovered=True).coverage == 2 / 5


def test_the_application_is_scored_at_a_threshold(tmp_path):
    table = saved(tmp_path, f"Stolen,report lost card\npizza,{REJECTED}\n", "map.csv")
    result = evaluate("bank", saved(tmp_path, DATA), mapping=table)
    assert (result.threshold, result.coverage, result.rejection_accuracy) == (0.3, 3 / 4, 1)
    strict = evaluate("bank", saved(tmp_path, DATA), mapping=table, threshold=1)
    assert [each.guess for each in strict.outcomes] == [REJECTED, REJECTED, "Yes", REJECTED]


def test_a_mapping_may_have_a_header_and_must_be_sound(tmp_path):
    assert read_mapping(saved(tmp_path, "label\tcall-type\na\tYes\n", "m.tsv")) == {"a": "Yes"}
    with pytest.raises(InvalidData, match="did you mean 'Yes'") as raised:
        read_mapping(saved(tmp_path, "a,Yes\na,No\nb\nc,Yess\n"), ["Yes", "No"])
    assert [problem.source.line for problem in raised.value.problems] == [2, 3, 4]


def test_recordings_are_checked_before_any_is_recognised(tmp_path):
    with pytest.raises(InvalidData, match=r"data.csv:2: error: there is no recording"):
        evaluate("bank", saved(tmp_path, "audio,label\ngone.wav,yes"))
    with pytest.raises(SdsError, match="names no recordings"):
        evaluate("bank", saved(tmp_path, "text,label\nyes,yes"), asr="whisper")
