"""The studio's edits to an author's XML."""

import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from sds.authoring.loader import load_application, load_draft
from sds.errors import SdsError
from sds.server.studio.editing import Proposal, differences, plain, propose
from sds.server.studio.splicing import Document

WRITTEN = """<?xml version="1.0" encoding="{encoding}"?>
<!-- <call-type name="Request(Order)"> is café's own. -->
<application   name='shop'>
\t<call-type name='Request(Order)'
\t           topic="a > b">
\t\t<example><![CDATA[<order/> &]]></example>  <!-- the commonest -->
\t\t<rule>order</rule>
\t</call-type>

\t<call-type name="Ask(Bill)" from="billing" />
\t<include file="more.xml"/>
</application>
"""
MORE = '<dialogs><call-type name="Ask(Hours)"><example>when</example></call-type></dialogs>'


@pytest.fixture
def edited(tmp_path):
    """Writes the application, and gives the edit that a proposal makes to it."""

    def edited(content=None, **proposal):
        content = content or WRITTEN.format(encoding="utf-8").encode()
        (tmp_path / "app.xml").write_bytes(content)
        (tmp_path / "more.xml").write_text(MORE, encoding="utf-8")
        return propose(load_draft(tmp_path), Proposal(**proposal))

    return edited


@pytest.mark.parametrize(
    ("declared", "codec", "mark", "newline"),
    [
        ("utf-8", "utf-8", b"", "\n"),
        ("utf-8", "utf-8", codecs.BOM_UTF8, "\r\n"),
        ("utf-16", "utf-16-le", codecs.BOM_UTF16_LE, "\r\n"),
        ("iso-8859-1", "latin-1", b"", "\n"),
    ],
)
def test_an_example_joins_the_others_and_nothing_else_changes(
    edited, declared, codec, mark, newline
):
    def saved(text):
        return mark + text.replace("\n", newline).encode(codec, "xmlcharrefreplace")

    text = WRITTEN.format(encoding=declared)
    edit = edited(saved(text), call_type="request(order)", examples=["5 € <b>é</b> & more"])
    added = "-->\n\t\t<example>5 € &lt;b&gt;é&lt;/b&gt; &amp; more</example>\n\t\t<rule>"
    assert edit.after == saved(text.replace("-->\n\t\t<rule>", added))


def test_each_kind_of_call_type_takes_examples_where_it_is_written(edited, tmp_path):
    empty = edited(call_type="Ask(Bill)", examples=["zorp"]).after.decode()
    assert 'from="billing">\n\t\t<example>zorp</example>\n\t</call-type>\n\t<include' in empty
    included = edited(call_type="Ask(Hours)", examples=["zorp", "When", "ZORP", " ?"])
    assert included.file == tmp_path / "more.xml"
    assert included.after.decode() == MORE.replace("</call", "<example>zorp</example></call")
    generic = edited(call_type="Help", examples=["when"], route="agent")
    new = '/>\n\n\t<call-type name="Help">\n\t\t<example>when</example>\n\t</call-type>\n\t<include'
    assert new in generic.after.decode()
    assert generic.notes == ['"when" is also an example of Ask(Hours).']


def test_a_new_element_is_shown_whole():
    old = "<a>\n<b>\n1\n</b>\n\n</a>"
    lines = differences(old.encode(), old.replace("</b>", "</b>\n\n<b>\n2\n</b>").encode())
    assert [line[1:] for line in lines if line[0] == "+" and line[1:]] == ["<b>", "2", "</b>"]


def test_a_cluster_becomes_a_call_type_with_no_secrets_token(edited, tmp_path):
    said = ["refund card [secret-0a1b2c3d] please", "[secret-0a1b2c3d]"]
    edit = edited(library="refund", examples=said, route="agent")
    (tmp_path / "app.xml").chmod(0o640)
    edit.save()
    refund = load_application(tmp_path).call_types["Request(Refund)"]
    assert set(refund.examples) - refund.borrowed == {"refund card please"} and refund.borrowed
    assert b"secret" not in edit.after and (tmp_path / "app.xml").stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    ("proposal", "words"),
    [
        ({"examples": ["zorp"]}, "Name the call-type"),
        ({"examples": ["zorp"], "call_type": "two words"}, "cannot name a call-type"),
        ({"examples": ["when"], "call_type": "Ask(Hours)"}, "does not have yet"),
        ({"examples": ["zorp"], "library": "retail/Zorp"}, "no call-type 'Zorp'"),
    ],
)
def test_a_mistake_is_explained_and_never_offered(edited, proposal, words):
    with pytest.raises(SdsError, match=words):
        edited(**proposal)


def test_an_edit_is_not_saved_over_one_that_its_author_has_not_seen(shared, save):
    proposal = {"examples": ["zorp"], "call_type": "Help"}
    seen = shared.post("/studio/api/edit", json=proposal).json()["key"]
    save(shared, shared.file, theirs := shared.file.read_text("utf-8") + "<!-- mine -->")
    answer = shared.http.put("/studio/api/edit", json=proposal | {"seen": seen})
    assert "has changed" in answer.json()["detail"] and shared.file.read_text("utf-8") == theirs


FILLING = st.lists(st.sampled_from([" ", "\t", "\n", "\r\n", "<!-- <b> -->", "<?b '?>"])).map(
    "".join
)
ELEMENTS = st.recursive(
    st.sampled_from(["<b/>", "<c d='/>' />", "<b><![CDATA[</b>]]></b>"]),
    lambda inner: st.lists(inner | FILLING).map(lambda parts: f"<a>{''.join(parts)}</a >"),
)


@settings(max_examples=150)
@given(written=ELEMENTS, words=st.text() | st.text("<>&]\"' \n\0"), data=st.data())
def test_whatever_the_layout_and_the_words_one_element_is_all_that_is_added(written, words, data):
    def parts(root):
        return [(each.tag, (each.text or "").strip(), dict(each.attrib)) for each in root.iter()]

    document = Document(written.encode())
    parent = data.draw(st.sampled_from(list(document.root.iter("a", "c")) or [document.root]))
    new = etree.Element("example")
    new.text = plain(words)
    root = etree.fromstring(document.with_children(parent, [new]))
    (added,) = root.iter("example")
    assert (added.text or "") == plain(words) and added.getparent().tag == parent.tag
    added.getparent().remove(added)
    assert parts(root) == parts(document.root)
