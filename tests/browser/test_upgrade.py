"""Pages left open while the server is upgraded, with a service worker and without."""

import shutil
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import follow, press
from tests.browser.test_console import shows
from tests.browser.test_hall import record
from tests.browser.test_no_signal import NOT_LIVE, pad_shows, wait_for_a_copy
from tests.components import eventually
from tests.events import event
from tests.server import Server
from tournaments.installation import paths

pytestmark = pytest.mark.browser

STAY_BUSY_UNTIL_AN_UPDATE = """
  const busy = setInterval(() => fetch("/static/tento/logo.svg").catch(() => {}), 40);
  navigator.serviceWorker.ready.then((ready) => {
    ready.onupdatefound = () => clearInterval(busy);
  });
"""
A_WORKER_WAITS = "navigator.serviceWorker.ready.then((ready) => Boolean(ready.waiting))"


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as running:
        yield running


def start_the_next_release(server):
    """It differs in a module that pages reach only through other modules."""
    package = server.folder / "next/tournaments"
    shutil.copytree(paths.STATIC.parent, package)
    for folder in (paths.TEMPLATES, paths.SEEDS):
        shutil.copytree(folder, package / folder.name)
    with (package / "static/tento/js/timeouts.js").open("a") as module:
        module.write('document.body.dataset.scripts = "new";\n')
    server.env["PYTHONPATH"] = str(package.parent)
    server.start()


def runs_the_new_scripts(page):
    expect(page.locator("body")).to_have_attribute("data-scripts", "new", timeout=60_000)


def caches_of(page):
    return {*page.evaluate("caches.keys()")}


def let_the_new_worker_in(page):
    """After a request at the wrong instant, Chromium lets the old one run for five more minutes."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    looks = count(1)

    def has_taken_over():
        is_waiting = page.evaluate(A_WORKER_WAITS)
        if is_waiting and next(looks) % 30 == 0:
            devtools.send("ServiceWorker.stopAllWorkers")
        return sum(name.startswith("tento-worker-") for name in caches_of(page)) == 1

    eventually(has_taken_over)


@pytest.mark.parametrize("service_workers", ["block", "allow"])
def test_an_upgrade_with_taps_waiting(server, device, slug, service_workers):
    server.post(slug, 1, event("start", dealer=0))
    link = server.api(f"tournaments/{slug}/staff/", {"name": "Juca"})[1]["link"]
    phone = device(server.origin + link, service_workers=service_workers)
    follow(phone, "Entrar")
    follow(phone, "Mesa 1")
    if service_workers == "allow":
        wait_for_a_copy(phone)
    server.kill()
    for button in ("+1 1 Dupla 1", "+1 Dupla 8", "+1 Dupla 8"):
        press(phone, button)
    if service_workers == "allow":
        phone.reload()
        phone.add_init_script(STAY_BUSY_UNTIL_AN_UPDATE)
    pad_shows(phone, 1, 2)
    start_the_next_release(server)
    runs_the_new_scripts(phone)
    shows(phone, 1, 2)
    assert [each["type"] for each in record(server, slug, 1)] == ["start", *["hand"] * 3]
    if service_workers == "block":
        return
    release = phone.locator("html").get_attribute("data-release")
    kept = {"tento-copies", f"tento-files-{release}", f"tento-worker-{release}"}
    eventually(lambda: caches_of(phone) >= kept)
    let_the_new_worker_in(phone)
    eventually(lambda: caches_of(phone) == kept)
    server.kill()
    phone.reload()
    expect(phone.get_by_text(NOT_LIVE)).to_be_visible()
    runs_the_new_scripts(phone)


def test_open_pages_load_themselves_afresh_and_lose_nothing(server, device, enter, slug):
    server.api(f"tournaments/{slug}/", {"table_scoring": "result"}, method="PATCH")
    dupla, tv = enter(1), device(f"{server.origin}/t/{slug}/tv/")
    dupla.get_by_label("Dupla 1").fill("12")
    press(dupla, "Chamar árbitro")
    server.kill()
    start_the_next_release(server)
    runs_the_new_scripts(tv)
    server.post(slug, 1, event("start"), event("hand", winner=1, points=3))
    shows(dupla, 0, 3)
    press(dupla.get_by_role("dialog"), "Voltar")  # the open dialog held the reload back
    runs_the_new_scripts(dupla)
    expect(dupla.get_by_label("Dupla 1")).to_have_value("12")


def test_a_tap_that_a_new_release_refuses_from_old_scripts_is_sent_by_the_new(enter, server, slug):
    phone = enter("Juca")
    follow(phone, "Mesa 1")
    refusal = {"status": 400, "json": {"outcome": "refused"}, "headers": {"Tento-Release": "next"}}

    def refuse(route):
        route.fulfill(**refusal)

    phone.route("**/taps/", refuse)
    phone.route("**/logo.svg", lambda route: route.fulfill(headers=refusal["headers"]))
    phone.route("**/seated/", lambda route: route.abort())
    with phone.expect_navigation():
        press(phone, "+1 1 Dupla 1")
    phone.unroute_all()
    shows(phone, 1, 0)
