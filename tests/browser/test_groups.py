import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import fits, press
from tests.events import game

pytestmark = pytest.mark.browser


def test_a_groups_table_moves_live_and_gives_way_to_the_knockout(server, device):
    groups = {"format": "round-robin", "groups": 2, "advance": 1}
    slug = server.tournament(4, groups, {"format": "single-elimination"})
    phone = device(f"{server.origin}/t/{slug}/")
    server.post(slug, 1, game(3, 12))
    expect(phone.locator(".is-through")).to_have_text([re.compile("Dupla 4")])
    assert fits(phone)

    server.post(slug, 2, game(12, 3))
    server.api(f"tournaments/{slug}/draw/", {"publish": True})
    expect(phone.locator(".match")).to_contain_text("Dupla 4")


def test_the_walkover_is_offered_once_the_grace_period_is_over(server, device):
    slug = server.api("tournaments/", {"name": "Copa", "first_grace_minutes": 0})[1]["slug"]
    for players in (["Ana", "Bia"], ["Rui", "Gil"]):
        server.api(f"tournaments/{slug}/entries/", {"players": players})
    server.api(f"tournaments/{slug}/draw/", {"publish": True})
    phone = device(
        server.origin + server.api(f"tournaments/{slug}/staff/", {"name": "Juca"})[1]["link"]
    )
    press(phone, "Entrar como árbitro")
    press(phone, "Fim da tolerância")
    press(phone, "Não veio (W.O.) 2 Rui e Gil")
    expect(phone.get_by_role("status")).to_contain_text("Vitória de Ana e Bia, por W.O.")
