"""Two people take fees at one desk."""

import pytest
from playwright.sync_api import expect

from tests.browser.organizer import first_run
from tests.server import Server

pytestmark = pytest.mark.browser


def test_whoever_is_beaten_to_a_fee_is_told_and_charges_nothing(device, tmp_path):
    with Server(tmp_path) as server:
        desk = first_run(device, server)
        server.api("tournaments/", {"name": "Copa", "entry_fee": 5000})
        entry = server.api("tournaments/copa/entries/", {"players": ["Ana", "Bia"]})[1]
        desk.goto(f"{server.origin}/o/copa/entries/desk/")
        desk.get_by_role("button", name="Pago").click()

        fee = {"kind": "fee", "amount": 5000, "method": "pix", "entry": entry["id"]}
        server.api("tournaments/copa/payments/", fee)
        expect(desk.locator("[name=paid]")).to_have_attribute("aria-pressed", "true")
        desk.get_by_role("dialog").get_by_role("button", name="Dinheiro").first.click()

        expect(desk.get_by_text("Nada foi cobrado")).to_be_visible()
        assert server.api("tournaments/copa/cash/")[1]["received"] == 5000
