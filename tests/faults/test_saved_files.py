"""Each kind of file that users write reads the same however it was saved."""

import unicodedata

import pytest

from sds.attributes.base import Entry
from sds.attributes.lists import ListType
from sds.authoring.tables import bare
from sds.testing.conversation import words_match
from sds.understanding.corpora.labels import read_mapping
from tests.attributes.caller import read


def as_macos_stores_it(text):
    return unicodedata.normalize("NFD", text)


def test_an_accent_that_stands_apart_is_the_same_letter():
    words = "crème brûlée à la naïve"
    apart = as_macos_stores_it(words)
    assert read(ListType([Entry(apart, "pudding")]), words) == "pudding"
    assert words_match(apart, words)
    assert bare(apart) == bare(words)


@pytest.mark.parametrize(
    "table",
    [
        "stolen,Report(Lost_Card)",
        "Intent,Label\nstolen,Report(Lost_Card)",
        "Call type,Label\nReport(Lost_Card),stolen",
        "to;from\nReport(Lost_Card);stolen",
        "count,label,call_type,note\n12,stolen,Report(Lost_Card),checked",
    ],
)
def test_a_label_map_follows_its_header(tmp_path, table):
    (tmp_path / "map.csv").write_text(table, encoding="utf-8")
    assert read_mapping(tmp_path / "map.csv") == {"stolen": "Report(Lost_Card)"}
