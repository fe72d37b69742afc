import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import follow, press
from tests.events import event, game, hand, score

pytestmark = pytest.mark.browser


@pytest.fixture
def phone(server, device, slug):
    """On the console of match 1: Dupla 1 against Dupla 8, with an hour."""
    page = device(
        server.origin + server.api(f"tournaments/{slug}/staff/", {"name": "Juca"})[1]["link"]
    )
    follow(page, "Entrar como árbitro")
    follow(page, "Mesa 1")
    return page


def shows(page, *points):
    expect(page.locator("#screen .score__points")).to_have_text([f"tentos: {n}" for n in points])


def test_a_double_tap_counts_once(phone, server, slug):
    server.post(slug, 1, event("start", dealer=3))
    expect(phone.get_by_text("Começa o jogo")).to_be_visible()
    phone.get_by_role("button", name="+1 1 Dupla 1").dblclick(delay=100)
    press(phone, "+1 8 Dupla 8")
    shows(phone, 1, 1)


def test_the_keyboard_stays_on_its_button_after_a_hand(phone):
    phone.get_by_role("button", name="+1 8 Dupla 8").press("Enter")
    shows(phone, 0, 1)
    expect(phone.get_by_role("button", name="+1 8 Dupla 8")).to_be_focused()


def test_another_referees_hand_appears_by_itself(phone, server, slug):
    server.post(slug, 1, hand(1, 6))
    shows(phone, 0, 6)


def test_running_and_three_ties_in_a_raised_hand(phone):
    phone.get_by_role("radio", name="Seis").check()
    expect(phone.get_by_text("para responder")).to_be_visible()
    press(phone, "Correu 1 Dupla 1")
    shows(phone, 0, 3)
    phone.get_by_role("radio", name="Truco").check()
    press(phone, "Aceitou")
    press(phone, "Empatou")
    press(phone.get_by_role("dialog"), "Dupla 8")
    shows(phone, 3, 3)


def test_the_countdown_is_the_servers_whatever_the_phones_clock(phone, server, slug):
    server.post(slug, 1, event("start", elapsed=1800))
    phone.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=10))
    phone.reload()
    follow(phone, "Voltar ao salão")
    phone.go_back()
    expect(phone.locator("#screen .clock b")).to_have_text(re.compile(r"^(29:\d\d|30:0\d)$"))


def test_a_match_past_the_hour_ends_on_a_confirmed_hand(phone, server, slug):
    server.post(slug, 1, event("start", elapsed=3700), score(4, 4, dealer=0))
    expect(phone.get_by_text("além do tempo")).to_be_visible()
    press(phone, "+1 8 Dupla 8")
    press(phone, "Confirmar e encerrar")
    expect(phone.get_by_role("status")).to_contain_text("Vitória de Dupla 8, no tempo")


def test_a_reload_asks_its_question_again_and_does_not_open_the_pad(phone, server, slug):
    server.post(slug, 1, game(12, 3))
    expect(phone.get_by_text("Vitória").first).to_be_visible()
    expect(phone.locator("body.is-resting")).to_have_count(0)
    press(phone, "Desfazer")
    expect(phone.locator("#question")).to_be_visible()
    phone.reload()
    phone.locator("#question [name=confirmed]").first.click()
    shows(phone, 0, 0)
    expect(phone.locator("#pad")).to_be_hidden()
