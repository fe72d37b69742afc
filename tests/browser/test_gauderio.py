"""A hand entered as it was said: by a referee, with no connection, and by a dupla."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults_of
from tests.browser.conftest import follow, press
from tests.browser.test_other_games import console
from tests.components import eventually

pytestmark = pytest.mark.browser
KNOCKOUT = {"format": "single-elimination"}
DUPLAS = [["Ana", "Bento"], ["Cleci", "Dirceu"]]


def say(form, *words):
    for word in words:
        form.locator("label:visible", has=form.page.get_by_text(word, exact=True)).locator(
            "input"
        ).first.check()


def won_by(form, side):
    form.locator(f"[data-wins][value='{side}']:enabled").check()


def take(form, side):
    expect(form.page.locator(".is-resting, .is-busy #screen:visible")).to_have_count(0)
    form.locator(f"button[data-taker='{side}']").click()


def test_a_referee_enters_what_was_said_with_and_without_a_connection(server, device):
    slug, page = console(server, device, "truco-gauderio", DUPLAS, KNOCKOUT)
    form, pad = page.locator("#hand"), page.locator("#pad [data-sums]")

    def comes_to(*score):
        eventually(lambda: server.match(slug, 1)["state"]["score"] == [*score], 15)

    take(form, 0)
    expect(page.locator("#screen .log")).to_contain_text("mão = 1")
    say(form, "Envido", "Real")
    won_by(form, 1)
    say(form, "Truco")
    expect(form.locator("output span")).to_contain_text(["envido 2 + real 3 = 5 · ", "truco = 2"])
    expect(form.locator("[data-gain]")).to_have_text(["+2", "+7"])
    faults = faults_of(page, "gauderio envido")

    server.post(slug, 1, {"type": "change_deck"})  # what was chosen outlasts a live update
    expect(page.locator("#screen .log")).to_contain_text("Baralho")
    expect(form.locator("[data-gain]")).to_have_text(["+2", "+7"])
    take(form, 0)
    comes_to(3, 5)
    expect(form.locator("output")).to_be_hidden()

    say(form, "Envido", "Flor", "Contraflor", "Não quero", "3")
    won_by(form, 0)
    expect(form.locator("output span")).to_contain_text(
        ["contraflor, não quero: 2 flores × 3 + 1 = 7", "mão = 1"]
    )
    faults += faults_of(page, "gauderio flor")
    page.context.set_offline(True)
    take(form, 1)
    expect(page.locator("#pad .score__points")).to_have_text(["10", "6"])
    say(pad, "Falta")
    won_by(pad, 1)
    expect(pad.locator("output")).to_contain_text("falta envido = 14")
    faults += faults_of(page, "gauderio pad", has_a_way_on=False)
    expect(page.locator("#pad.is-resting")).to_have_count(0)
    pad.locator("button[data-taker='0']").dblclick()
    expect(page.locator("#pad .score__points")).to_have_text(["11", "20"])
    page.context.set_offline(False)
    expect(page.locator("#pad")).to_be_hidden()
    comes_to(11, 20)

    say(form, "Falta")
    won_by(form, 1)
    expect(form.locator("output span")).to_have_count(1)
    press(form, "Salvar: fecha a queda")
    comes_to(11, 24)
    assert not faults, "\n".join(faults)


def test_the_pad_follows_the_testas_and_the_matchs_own_rules_to_the_end(server, device):
    trios = [["A", "B", "C"], ["D", "E", "F"]]
    slug, page = console(
        server, device, "truco-gauderio", trios, KNOCKOUT, side_size=3, real_envido=5
    )
    server.post(
        slug, 1, {"type": "score", "score": [9, 3], "testa": 3}, {"type": "hand", "tentos": [1, 0]}
    )
    changed = server.api(f"tournaments/{slug}/", {"house_rules": {"real_envido": 2}}, "PATCH")
    assert changed[0] == 200
    page.reload()
    pad, points = page.locator("#pad [data-sums]:visible"), page.locator("#pad .score__points")
    page.context.set_offline(True)
    take(page.locator("#hand"), 1)
    for call, sum_, phase, score in (
        ("Real", "real envido = 5", "Testa 1 de 3", ["16", "4"]),
        ("Falta", "falta envido = 6", "Testa 2 de 3", ["23", "4"]),
    ):
        expect(page.locator("#pad [data-phase]:visible")).to_have_text(phase)
        say(pad, call)
        won_by(pad, 0)
        expect(pad.locator("output")).to_contain_text(sum_)
        take(pad, 0)
        expect(points).to_have_text(score)
    say(pad, "Truco")
    take(pad, 0)
    expect(points).to_have_text(["24", "4"])
    expect(pad).to_have_count(0)
    page.context.set_offline(False)
    eventually(lambda: server.match(slug, 1)["state"]["games"] == [[24, 4]], 15)


def test_a_hand_being_marked_outlasts_a_warning_but_is_not_counted_twice(server, device):
    slug, page = console(server, device, "truco-gauderio", DUPLAS, KNOCKOUT)
    form = page.locator("#hand")
    say(form, "Flor", "Contraflor", "Só de um lado")
    won_by(form, 1)
    expect(form.locator("output")).to_contain_text("flor = 3")
    page.locator("[data-with-value]").first.click()
    page.get_by_role("button", name="Excesso na provocação").click()
    press(page, "Confirmar")
    expect(form.locator("output")).to_contain_text("flor = 3")

    server.post(slug, 1, {"type": "hand", "tentos": [2, 3]})
    expect(page.locator("#screen .score__points")).to_contain_text(["2", "3"])
    take(form, 0)
    expect(page.locator("#stale")).to_be_visible()
    page.keyboard.press("Escape")
    expect(form.locator("[data-gain]")).to_have_text(["+1", "+1"])
    assert server.match(slug, 1)["state"]["score"] == [2, 3]


def test_a_trio_enters_a_testa_on_its_own_phone_and_checks_a_flor(server, device):
    made = {
        "name": "Trios",
        "ruleset": "truco-gauderio",
        "table_scoring": "hands",
        "house_rules": {"side_size": 3},
    }
    base = f"tournaments/{server.api('tournaments/', made)[1]['slug']}"
    for players in (["Ana", "Bento", "Cleci"], ["Dirceu", "Elci", "Fagundes"]):
        entry = server.api(f"{base}/entries/", {"players": players})[1]
    server.api(f"{base}/draw/", {"publish": True})
    page = device(server.origin + server.api(f"{base}/entries/{entry['id']}/link/")[1]["link"])
    follow(page, "Entrar")
    form = page.locator("#hand")
    expect(page.locator("#next-hand")).to_have_text("Todos juntos")
    take(form, 0)
    expect(page.locator("#next-hand")).to_contain_text("Testa 1 de 3")
    say(form, "Falta")
    won_by(form, 1)
    expect(form.locator("output")).to_contain_text("falta envido = 6")
    faults = faults_of(page, "gauderio testa")
    take(form, 1)
    expect(page.locator("#next-hand")).to_contain_text("Testa 2 de 3")
    expect(page.locator(".now .score__points")).to_contain_text(["1", "7"])

    page.goto(f"{server.origin}/checker/?ruleset=truco-gauderio")
    for card in ("7 de copas", "12 de copas", "5 de copas"):
        page.get_by_role("checkbox", name=card, exact=True).check()
    follow(page, "Conferir")
    expect(page.get_by_role("heading", name="Flor de 32")).to_be_visible()
    faults += faults_of(page, "gauderio checker")
    assert not faults, "\n".join(faults)
