import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.components import unavailable

PHONE, LAPTOP = {"width": 360, "height": 740}, {"width": 1366, "height": 768}
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

expect.set_options(timeout=15_000)


# Per module: while Playwright's event loop is open, Django refuses queries on this thread.
@pytest.fixture(scope="module")
def browser():
    found = filter(None, map(shutil.which, BROWSERS))
    program = os.environ.get("TENTO_TEST_BROWSER") or next(found, None)
    if not program:
        unavailable("no Chromium on PATH; set TENTO_TEST_BROWSER to one")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def device(browser):
    """Opens pages as separate people. Any script error, or request to another host, fails.

    Loopback is a secure context, so service workers are blocked, as on a hall's plain http.
    """
    contexts, faults = [], []

    def open_page(address, size=PHONE, service_workers="block"):
        contexts.append(browser.new_context(viewport=size, service_workers=service_workers))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "console", lambda line: "Content Security" in line.text and faults.append(line.text)
        )
        page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def slug(server):
    return server.tournament(8)


@pytest.fixture
def enter(server, device, slug):
    def as_official(name, role="referee"):
        return come_in(server.api(f"tournaments/{slug}/staff/", {"name": name, "role": role})[1])

    def as_dupla(number):
        entry = server.api(f"tournaments/{slug}/entries/")[1]["results"][number - 1]
        return come_in(server.api(f"tournaments/{slug}/entries/{entry['id']}/link/")[1])

    def come_in(invitation):
        page = device(server.origin + invitation["link"])
        follow(page, "Entrar")
        return page

    return lambda who, *role: as_dupla(who) if isinstance(who, int) else as_official(who, *role)


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def follow(page, name):
    """Press, and wait for the next page."""
    with page.expect_navigation():
        press(page, name)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
