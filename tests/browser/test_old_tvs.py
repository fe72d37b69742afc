"""The TV page on a smart TV that runs no modules, or no scripts at all."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.events import game
from tests.server import Server

pytestmark = pytest.mark.browser
TURN_MS = 9000


def without_modules(route):
    """To such a browser, "module" is a type of script like any other that it does not know."""
    page = route.fetch()
    route.fulfill(response=page, body=page.text().replace('type="module"', 'type="unknown"'))


@pytest.fixture
def old_tv(device):
    def switch_on(server, slug):
        tv = device(f"{server.origin}/healthz", LAPTOP)
        tv.clock.install()
        tv.route("**/tv/", without_modules, times=1)
        tv.goto(f"{server.origin}/t/{slug}/tv/")
        expect(tv.locator("#plain-styles")).not_to_have_attribute("media", "not all")
        return tv

    return switch_on


def test_it_shows_the_calls_refreshes_and_outlives_the_server(old_tv, tmp_path):
    with Server(tmp_path) as server:
        slug = server.tournament(32)
        tv = old_tv(server, slug)
        calls = tv.locator(".wall li")
        expect(calls).to_have_count(16)
        for part in [*calls.all(), tv.locator(".qr")]:
            expect(part).to_be_in_viewport(ratio=0.99)
        server.kill()
        tv.clock.fast_forward(TURN_MS)
        expect(tv.locator("#offline")).to_be_visible()
        expect(calls).to_have_count(16)
        server.start()
        server.post(slug, 1, game(12, 5))
        server.api(f"tournaments/{slug}/", {"announcements": ["Almoço"]}, "PATCH")
        tv.clock.fast_forward(TURN_MS)
        expect(tv.get_by_text("Almoço")).to_be_in_viewport()
        expect(calls).to_have_count(15)
        expect(tv.locator("#offline")).to_be_hidden()


def test_it_scrolls_through_every_row_and_starts_over(old_tv, server):
    tv = old_tv(server, server.tournament(64))
    whole_rows = """() => {
      const frame = document.querySelector("main").getBoundingClientRect();
      return [...document.querySelectorAll("main li")].flatMap((row, index) => {
        const { top, bottom } = row.getBoundingClientRect();
        return top >= frame.top - 1 && bottom <= frame.bottom + 1 ? [index] : [];
      });
    }"""
    screens = [tv.evaluate(whole_rows)]
    for _ in range(12):
        with tv.expect_response("**/tv/"):
            tv.clock.fast_forward(TURN_MS)
        screens.append(tv.evaluate(whole_rows))
    rows = set(range(tv.locator("main li").count()))
    assert set(screens[0]) < rows
    assert set().union(*screens) == rows
    assert screens[0] in screens[2:]


def test_with_no_scripts_it_reloads_itself(browser, server, slug):
    with browser.new_context(java_script_enabled=False, viewport=LAPTOP) as context:
        tv = context.new_page()
        tv.goto(f"{server.origin}/t/{slug}/tv/")
        expect(tv.locator(".wall li").first).to_be_in_viewport()
        server.api(f"tournaments/{slug}/", {"announcements": ["Almoço"]}, "PATCH")
        expect(tv.get_by_text("Almoço")).to_be_in_viewport(timeout=40_000)
