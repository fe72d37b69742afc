import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import fits, press

pytestmark = pytest.mark.browser


def console(server, device, ruleset, players, stage, **house_rules):
    asked = {"name": "Copa", "ruleset": ruleset, "stages": [stage], "house_rules": house_rules}
    slug = server.api("tournaments/", asked)[1]["slug"]
    for names in players:
        server.api(f"tournaments/{slug}/entries/", {"players": names})
    server.api(f"tournaments/{slug}/draw/", {"publish": True})
    page = device(
        server.origin + server.api(f"tournaments/{slug}/staff/", {"name": "Juca"})[1]["link"]
    )
    press(page, "Entrar")
    page.goto(f"{server.origin}/r/{slug}/1/")
    return slug, page


def test_a_refused_count_stays_as_typed_on_the_keypad(server, device):
    _, page = console(
        server, device, "tranca", [["A", "B"], ["C", "D"]], {"format": "single-elimination"}
    )
    page.get_by_text("Deixar o Tento contar").click()
    form = page.locator("[data-keypad]")
    form.get_by_label("As combinações").first.click()
    for key in "3♣4♣5♣":
        form.get_by_role("button", name=key, exact=True).click()
    page.reload()
    expect(form.get_by_label("As combinações").first).to_have_value(re.compile("3♣ 4♣ 5♣"))
    for held, card in zip(form.get_by_label("Cartas na mão").all(), ("K♣", "Q♣"), strict=True):
        held.fill(card)
    press(form, "Salvar a mão")
    expect(page.get_by_role("alert").first).to_contain_text("O 3 nunca entra em combinação")
    expect(form.get_by_label("As combinações").first).to_have_value("3♣ 4♣ 5♣ ")
    assert fits(page)


def test_a_table_of_four_with_no_connection(server, device):
    slug, page = console(
        server,
        device,
        "cacheta",
        [[n] for n in ("Ana", "Bia", "Cida", "Dora")],
        {"format": "tables"},
    )
    page.wait_for_function("localStorage.length > 0")
    page.context.set_offline(True)
    page.locator("[data-keypad] .btn--a").first.click()
    hand = page.locator("#pad [data-builds=hand]")
    expect(hand.locator("input:visible")).to_have_count(4)
    for side in (1, 2, 3):
        hand.locator("input").nth(side).fill("-2")
    press(hand, "Salvar a mão")
    expect(hand.locator("input").first).to_be_focused()  # a blank is not a zero
    hand.locator("input").first.fill("0")
    press(hand, "Salvar a mão")
    page.context.set_offline(False)
    expect(page.locator("#pad")).to_be_hidden()
    assert server.match(slug, 1)["state"]["score"] == [10, 7, 7, 7]
