import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from typer.testing import CliRunner

from sds.authoring.loader import load_application, load_draft
from sds.cli import app as command
from sds.errors import SdsError
from sds.server.studio.calls import save_test
from sds.server.studio.pictures import pictures_of
from sds.store.records import CallRecord
from tests.server.phones import signed
from tests.server.servers import ORDER, PUBLIC_URL, TOKEN, write_shop

ROOT = Path(__file__).parents[3]
CALLS = "/studio/api/calls"


def order(server):
    call = server.start_call()
    server.say(call, ORDER)
    assert server.say(call, keys="04417").json()["route"] == "orders"
    return call


def listed(server, query=""):
    return [call["id"] for call in server.get(f"{CALLS}?{query}").json()["calls"]]


def test_a_turn_tells_which_dialogs_are_running(studio):
    stack = studio.say(studio.start_call(), ORDER).json()["stack"]
    assert stack[-2:] == [
        {"dialog": "task", "state": "serve", "call_type": "Request(Order)"},
        {"dialog": "container", "state": "ask", "call_type": None},
    ]


def test_calls_are_listed_searched_and_paged(studio, monkeypatch):
    ordered, lost, silent = order(studio), studio.start_call(), studio.start_call()
    studio.say(lost, "I lost my card")
    studio.board.log.add_call(CallRecord("f" * 32, "other", "1", "1", None, "2027-01-01T00:00"))
    assert listed(studio) == [silent, lost, ordered]
    assert listed(studio, "heard=LOST") == listed(studio, "call_type=Report(Lost_Card)") == [lost]
    assert listed(studio, "outcome=unfinished") == [silent] and listed(studio, "heard=%25") == []
    monkeypatch.setattr("sds.server.studio.calls.PAGE", 2)
    assert studio.get(CALLS).json()["has_more"] and listed(studio) == [silent, lost]
    assert listed(studio, f"after={lost}") == [ordered]
    assert "another application" in studio.get(f"{CALLS}/{'f' * 32}/test").json()["detail"]
    assert studio.get(f"{CALLS}/{'f' * 32}").json()["turns"] == []


def test_any_field_of_the_filter_can_be_given_and_a_mistake_is_explained(shared):
    ordered, silent = order(shared), shared.start_call()
    assert listed(shared, "route=orders&labelled=false&since=1d&heard=") == [ordered]
    assert listed(shared, f"ids={ordered}&ids={silent}&before=2999-01-01") == [silent, ordered]
    assert listed(shared, "before=2020-01-01") == listed(shared, "search=null") == []
    for query, words in {
        "rout=orders": "did you mean 'route'",
        "labelled=perhaps": "cannot be 'perhaps'",
        "since=never": "is not a date",
        "search=a%00": "plain text",
    }.items():
        assert words in shared.get(f"{CALLS}?{query}").json()["detail"]


def test_only_a_spoken_turn_takes_a_label_and_only_a_known_one(studio):
    call = order(studio)

    def label(number, name):
        answer = studio.http.put(f"{CALLS}/{call}/turns/{number}/label", json={"call_type": name})
        return answer.json().get("detail") or studio.board.log.find(call).labels

    assert label(1, "report(lost_card)") == {1: "Report(Lost_Card)"}
    assert "did you mean" in label(1, "Report(Lost)")
    assert "did not speak" in label(2, "Yes") and "did not speak" in label(99, "Yes")
    assert label(1, None) == {}


def test_a_saved_test_passes_and_replaces_nothing(studio, tmp_path):
    path, file = f"{CALLS}/{order(studio)}/test", tmp_path / "tests" / "an-order.txt"
    assert studio.post(path, json={"name": "an-order.txt"}).json() == {"file": str(file)}
    assert "keys: 04417" in file.read_text(encoding="utf-8")
    assert CliRunner().invoke(command, ["test", str(tmp_path)]).exit_code == 0
    file.write_text("mine")
    assert "exists" in studio.post(path, json={"name": "an-order"}).json()["detail"]
    for name in (
        "../app.xml",
        "a/b",
        "a\\b",
        str(tmp_path / "a"),
        "",
        "..",
        "NUL",
        "a:b",
        "a" * 99,
    ):
        assert "Give a name" in studio.post(path, json={"name": name}).json()["detail"]
    assert list(file.parent.iterdir()) == [file] and file.read_text() == "mine"
    assert "not ended" in studio.get(f"{CALLS}/{studio.start_call()}/test").json()["detail"]


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    return load_application(write_shop(tmp_path_factory.mktemp("shop")))


@settings(max_examples=60)
@given(name=st.text() | st.text("a./\\ "))
def test_whatever_its_name_a_test_lands_in_the_tests_folder(shop, tmp_path_factory, name):
    folder = tmp_path_factory.mktemp("saving")
    try:
        written = [save_test(replace(shop, file=folder / "app.xml"), name, "hangup\n")]
    except SdsError:
        written = []
    assert [path for path in folder.rglob("*") if path.is_file()] == written
    assert all(path.parent == folder / "tests" for path in written)


def test_a_bundled_application_is_never_written_to():
    with pytest.raises(SdsError, match="Download"):
        save_test(load_application("bank"), "balance", "hangup\n")


@pytest.mark.parametrize("name", ["bank", "help-desk", "pharmacy", "utility"])
def test_every_state_can_be_lit(name):
    draft = load_draft(name)
    for picture in pictures_of(draft)[1:]:
        boxes = etree.fromstring(picture.svg).xpath("//@data-box")
        states = draft.application.dialogs[picture.dialog].states
        assert {f"{picture.dialog}/{state}" for state in states} <= set(boxes)


def test_the_page_may_load_nothing_from_elsewhere(studio):
    policy = studio.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert studio.get("/studio/main.js").headers["content-type"].startswith("text/javascript")
    for name in ("calls.py", "..%2Fcalls.py", "..%5Ccalls.py"):
        assert studio.get(f"/studio/{name}").status_code == 404


def test_another_sites_page_gets_nothing(studio):
    call = order(studio)
    for headers in (
        {"origin": "http://evil.example"},
        {"host": "evil.example"},
        {"sec-fetch-site": "cross-site", "sec-fetch-dest": "iframe"},
    ):
        assert studio.http.get(CALLS, headers=headers).status_code == 403
        saving = studio.http.post(f"{CALLS}/{call}/test", headers=headers, json={"name": "a"})
        assert saving.status_code == 403


def test_no_telephones_credential_opens_the_studio(exchange):
    printed = CliRunner().invoke(
        command, ["serve", "--print-asterisk-token"], env={"SDS_TOKEN": TOKEN}
    )
    token = printed.stdout.strip()
    asterisk = {"authorization": f"Bearer {token}"}
    assert exchange.http.get(f"/asterisk/{'0' * 32}/outcome", headers=asterisk).status_code == 200
    for path in ("/", "/studio/api/application", CALLS):
        assert exchange.get(path).status_code == 200
        assert exchange.http.get(path, params={"token": token}).status_code == 401
        for headers in (asterisk, {"cookie": f"sds-token={token}"}, signed(PUBLIC_URL + path)):
            assert exchange.http.get(path, headers=headers).status_code == 401
            for way in ("/twilio/%2e%2e", "/asterisk/%2e%2e"):
                assert exchange.http.get(way + path, headers=headers).status_code in (401, 404)


def test_the_page_is_in_the_wheel(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    page = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("sds/server/studio/page/*")}
    with zipfile.ZipFile(wheel) as archive:
        assert page and page <= set(archive.namelist())
