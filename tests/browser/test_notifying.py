"""A dupla asks to be notified. A headless browser has no push service, so the test stands in."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import fits, follow, press
from tests.components import eventually
from tests.events import game
from tests.push_service import PushService
from tests.server import Server

pytestmark = pytest.mark.browser
A_PHONE_THAT_ALLOWS_IT = """
    const subscription = %s;
    Object.defineProperty(Notification, "permission", { value: "granted" });
    Notification.requestPermission = async () => "granted";
    PushManager.prototype.subscribe = async () => subscription;
    PushManager.prototype.getSubscription = async () => subscription;
"""
SAFARI_ON_AN_IPHONE = "delete window.PushManager; navigator.standalone = false;"


def test_a_dupla_asks_to_be_notified_and_can_stop(device, tmp_path):
    with (
        PushService() as service,
        Server(tmp_path, env={"TENTO_PUSH_ORIGINS": service.origin}) as server,
    ):
        slug, phone = server.field(4, tables=1), service.new_phone()
        waiting = server.match(slug, 2)["entries"][0]
        link = server.api(f"tournaments/{slug}/entries/{waiting}/link/")[1]["link"]
        page = device(server.origin + link, service_workers="allow")
        page.add_init_script(A_PHONE_THAT_ALLOWS_IT % json.dumps(phone.subscription))
        follow(page, "Entrar")
        press(page, "Avisar no celular")
        expect(page.locator("#notifying [role=status]")).to_be_visible()

        server.post(slug, 1, game(12, 0))
        (notification,) = eventually(lambda: phone.notifications)
        assert notification["title"] == "Vá para a mesa 1"
        assert server.origin + notification["url"] == page.url

        page.reload()
        expect(page.locator("#notifying [role=status]")).to_be_visible()
        assert fits(page)
        page.locator("[data-turns=off]").click()
        expect(page.get_by_role("button", name="Avisar no celular")).to_be_visible()

        iphone = device(f"{server.origin}/t/{slug}/entries/1/")
        iphone.add_init_script(SAFARI_ON_AN_IPHONE)
        iphone.reload()
        expect(iphone.locator("[data-when=needs-the-app]")).to_be_visible()
