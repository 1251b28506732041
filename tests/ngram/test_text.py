import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds.ngram.text import filled_pauses, normalise


@pytest.mark.parametrize(
    ("whisper", "vosk"),
    [
        ("Um, I'd like a 12-ounce latte.", "i'd like a twelve ounce latte"),
        ("A 16oz mocha, OK?", "a sixteen ounce mocha okay"),
        ("Send $120 to savings!", "send a hundred and twenty dollars to savings"),
        ("It\u2019s 04417.", "it's oh double four one seven"),
        ("On the 21st", "on the twenty first"),
        ("3.5% interest", "three point five percent interest"),
    ],
)
def test_both_recognisers_write_the_same_sentence(whisper, vosk):
    assert normalise(whisper) == normalise(vosk)


def test_words_that_can_be_part_of_a_number_are_kept_elsewhere():
    assert " ".join(normalise("Oh, a double shot and a point")) == "oh a double shot and a point"


def test_filled_pauses_are_counted():
    assert filled_pauses("Um, I need, uh, er, an umbrella... hmm") == 4


@given(st.text() | st.lists(st.sampled_from(["$", "<s>", "</s>", "5", "oh", "\0"])).map(" ".join))
def test_any_text_gives_words_that_an_arpa_file_can_hold(text):
    for word in normalise(text):
        assert word.split() == [word]
        assert word not in ("<s>", "</s>", "<unk>")
        assert b"\0" not in word.encode()
