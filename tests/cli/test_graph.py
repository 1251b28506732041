import html
import json
import re

import pytest
from lxml import etree
from typer.testing import CliRunner

from sds.authoring.loader import load_application
from sds.cli import app
from sds.errors import SdsError
from tests.authoring.checking import dialog, write

AWKWARD = '<b>"]|; `x` #1 & %%'
APPLICATION = dialog(
    """<state name="offer">
      <ask>More?</ask>
      <arc on="Yes" to="end"><push dialog="more"/></arc>
      <arc on="No"><transfer route="sales"/></arc>
      <arc on="Help"><say>Say yes.</say></arc>
    </state>
    <state name="end"><return/></state>""",
    '<atn name="more"><state name="a"><hangup/></state></atn>'
    '<call-type name="Complain" route="complaints"><rule>angry</rule></call-type>',
)


def graph(*arguments):
    return CliRunner().invoke(app, ["graph", *map(str, arguments)], catch_exceptions=False)


def test_json_has_call_types_pushes_transfers_and_returns(tmp_path):
    drawn = json.loads(graph(write(tmp_path, APPLICATION), "--json").stdout)
    names = {node["id"]: node["name"] for node in drawn["nodes"]}
    edges = {(names[e["start"]], e["kind"], names[e["end"]], *e["lines"]) for e in drawn["edges"]}
    assert edges == {
        ("Go", "serve", "main"),
        ("Complain", "serve", "complaints"),
        ("main", "push", "more"),
        ("main", "transfer", "sales"),
        ("offer", "arc", "end", "on Yes", "push more"),
        ("offer", "arc", "transfer sales", "on No"),
        ("offer", "arc", "offer", "on Help", "\u201cSay yes.\u201d"),
        ("end", "arc", "return"),
        ("a", "arc", "hangup"),
    }


@pytest.mark.parametrize("name", ["bank", "pharmacy", "help-desk", "utility"])
def test_the_svg_stands_alone_and_gives_each_state_an_id(tmp_path, name):
    graph(name, "-o", tmp_path / "out.svg")
    picture = etree.parse(tmp_path / "out.svg")
    ids = picture.xpath("//@id")
    own = [each for each in load_application(name).dialogs.values() if not each.source.is_built_in]
    assert {f"{each.name}/{state}" for each in own for state in each.states} < set(ids)
    assert len(ids) == len(set(ids))
    assert not picture.xpath("//@*[local-name() = 'href']")


def test_a_built_in_dialog_is_drawn_by_name_as_mermaid():
    lines = graph("bank", "--dialog", "top-level").stdout.splitlines()
    assert lines[:2] == ["flowchart LR", '  subgraph p0 ["top-level"]']
    assert sum("subgraph" in line for line in lines) == 1
    assert any("at any question<br>on Help" in line for line in lines)


def test_an_authors_words_stay_words(tmp_path):
    escaped = html.escape(AWKWARD)
    write(tmp_path, dialog(f'<state name="{escaped}"><say>{escaped}</say><return/></state>'))
    picture = etree.fromstring(graph(tmp_path, "--format", "svg").stdout)
    assert AWKWARD in picture.itertext()

    label = re.search(r'\["(.*)<br>\u201c', graph(tmp_path).stdout)[1]
    assert re.fullmatch(r"(#\d+;|[\w ])+", label)
    assert html.unescape(label.replace("#", "&#")) == AWKWARD


def test_an_application_with_nothing_of_its_own_is_drawn(tmp_path):
    picture = etree.fromstring(graph(write(tmp_path, ""), "--format", "svg").stdout)
    assert "test" in picture.itertext()


@pytest.mark.parametrize(
    ("name", "start"), [("a.SVG", "<svg"), ("a.mmd", "flowchart"), ("a.md", "```mermaid")]
)
def test_the_format_follows_the_files_ending(tmp_path, name, start):
    assert graph("bank", "-o", tmp_path / name).stdout == ""
    assert (tmp_path / name).read_text(encoding="utf-8").startswith(start)


def test_wrong_use_is_explained(tmp_path):
    unknown = graph("bank", "--dialog", "balanse")
    assert (unknown.exit_code, "'balance'?" in unknown.output) == (2, True)
    assert graph("bank", "-o", tmp_path / "a.png").exit_code == 2
    with pytest.raises(SdsError, match="Cannot write"):
        graph("bank", "-o", tmp_path / "nowhere" / "a.svg")
