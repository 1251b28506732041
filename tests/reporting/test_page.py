"""The report's file and the studio's Overview, in Chromium."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.cli.in_process import sds
from tests.reporting.line import MARKUP, SINCE, UNTIL, hold_calls
from tests.server import servers

WIDTHS = 1366, 390, 320


def check_layout(page):
    for width in WIDTHS:
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert not page.evaluate(
            "[...document.querySelectorAll('.report section')]"
            ".some((each) => each.scrollWidth > each.clientWidth)"
        )
        assert page.locator(".plots svg").first.bounding_box()["width"] > 230
    expect(page.locator(".verdict")).to_contain_text("handled 40% of 10 calls")
    expect(page.locator(".plots .letter")).to_have_text(["A"] * 3)
    expect(page.locator(".of-unserved")).to_contain_text(MARKUP)
    assert not page.locator(".report img").count()


def test_the_file_stands_alone(page, tmp_path):
    hold_calls(tmp_path)
    file, studio = tmp_path / "report.html", "https://line.example.com/sds/?token=hunter2"
    sds("report", tmp_path, "--since", SINCE, "--until", UNTIL, "--html", file, "--studio", studio)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(file.as_uri())
    check_layout(page)
    assert fetched == [file.as_uri()] and "hunter2" not in page.content()
    addresses = page.eval_on_selector_all("a", "all => all.map((a) => a.getAttribute('href'))")
    assert all(each.startswith("https://line.example.com/sds/#") for each in addresses)
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0


@pytest.fixture
def studio(tmp_path):
    hold_calls(tmp_path)
    with servers.running(app=str(tmp_path), text_only=True) as server:
        yield server


def test_the_overview_opens_the_calls_behind_each_figure(page, studio):
    page.goto(studio.url)
    page.get_by_role("link", name="Overview").click()
    expect(page.locator(".verdict")).to_be_visible(timeout=30_000)
    page.get_by_label("From", exact=True).fill(SINCE)
    page.get_by_label("To", exact=True).fill(UNTIL)
    expect(page.locator(".report .period")).to_contain_text("8 Mar 2027 to 14 Mar 2027")
    check_layout(page)

    for figure, calls in [
        (".headlines section:has-text('Handled') b a", "4 calls"),
        (".plots .handled rect >> nth=0", "2 calls"),
        (".of-unserved tr:has-text('film') b a", "1 call"),
    ]:
        page.locator(figure).click()
        expect(page.locator("#call-count")).to_have_text(calls)
        page.go_back()
        expect(page.locator("#overview")).to_have_attribute("aria-busy", "false")
    with page.expect_download() as saving:
        page.get_by_role("link", name="Download").click()
    assert f'href="{studio.url}/#calls?' in saving.value.path().read_text("utf-8")
    page.locator(".of-writes a").click()
    expect(page).to_have_url(re.compile("#call/"))
    expect(page.locator("#logged-transcript")).to_contain_text("04417")

    page.go_back()
    page.locator(".of-unserved tr:has-text('Book_Flight')").get_by_text("Add it").click()
    expect(page.locator("dialog[open]")).to_contain_text("Request(Book_Flight)", timeout=30_000)

    page.goto(f"{studio.url}/#overview?since=soon")
    expect(page.locator("#overview-error")).to_contain_text("is not a date such as")
    expect(page.locator(".verdict")).to_have_count(0)
