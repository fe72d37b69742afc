"""In a secure context, a referee's pages and a dupla's open with no signal."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults_of
from tests.browser.conftest import follow, press
from tests.browser.test_console import shows
from tests.browser.test_hall import record
from tests.components import eventually
from tests.events import event, hand
from tests.signal_relay import Signal

pytestmark = pytest.mark.browser

NOT_LIVE = "esta é uma cópia"
COPIES = """async () => Promise.all(
  (await (await caches.open("tento-copies")).matchAll()).map((copy) => copy.text()))"""
# A page that was loading as the worker started has no controller, yet its next load has.
WORKERS_STATE = "navigator.serviceWorker.ready.then((ready) => ready.active.state)"


@pytest.fixture
def signal(server):
    with Signal(server) as relay:
        yield relay


@pytest.fixture
def come_in(device, signal):
    def with_link(invitation):
        page = device(signal.origin + invitation["link"], service_workers="allow")
        follow(page, "Entrar")
        wait_for_a_copy(page)
        return page

    return with_link


@pytest.fixture
def juca(server, slug):
    return server.api(f"tournaments/{slug}/staff/", {"name": "Juca"})[1]


def duplas_link(server, slug, number):
    entry = server.api(f"tournaments/{slug}/entries/")[1]["results"][number - 1]
    return server.api(f"tournaments/{slug}/entries/{entry['id']}/link/")[1]


def wait_for_a_copy(page, showing=""):
    eventually(lambda: any(showing in copy for copy in page.evaluate(COPIES)))
    eventually(lambda: page.evaluate(WORKERS_STATE) == "activated")
    if page.locator("#pad").count():
        eventually(lambda: "Dupla 5" in page.evaluate("JSON.stringify(localStorage)"))


def pad_shows(page, *points):
    expect(page.locator("#pad .score__points")).to_have_text([*map(str, points)])


@pytest.mark.parametrize("fault", ["cut", "hanging", "502"])
def test_a_reload_with_no_signal(come_in, juca, signal, server, slug, fault):
    server.post(slug, 1, event("start", elapsed=1800, dealer=0))
    phone = come_in(juca)
    follow(phone, "Mesa 1")
    server.post(slug, 1, hand(1, 3))
    shows(phone, 0, 3)
    signal.state, began = fault, datetime.now(UTC)
    phone.reload()
    expect(phone.get_by_text(NOT_LIVE)).to_be_visible()
    press(phone, "+1 Dupla 1")
    phone.reload()
    expect(phone.get_by_role("status")).to_contain_text("Aguardando envio (1)")
    expect(phone.locator("#pad .clock")).to_have_text(re.compile(r"(2\d|30):\d\d"))
    press(phone, "+1 Dupla 8")
    pad_shows(phone, 1, 4)
    signal.state, ended = "good", datetime.now(UTC)
    shows(phone, 1, 4)
    expect(phone.locator("#screen")).to_be_visible()
    expect(phone.get_by_text(NOT_LIVE)).to_be_hidden()
    slack = timedelta(seconds=3)
    times = [datetime.fromisoformat(each["at"]) for each in record(server, slug, 1)[2:]]
    assert len(times) == 2
    assert began - slack < times[0] <= times[1] < ended + slack


def test_a_console_never_visited_and_the_hall_open_with_no_signal(
    come_in, juca, signal, server, slug
):
    phone = come_in(juca)
    signal.state = "cut"
    phone.goto(f"{signal.origin}/r/{slug}/2/")
    press(phone, "+1 Dupla 5")
    assert faults_of(phone, "copy of a console", has_a_way_on=False) == []
    phone.goto(f"{signal.origin}/r/{slug}/")
    expect(phone.get_by_role("button", name="Dupla 4 × Dupla 5")).to_contain_text("↑ 1")
    signal.state = "good"
    expect(phone.get_by_role("link", name="Mesa 2")).to_be_visible()
    assert server.match(slug, 2)["state"]["score"] == [0, 1]


def test_a_copy_keeps_the_servers_time_and_is_not_taken_for_the_server(come_in, juca, signal):
    phone = come_in(juca)
    phone.clock.set_system_time(datetime.now(UTC) - timedelta(hours=3))
    module = phone.locator("script[src$='js/main.js']").get_attribute("src")
    ask = f"""async () => {{
      const server = await import("{module.replace("main.js", "server.js")}");
      return [await server.isReachable(), server.serverNow()] }}"""
    assert phone.evaluate(ask)[0]
    signal.state = "502"
    phone.clock.set_system_time(datetime.now(UTC) - timedelta(hours=2))  # an hour passes
    phone.reload()
    is_reachable, now = phone.evaluate(ask)
    ahead = datetime.fromtimestamp(now / 1000, UTC) - datetime.now(UTC)
    assert (is_reachable, round(ahead / timedelta(minutes=10))) == (False, 6)


def test_a_duplas_page_reloads_as_last_seen_and_holds_its_tap(come_in, signal, server, slug):
    server.api(f"tournaments/{slug}/", {"table_scoring": "hands"}, method="PATCH")
    link = duplas_link(server, slug, 1)
    dupla = come_in(link)
    server.post(slug, 1, event("start"), hand(1, 9))
    # The score comes before the forms, and a tap from the old forms would be questioned.
    wait_for_a_copy(dupla, showing='name="expected" value="2"')
    shows(dupla, 0, 9)
    signal.state = "cut"
    dupla.reload()
    expect(dupla.get_by_text(NOT_LIVE)).to_be_visible()
    shows(dupla, 0, 9)
    assert faults_of(dupla, "copy of a dupla's page") == []
    press(dupla, "+1 1 Dupla 1")
    dupla.reload()
    expect(dupla.get_by_text("fica guardado neste celular")).to_be_visible()
    (copy,) = dupla.evaluate(COPIES)
    assert link["link"].split("/")[2] not in copy
    assert "follower" not in copy
    signal.state = "good"
    shows(dupla, 1, 9)
    expect(dupla.get_by_text(NOT_LIVE)).to_be_hidden()


def test_any_other_page_says_no_connection_and_opens_when_it_can(come_in, juca, signal, slug):
    phone = come_in(juca)
    signal.state = "502"
    assert phone.goto(f"{signal.origin}/api/v1/tournaments/").from_service_worker is False
    phone.goto(f"{signal.origin}/t/{slug}/")
    expect(phone.get_by_role("heading", name="Sem conexão")).to_be_visible()
    assert faults_of(phone, "no connection") == []
    signal.state = "good"
    expect(phone.get_by_text("Dupla 8").first).to_be_visible()


def test_a_revoked_link_takes_the_copy_along(come_in, juca, signal, server, slug):
    phone = come_in(juca)
    phone.goto(f"{signal.origin}/t/{slug}/")
    server.api(f"tournaments/{slug}/staff/{juca['id']}/", method="DELETE")
    assert phone.goto(f"{signal.origin}/r/{slug}/1/").status == 403
    eventually(lambda: phone.evaluate(COPIES) == [])
    signal.state = "cut"
    phone.goto(f"{signal.origin}/r/{slug}/")
    expect(phone.get_by_role("heading", name="Sem conexão")).to_be_visible()


def test_a_page_that_is_not_there_leaves_the_copy(come_in, juca, signal, slug):
    phone = come_in(juca)
    with phone.context.expect_event("response", lambda sent: sent.request.method == "HEAD"):
        assert phone.goto(f"{signal.origin}/r/{slug}/99/").status == 404
    signal.state = "cut"
    phone.reload()
    expect(phone.get_by_text(NOT_LIVE)).to_be_visible()


def test_signing_out_drops_the_copies_and_keeps_the_waiting_taps(come_in, juca, signal, slug):
    phone = come_in(juca)
    signal.state = "cut"
    phone.goto(f"{signal.origin}/r/{slug}/1/")
    press(phone, "+1 Dupla 8")
    token = phone.locator("meta[name=csrf-token]").get_attribute("content")
    phone.goto(f"{signal.origin}/offline/")
    signal.state = "good"
    phone.request.post(f"{signal.origin}/logout/", form={"csrfmiddlewaretoken": token})
    phone.goto(signal.origin)
    eventually(lambda: phone.evaluate(COPIES) == [])
    assert "+1 Dupla 8" in phone.evaluate(f"localStorage['tento:/r/{slug}/:queue']")


def test_an_installed_app_with_no_link_leads_through_the_code_form(
    come_in, juca, device, signal, slug
):
    phone = come_in(juca)
    inspector = phone.context.new_cdp_session(phone)
    described = inspector.send("Page.getAppManifest")
    assert described["errors"] == []
    app = device(described["manifest"]["startUrl"])
    assert faults_of(app, "link needed") == []
    follow(app, "Tenho um código")
    app.get_by_role("textbox").fill(juca["code"])
    follow(app, "Entrar")
    assert app.url == phone.url
