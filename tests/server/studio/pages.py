"""Using the studio's page."""

from playwright.sync_api import expect

from tests.server.servers import PATIENCE

MARKUP = "<img src=x onerror=alert(1)>"

expect.set_options(timeout=PATIENCE * 1000)


def visit(page, address):
    page.goto(address)
    expect(page.locator("#status")).to_have_text("Up to date")


def say(page, words):
    page.get_by_label("What the caller says").fill(words)
    page.keyboard.press("Enter")


def replies(page):
    return page.locator("#talk .system .bubble")


def lit(page):
    return page.locator("#graph .current .name")


def logged_call(server, *turns):
    """A call that has ended. A turn of nothing but digits is keyed."""
    call = server.start_call()
    for turn in turns:
        server.say(call, keys=turn) if turn.isdigit() else server.say(call, turn)
    server.http.delete(f"/api/calls/{call}")
    return call
