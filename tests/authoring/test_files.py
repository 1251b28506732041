"""Files as they come: broken, oddly saved, too large, or reaching for others."""

import pytest

from sds.authoring.diagnostics import InvalidApplication
from sds.authoring.loader import load_application
from sds.authoring.markup.nodes import MOST_BYTES, MOST_ELEMENTS
from sds.errors import SdsError
from tests.authoring.checking import actions, write

GREETING = '<application name="t">\n<prompt name="greeting">Café {}</prompt>\n</application>\n'


def refusal(path):
    """The one problem with an application, as it is printed."""
    with pytest.raises(InvalidApplication) as raised:
        load_application(path)
    assert len(raised.value.problems) == 1, raised.value
    return str(raised.value)


def saved(folder, content, name="app.xml"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        ("", 1, "this file is empty"),
        ('<application name="t">\n<atn>\n</application>', 3, "malformed XML: Opening and ending"),
        (GREETING.format("R&D"), 2, "write &amp; for &"),
        (GREETING.format("1 < 2"), 2, "write &lt; for <"),
        (GREETING.format("&nbsp;"), 2, "write the character itself"),
        ('<application name="a < b"/>', 1, "write &lt; for <"),
        ("<application name=\u201ct\u201d/>", 1, "straight quotation marks"),
        (GREETING.format("").encode("cp1252"), 2, "save the file as UTF-8"),
        (b"\x89PNG\x1b[2J\x00\xff" * 50, 1, "malformed XML"),
        ("<vxml/>", 1, "must hold one <application>, not <vxml>"),
        ("<application/>", 1, "<application> needs 'name'"),
        ('<application name="t" locale="fr-FR"/>', 1, "must be a language (en"),
        ('<application name="t" time-zone="Europe/Londn"/>', 1, "did you mean 'Europe/London'?"),
        ("<a>" * 150 + "</a>" * 150, 1, "nested more than 100 deep"),
        ("<a>" * 100_000, 1, "nested more than 100 deep"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_file_gives_one_message_with_its_line(tmp_path, content, line, message):
    printed = refusal(saved(tmp_path, content))
    assert printed.startswith(f"{tmp_path / 'app.xml'}:{line}: error: ")
    assert message in printed
    assert printed.replace("\n", "").isprintable()


@pytest.mark.parametrize("name", ["", "nowhere", "x" * 5000], ids=["folder", "missing", "long"])
def test_what_is_no_application_is_named(tmp_path, name):
    with pytest.raises(SdsError, match=r"has no app\.xml|is not a folder"):
        load_application(tmp_path / name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_files_read_the_same_however_they_were_saved(tmp_path, encoding, newline):
    def save(words):
        return saved(tmp_path, GREETING.format(words).replace("\n", newline).encode(encoding))

    assert load_application(save("Bleu")).prompts["greeting"].literal == "Café Bleu"
    printed = refusal(save("{oops}"))
    assert "app.xml:2: error" in printed
    assert "{oops}</prompt>" in printed


@pytest.mark.parametrize(
    "doctype",
    [
        '<!DOCTYPE application [<!ENTITY e SYSTEM "{uri}">]>',
        '<!DOCTYPE application SYSTEM "{uri}">',
        '<!DOCTYPE application [<!ENTITY % p SYSTEM "{uri}"> %p;]>',
        '<!DOCTYPE application [<!ENTITY e "inner">]>',
    ],
)
def test_entities_and_dtds_are_refused_unread(tmp_path, doctype):
    # Being malformed, the canary would change the message if it were so much as parsed.
    canary = saved(tmp_path, "<!CANARY <<", "canary.dtd")
    printed = refusal(saved(tmp_path, doctype.format(uri=canary.as_uri()) + GREETING.format("&e;")))
    assert "a DOCTYPE is not allowed" in printed
    assert "CANARY" not in printed


def test_xinclude_is_not_followed(tmp_path):
    canary = saved(tmp_path, "CANARY", "canary.txt")
    element = f'<include xmlns="http://www.w3.org/2001/XInclude" href="{canary.as_uri()}"/>'
    assert "CANARY" not in refusal(saved(tmp_path, GREETING.format(element)))


def test_files_that_include_each_other_are_each_read_once(tmp_path):
    saved(tmp_path, '<dialogs><include file="b.xml"/><var name="a"/></dialogs>', "a.xml")
    saved(tmp_path, '<dialogs><include file="a.xml"/><include file="app.xml"/></dialogs>', "b.xml")
    assert "a" in load_application(write(tmp_path, '<include file="b.xml"/>')).variables


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("prts.xml", "<dialogs/>", "did you mean 'parts.xml'?"),
        (".", "<dialogs/>", "there is no file"),
        ("x" * 5000, "<dialogs/>", "app.xml:"),
        ("parts.xml", "<dialogs>\n<atn>", "parts.xml:2: error: malformed XML"),
        ("parts.xml", '<application name="t"/>', "must hold one <dialogs>"),
    ],
    ids=["misspelt", "folder", "long", "malformed", "root"],
)
def test_an_include_that_fails_is_the_only_message(tmp_path, file, content, message):
    saved(tmp_path, content, "parts.xml")
    body = actions('<push dialog="from-parts"/>', f'<include file="{file}"/>')
    assert message in refusal(write(tmp_path, body))


def test_includes_cannot_nest_without_end(tmp_path):
    for number in range(30):
        saved(tmp_path, f'<dialogs><include file="{number + 1}.xml"/></dialogs>', f"{number}.xml")
    assert "includes are nested more than" in refusal(write(tmp_path, '<include file="0.xml"/>'))


def test_a_file_too_large_is_refused_unread(tmp_path):
    with (tmp_path / "app.xml").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    assert refusal(tmp_path).startswith(f"{tmp_path / 'app.xml'}: error: too large")


def test_too_many_elements_are_refused(tmp_path):
    assert "too large" in refusal(write(tmp_path, "<a/>" * MOST_ELEMENTS))


def test_includes_are_counted_together(tmp_path):
    for name in "abcd":
        saved(tmp_path, f"<dialogs>{' ' * (MOST_BYTES // 3)}</dialogs>", f"{name}.xml")
    includes = [f'<include file="{name}.xml"/>' for name in "abcd"]
    assert load_application(write(tmp_path, "".join(includes[:2]))).name == "test"
    assert "c.xml: error: too large" in refusal(write(tmp_path, "".join(includes)))
