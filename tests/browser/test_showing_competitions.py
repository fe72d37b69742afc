"""Categories, many columns and clubs fit a narrow phone and the TV, and stay live."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, fits, follow
from tests.events import game

pytestmark = pytest.mark.browser
CUP = {"format": "single-elimination"}
CLUBS = ["Associação Atlética de São João da Boa Vista", "Tatuí", "Itu", "Grêmio Recreativo"]
PLAN = [
    {
        "format": "round-robin",
        "from": {"category": "Livre"},
        "groups": 2,
        "advance": 2,
        "options": {"fixed_games": 2},
        "tiebreaks": ["points", "games_won", "tentos_conceded"],
    },
    CUP | {"name": "Série Ouro"},
    CUP | {"name": "Série Prata", "from": {"stage": 1, "places": [3]}},
    {"format": "round-robin", "groups": 1, "teams": True, "from": {"category": "Interclubes"}},
]
_NARROWEST_NAME = """(selector) => Math.min(...[...document.querySelectorAll(selector)]
  .filter((name) => name.checkVisibility()).map((name) => name.offsetWidth))"""
_SPILLING_CALLS = """() => [...document.querySelectorAll('.summon .name, .next-up .name')]
  .filter((name) => name.scrollWidth > name.clientWidth + 1).length"""


def competition(server):
    settings = {
        "name": "Jogos de mentira",
        "stages": PLAN,
        "tables": 2,
        "categories": [{"name": "Livre"}, {"name": "Interclubes"}],
        "club_ranking": {"by": "wins"},
    }
    slug = server.api("tournaments/", settings)[1]["slug"]
    for n in range(16):
        entry = {
            "name": f"Os Reis do Zap da Vila Esperança {n}" if n % 2 else f"Marrecos {n}",
            "players": [f"Ana {n}", f"João {n}"],
            "club": CLUBS[n % 4],
            "category": "Livre" if n < 8 else "Interclubes",
        }
        assert server.api(f"tournaments/{slug}/entries/", entry)[0] == 201
    for stage in (1, 4):
        assert server.api(f"tournaments/{slug}/draw/", {"stage": stage, "publish": True})[0] == 201
    return slug


def test_a_competition_fits_and_stays_live(server, device):
    slug = competition(server)
    phone, clubs = device(f"{server.origin}/t/{slug}/"), device(f"{server.origin}/t/{slug}/clubs/")
    server.post(slug, 1, game(12, 5), game(5, 12))
    expect(phone.get_by_text("→ Série Ouro").first).to_be_visible()
    assert fits(phone)
    assert phone.evaluate(_NARROWEST_NAME, ".standings tbody th") > 200
    follow(phone, "Interclubes")
    server.post(slug, 13, game(12, 5))
    expect(phone.locator(".meeting__score").first).to_contain_text("1 × 0")
    expect(clubs.locator("tbody tr:first-child td").first).to_have_text("1º")
    assert fits(phone)
    assert fits(clubs)
    tv = device(f"{server.origin}/t/{slug}/tv/", LAPTOP)
    expect(tv.locator("#plain-styles")).to_have_attribute("media", "not all")
    tv.evaluate("document.querySelector('.ranking--wide').closest('section').hidden = false")
    assert tv.evaluate(_NARROWEST_NAME, ".ranking--wide tbody th") > 300
    assert tv.evaluate(_SPILLING_CALLS) == 0
