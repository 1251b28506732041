"""Finding a call in Chromium, and what the page then says of it."""

import re

import pytest
from playwright.sync_api import expect

from tests.server.servers import ORDER
from tests.server.studio.pages import logged_call, visit

pytestmark = pytest.mark.usefixtures("policy_is_kept")


def test_a_call_and_a_list_have_addresses_and_back_works(page, shared):
    ordered = logged_call(shared, ORDER, "04417")
    logged_call(shared, "help")
    visit(page, f"{shared.url}/#calls?route=orders&outcome=transfer")
    expect(page.locator("#call-count")).to_have_text("1 call")
    expect(page.get_by_label("Ending")).to_have_value("transfer")
    page.get_by_role("link", name=ORDER).click()
    expect(page.locator("#logged .chosen")).to_contain_text(ORDER)
    assert page.url.endswith(f"#call/{ordered}")
    page.go_back()
    expect(page.locator("#call-list :focus")).to_contain_text(ORDER)
    page.get_by_role("button", name="route: orders").click()
    expect(page).to_have_url(re.compile(r"#calls\?outcome=transfer$"))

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
