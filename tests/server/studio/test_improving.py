"""From a missed turn to a published fix, in Chromium."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from sds.events import NOT_UNDERSTOOD
from sds.server.studio.jobs import Job
from tests.server.servers import CARD, ORDER, running, write_shop
from tests.server.studio.drafts import live_replies
from tests.server.studio.pages import MARKUP, logged_call, visit

pytestmark = pytest.mark.usefixtures("policy_is_kept")

MISSED = "my aardvark has escaped"


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def test_a_queue_is_labelled_by_keyboard_alone(page, shared):
    calls = {words: logged_call(shared, words) for words in (MISSED, ORDER, MARKUP)}

    def press(keys, news):
        call = calls[page.locator("#queue-heard").inner_text()]
        page.keyboard.type(keys)
        expect(page.locator("#queue-news")).to_contain_text(news)
        expect(page.locator("#queue-undo")).to_be_enabled()
        return shared.board.log.find(call).labels

    visit(page, f"{shared.url}/#label")
    expect(page.locator("#queue-turn")).to_be_visible()
    assert press("s", "was skipped") == {}
    second = page.locator("#queue-heard").inner_text()
    assert press("n", "is labelled Not") == {1: NOT_UNDERSTOOD}
    page.keyboard.press("u")
    expect(page.locator("#queue-heard")).to_have_text(second)
    assert shared.board.log.find(calls[second]).labels == {}
    assert press("/lost\n", "Lost_Card") == {1: "Report(Lost_Card)"}
    name = page.locator("#queue-choices span").nth(1).inner_text()
    assert press("2", f"{page.locator('#queue-heard').inner_text()}” is") == {1: name}
    expect(page.locator("#queue-empty")).to_be_visible()
    expect(page.locator("#queue-count")).to_have_text("2 turns labelled")


def test_a_missed_turn_becomes_an_example_that_is_tried_and_published(page, shared):
    missed, before = logged_call(shared, MISSED), shared.file.read_text("utf-8")
    logged_call(shared, ORDER, "04417")
    page.set_viewport_size({"width": 390, "height": 844})
    visit(page, f"{shared.url}/#label?heard=aardvark")
    expect(page.locator("#queue-heard")).to_have_text(MISSED)
    page.keyboard.press("e")
    page.get_by_label("They are examples of").select_option("Request(Order)")
    expect(page.locator("#teaching-diff")).to_contain_text(re.compile(f"something.*{MISSED}"))
    assert shared.file.read_text("utf-8") == before and fits(page)
    page.keyboard.press("Enter")
    expect(page.locator("#queue-news")).to_contain_text("is labelled Request(Order)")

    page.get_by_role("link", name="Draft").click()
    expect(page.locator("#changes ins")).to_have_text(f"+    <example>{MISSED}</example>")
    page.get_by_role("button", name="Try the draft").click()
    expect(page.locator("#trial")).to_contain_text(re.compile("0 worse1 better.*1 the same"))
    expect(page.locator("#trial .group")).to_contain_text(re.compile(r"Better.*Item\?Why\w"))
    assert page.get_by_role("link", name=MISSED).get_attribute("href") == f"#call/{missed}/1"
    assert fits(page) and "Item?" not in live_replies(shared, MISSED)[1]
    page.get_by_role("button", name="Publish it").click()
    page.get_by_role("button", name="Test and publish").click()
    expect(page.locator("#changes")).to_contain_text("the same as the live version")
    assert "Item?" in live_replies(shared, MISSED)[1]


def test_a_cluster_is_offered_as_a_call_type_and_its_words_stay_words(page, shared):
    logged_call(shared, f"refund my card {CARD} please")
    said = [("example", shared.last_call().first_words), ("example", MARKUP)]
    visit(page, f"{shared.url}/#teach?{urlencode([*said, ('library', 'Request(Refund)')])}")
    added = page.locator("#teaching ins", has_text="<")
    expect(added.first).to_contain_text('<call-type name="Request(Refund)" from=')
    expect(added.nth(1)).to_contain_text("<example>refund my card please</example>")
    expect(added.nth(2)).to_contain_text("&lt;img")
    page.get_by_label("Or one from the library").fill("")
    page.get_by_label("Name", exact=True).first.fill("two words")
    expect(page.locator("#teaching-note")).to_contain_text("cannot name a call-type")
    expect(page.get_by_role("button", name="Save to the draft")).to_be_disabled()


def test_a_logged_turn_is_offered_as_an_example_once_its_call_is_over(page, shared):
    shared.say(call := shared.start_call(), ORDER + " now")
    visit(page, f"{shared.url}/#call/{call}")
    expect(page.locator("#teach")).to_be_disabled()
    shared.http.delete(f"/api/calls/{call}")
    page.reload()
    page.get_by_role("button", name="Add example").click()
    expect(page.locator("#teaching ins")).to_contain_text(f"{ORDER} now")


def test_learning_is_run_and_taken_back(page, shared):
    shared.board.log.label(logged_call(shared, MISSED), 1, "Request(Order)")
    page.set_viewport_size({"width": 320, "height": 640})
    visit(page, f"{shared.url}/#learning")
    expect(page.locator("#learned li")).to_have_text([re.compile("Version 0 Live")])
    page.get_by_role("button", name="Learn from new calls").click()
    expect(page.locator("#lessons")).to_contain_text(re.compile(f"1 passed.*{MISSED}"))
    expect(page.locator("#learned li").first).to_contain_text("Version 1 Live")
    assert fits(page) and shared.board.agent.learned.versions.live().number == 1
    page.get_by_role("button", name="Use version 0").click()
    expect(page.locator("#learned li").last).to_contain_text("Version 0 Live")
    assert shared.board.agent.learned.versions.live().number == 0


def test_work_ends_with_the_server_and_leaves_no_files(tmp_path, monkeypatch):
    (aside := tmp_path / "aside").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(aside))
    with running(app=write_shop(tmp_path), text_only=True) as server:
        assert server.post("/studio/api/trial").json()["is_running"]
        assert list(aside.glob("sds-job-*"))
    assert not list(aside.glob("sds-job-*"))


def test_work_that_is_killed_says_so():
    job = Job()
    job.start(list)
    job.stop()
    assert "stopped early" in job.state.error and not job.state.is_running
