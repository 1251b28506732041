import csv
import io
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds.understanding.corpora import InvalidData, read_corpus, records
from tests.exports import saved


def rows(path, **options):
    return [(each.text, *each.labels) for each in read_corpus(path, **options).examples]


def errors(path, **options):
    with pytest.raises(InvalidData) as raised:
        read_corpus(path, **options)
    return [(problem.source.line, problem.message) for problem in raised.value.problems]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", 'text,label\n"hi, Zoë",greet\npay,bill\n'),
        ("a.csv", "\ufeffUtterance;Call Type\r\nhi, Zoë;greet\r\n;\r\npay;bill"),
        ("a.csv", 'Utterances\n\nid,CATEGORY,Query\n1,greet,"hi,\nZoë"\n2, bill , pay\n'),
        ("a.tsv", 'sentence\tintent\n"hi,\nZoë"\tgreet\npay\tbill\n'),
        (
            "a.jsonl",
            '{"Text": "hi, Zoë", "intent": "greet"}\n\n{"Text": "pay", "intent": ["bill"]}',
        ),
    ],
)
def test_rows_read_the_same_however_they_were_saved(tmp_path, name, text):
    assert rows(saved(tmp_path, text, name)) == [("hi, Zoë", "greet"), ("pay", "bill")]


@pytest.mark.parametrize("labels", ["a<div>b", '["a", "b"]', "['a', 'b', 'a']"])
def test_several_labels(tmp_path, labels):
    assert rows(saved(tmp_path, f"text\tlabel\nhi\t{labels}", "a.tsv")) == [("hi", "a", "b")]


def test_stray_quotation_marks_in_tsv_swallow_no_row(tmp_path):
    path = saved(tmp_path, 'text\tlabel\n"well\ta\nthen\tb\na 12"\tc\n"a ""b"""\td\n', "a.tsv")
    assert rows(path) == [('"well', "a"), ("then", "b"), ('a 12"', "c"), ('a "b"', "d")]


def test_every_bad_row_is_reported_at_once_with_the_line_it_starts_on(tmp_path):
    text = 'text,label\n"two\nlines",a\n,a\nhello,\nwell, then,a\n"open,a\n"next, one",b\n'
    found = errors(saved(tmp_path, text))
    expected = [(4, "no text"), (5, "no label"), (6, "more cells"), (7, "never closed")]
    assert [line for line, _ in found] == [line for line, _ in expected]
    assert all(words in message for (_, message), (_, words) in zip(found, expected, strict=True))


def test_bad_json_lines(tmp_path):
    text = '{"text": "a", "label": 0}\n{"text": \n7\n{"label": "x"}\n{"text": ["a"], "label": "x"}'
    assert [line for line, _ in errors(saved(tmp_path, text, "a.jsonl"))] == [2, 3, 4, 5]
    [(_, message)] = errors(saved(tmp_path, '[\n{"text": "a"}\n]', "a.json"))
    assert "one whole object on each line" in message


def test_unknown_and_ambiguous_columns_are_settled_by_name(tmp_path):
    path = saved(tmp_path, "said,intent,category\nhi,greet,chat\n")
    ambiguous, missing = (message for _, message in errors(path))
    assert "'intent' and 'category'" in ambiguous and "--label-column" in ambiguous
    assert "no text column among 'said'" in missing and "--text-column" in missing
    assert rows(path, text_column="SAID", label_column="category") == [("hi", "chat")]
    assert "did you mean 'said'?" in errors(path, text_column="siad", label_column="intent")[0][1]


def test_an_empty_turn_of_a_dialog_is_silence_and_is_noted(tmp_path):
    corpus = read_corpus(saved(tmp_path, "conversationId,utterance,intent\n1,,oos\n1,hi,greet"))
    assert [each.text for each in corpus.examples] == ["", "hi"]
    assert [note.source.line for note in corpus.notes] == [2]


def test_recordings_are_found_beside_the_table(tmp_path):
    [example] = read_corpus(saved(tmp_path, "audio,label\nclips\\1.wav,yes")).examples
    assert example.audio == tmp_path / "clips" / "1.wav"


def test_plain_lines_need_no_header(tmp_path):
    path = saved(tmp_path, 'well, "hi\n\n\x1b[1mpay\x00', "a.txt")
    assert rows(path, labelled=False) == [('well, "hi',), ("pay",)]


def test_files_that_cannot_be_used(tmp_path, monkeypatch):
    assert "there is no file" in errors(tmp_path / "none.csv")[0][1]
    assert "empty" in errors(saved(tmp_path, ""))[0][1]
    assert "no utterances" in errors(saved(tmp_path, "text,label\n"))[0][1]
    assert "CSV UTF-8" in errors(saved(tmp_path, "", "a.xlsx"))[0][1]
    monkeypatch.setattr(records, "MOST_BYTES", 5)
    assert "larger than" in errors(saved(tmp_path, "text,label\nhi,a"))[0][1]


@given(st.lists(st.text('ab,;"\t\n ').filter(str.strip), min_size=1), st.sampled_from(",;\t"))
def test_what_a_csv_writer_wrote_is_read_back(tmp_path_factory, texts, separator):
    csv.writer(out := io.StringIO(), delimiter=separator).writerows(
        [("text", "label", "id"), *((text, "x", "1") for text in texts)]
    )
    path = saved(tmp_path_factory.getbasetemp(), out.getvalue())
    assert rows(path) == [(" ".join(text.split()), "x") for text in texts]


@given(st.text("ab,;\"\t\r\n\x00 []{}:'"), st.sampled_from(["a.csv", "a.tsv", "a.jsonl"]))
def test_anything_is_read_or_refused(tmp_path_factory, text, name):
    with suppress(InvalidData):
        read = rows(saved(tmp_path_factory.getbasetemp(), f"text,label\n{text}", name))
        assert all(len(row) > 1 and all(row) for row in read)
