"""Making and finding a call in Chromium, and what the page then says of it."""

import re
import threading
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from sds.authoring.loader import load_draft
from sds.call import Call
from sds.publishing.history import History
from sds.publishing.snapshot import Snapshot
from sds.store.tables import calls
from tests.server.servers import ORDER, PATIENCE, wait_for
from tests.server.studio.pages import logged_call, replies, say, visit

pytestmark = pytest.mark.usefixtures("policy_is_kept")


def test_a_call_and_a_list_have_addresses_and_back_works(page, shared):
    ordered = logged_call(shared, ORDER, "04417")
    logged_call(shared, "help")
    visit(page, f"{shared.url}/#calls?route=orders&ending=transferred-by-design")
    expect(page.locator("#call-count")).to_have_text("1 call")
    expect(page.get_by_label("Ending")).to_have_value("transferred-by-design")
    page.get_by_role("link", name=ORDER).click()
    expect(page.locator("#logged .chosen")).to_contain_text(ORDER)
    expect(page.locator("#logged .chosen")).to_contain_text(re.compile(r"replied in \d+ ms"))
    assert page.url.endswith(f"#call/{ordered}")
    page.go_back()
    expect(page.locator("#call-list :focus")).to_contain_text(ORDER)
    page.get_by_role("button", name="route: orders").click()
    expect(page).to_have_url(re.compile(r"#calls\?ending=transferred-by-design$"))

    page.goto(f"{shared.url}/#call/{ordered[:8]}/2")
    page.reload()
    expect(page.locator("#logged .chosen")).to_contain_text("Transferred to orders")
    page.get_by_role("tab", name="Talk").click()
    page.go_back()
    expect(page.locator("#logged")).to_be_visible()
    for address, words in {"call/nothing": "No call's id", "calls?rout=x": "did you mean"}.items():
        page.goto(f"{shared.url}/#{address}")
        expect(page.locator("#log-error")).to_contain_text(words)
        expect(page.locator("#logged .turn, #call-list li")).to_have_count(0)


def test_a_search_shows_its_match_and_counts_every_call(page, shared, monkeypatch):
    monkeypatch.setattr("sds.server.studio.calls.PAGE", 2)
    cafe = logged_call(shared, "help", "I can\u2019t get into the Café")
    logged_call(shared, ORDER, "zero four four one seven")
    logged_call(shared)
    visit(page, f"{shared.url}/#calls")
    expect(page.locator("#call-count")).to_have_text("3 calls, of which the newest 2 are shown")
    for sought, shown in {"04417": "04417", cafe[:8]: cafe[:8], "the cafe ": "the Café"}.items():
        page.get_by_label("Search calls").fill(sought)
        expect(page.locator("#call-list mark")).to_have_text(shown)
    page.reload()
    page.locator("#call-list a").click()
    expect(page.locator("#logged .chosen")).to_contain_text("Café")


def test_the_graph_shows_a_dialog_that_came_and_went_and_lights_no_other(page, shared):
    visit(page, shared.url)
    say(page, "what is my balance")
    expect(page.locator("#trail [aria-current]")).to_have_text("Through balance")
    expect(page.locator("[data-box='balance/tell']")).to_have_class(re.compile("passed"))
    page.get_by_label("Dialog to draw").select_option("main")
    expect(page.locator("[data-box='main/only']")).to_be_visible()
    expect(page.locator("#graph .passed")).to_have_count(0)


def test_an_old_call_is_judged_by_its_own_thresholds(page, shared, save):
    old, unkept = logged_call(shared, ORDER), logged_call(shared, ORDER)
    with shared.board.log.database.transaction() as connection:
        connection.execute(calls.update().where(calls.c.id == unkept), {"application_version": "0"})
    stricter = shared.file.read_text("utf-8").replace("<thresholds", '<thresholds low="1" high="1"')
    save(shared, shared.file, stricter)
    visit(page, f"{shared.url}/#call/{old}")
    expect(page.locator("#verdict")).to_have_text("Above high")
    expect(page.locator("#scores")).to_contain_text("low 0.3, high 0.7")
    page.goto(f"{shared.url}/#call/{unkept}")
    expect(page.locator("#verdict")).to_have_text("Thresholds unknown")


def test_a_keyed_answer_has_its_score(page, shared):
    visit(page, f"{shared.url}/#call/{logged_call(shared, 'what is my balance', '1')}/2")
    expect(page.locator("#scores")).to_contain_text("Yes1.00")


def test_a_failed_label_looks_it_and_stays_with_its_turn(page, shared):
    visit(page, f"{shared.url}/#call/{logged_call(shared, 'help', ORDER)}")
    held = []
    page.route("**/label", lambda route: held.append(route), times=1)
    page.get_by_role("button", name="Label", exact=True).click()
    page.locator("#logged .turn", has_text=ORDER).click()
    wait_for(lambda: page.evaluate("true") and held)[0].abort()
    failed = page.locator("#logged .turn", has_text="Label not saved")
    expect(failed).to_contain_text("Turn 1")
    expect(page.locator("#labelled")).to_be_empty()
    failed.click()
    expect(page.locator("#labelled.bad")).to_contain_text("Not saved")
    page.get_by_role("button", name="Label", exact=True).click()
    expect(page.locator("#labelled.good")).to_have_text("Labelled Help.")
    expect(failed).to_have_count(0)


def test_a_typed_line_stays_in_sight_until_it_is_answered(page, shared, monkeypatch):
    answered, respond = threading.Event(), Call.respond
    monkeypatch.setattr(Call, "respond", lambda *given: answered.wait(PATIENCE) and respond(*given))
    visit(page, shared.url)
    say(page, f"{ORDER} for 2")
    expect(page.locator("#waiting")).to_have_text(f"{ORDER} for •")
    answered.set()
    expect(replies(page)).to_have_count(2)
    expect(page.locator("#waiting")).to_be_empty()


def test_a_line_is_kept_while_the_server_is_down_and_the_error_goes_with_it(page, shared):
    visit(page, shared.url)
    page.route("**/api/**", lambda route: route.abort())
    expect(page.locator("#status")).to_have_text("The server is not answering.")
    say(page, ORDER)
    expect(page.locator("#talk-error")).to_have_text("The server is not answering.")
    expect(page.get_by_label("What the caller says")).to_have_value(ORDER)
    page.unroute("**/api/**")
    expect(page.locator("#talk-error")).to_be_empty()


def test_a_time_out_is_not_blamed_on_the_caller(page, shared, monkeypatch):
    monkeypatch.setattr(shared.board, "settings", replace(shared.board.settings, longest_idle=0.1))
    visit(page, shared.url)
    say(page, "")
    expect(page.locator("#talk .ending")).to_contain_text("time limit")
    page.goto(f"{shared.url}/#call/{shared.last_call().call.id}")
    expect(page.locator("#logged .ending")).to_contain_text("time limit")


def test_hang_up_never_gives_its_place_to_the_microphone(page, shared, monkeypatch):
    monkeypatch.setitem(shared.board.capacity, "spoken", 1)
    page.add_init_script("navigator.mediaDevices.getUserMedia = () => { window.asked = true }")
    visit(page, shared.url)
    say(page, "")
    expect(replies(page)).to_have_count(1)
    box = page.get_by_role("button", name="Hang up").bounding_box()
    page.mouse.click(*(place := (box["x"] + 10, box["y"] + 10)))
    expect(page.locator("#line")).to_have_text("Call over")
    page.mouse.click(*place)
    say(page, "help")
    expect(page.locator("#line")).to_have_text("Typed call")
    assert not page.evaluate("window.asked")


def test_the_keypad_leaves_room_for_the_transcript_on_a_phone_on_its_side(page, shared):
    page.set_viewport_size({"width": 844, "height": 390})
    visit(page, shared.url)
    say(page, ORDER)
    expect(replies(page)).to_have_count(2)
    page.get_by_role("button", name="Keypad").click()
    assert page.locator("#talk-transcript").bounding_box()["height"] >= 120
    expect(replies(page).last).to_be_in_viewport()


def test_the_published_version_of_an_old_call_is_found_after_a_restart(serve, xml, tmp_path):
    call = serve().start_call()
    (tmp_path / "app.xml").write_text(xml("<thresholds", '<thresholds high="0.9"'), "utf-8")
    History(tmp_path / "app.xml").add(Snapshot.take(tmp_path / "app.xml", load_draft))
    restarted = serve(app=str(tmp_path))
    assert restarted.get("/studio/api/application").json()["thresholds"] == [0.3, 0.9]
    assert restarted.get(f"/studio/api/application?call={call}").json()["thresholds"] == [0.3, 0.7]
