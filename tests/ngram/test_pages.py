from hypothesis import given
from hypothesis import strategies as st

from sds.ngram.pages import read_page, visible_text

PAGE = """<?xml version="1.0" encoding="utf-8"?><!DOCTYPE html>
<html><head><title>Unseen</title><style>p { color: red }</style></head><body>
<h1>Café &amp; bakery</h1><script>unseen()</script><!-- unseen -->
<p>We bake <b>sour</b>dough
   daily. Do we deliver? <span hidden>Unseen.</span>Yes.<br>Call us
<div style="display: none"><p>Unseen</p></div>
<ul><li>Rye<li>Spelt</ul>"""


def test_a_page_gives_its_visible_sentences(tmp_path):
    (page := tmp_path / "shop.HTML").write_text(PAGE, encoding="utf-8")
    assert read_page(page) == [
        "Café & bakery",
        "We bake sourdough daily.",
        "Do we deliver?",
        "Yes.",
        "Call us",
        "Rye",
        "Spelt",
    ]


def test_text_is_not_read_as_markup(tmp_path):
    (page := tmp_path / "notes.txt").write_bytes(b"One <b> two. Caf\xe9\r\n\r\nThree")
    assert read_page(page) == ["One <b> two.", "Caf\ufffd", "Three"]


def test_deep_nesting_is_no_fault():
    assert "top" in visible_text("<p>top</p>" + "<div>" * 5000 + "deep")


PIECES = ["<p>", "</p>", "<b", ">", "<!--", "-->", "<?x", "&#0;", "&", "</html>", "<svg>", "\0"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=5)).map("".join))
def test_no_markup_lets_a_script_through(markup):
    assert "unseen" not in visible_text(f"<script>unseen</script>{markup}")
