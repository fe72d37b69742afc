"""Sacramento, cut to 8 duplas: a Swiss stage on two nights a week, then two knockouts at once."""

from datetime import date, timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fits, follow
from tests.browser.organizer import first_run, keys, paste, tab
from tests.events import game
from tests.server import Server

pytestmark = pytest.mark.browser
SLUG = "sacramento"
DUPLAS = [f"Ana {n} e Zé {n}" for n in range(1, 9)]


def submit(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def draw_the_next(page, what):
    expect(page.get_by_text(f"Sortear: {what}")).to_be_visible()
    follow(page, "Ir para o sorteio")
    for step in ("Sortear", "Publicar"):
        page.get_by_role("button", name=step, exact=True).click()
    expect(page.get_by_text("Próximo passo")).to_be_visible()


def play_out(server, page):
    """The earlier entry wins. The page is away meanwhile, or it would refresh at each result."""
    page.goto("about:blank")
    while ready := [match for match in server.matches(SLUG) if match["status"] == "ready"]:
        for match in ready:
            one, other = match["entries"]
            server.send(match["id"], game(12, 5) if one < other else game(5, 12))
    page.goto(f"{server.origin}/o/{SLUG}/")


def test_two_nights_a_week_lead_to_two_champions(device, tmp_path):
    today = timezone.localdate()
    tuesday = today + timedelta(days=8 - today.weekday())
    nights = [tuesday + timedelta(days=days) for days in (0, 2, 7, 9)]
    with Server(tmp_path) as server:
        phone = first_run(device, server)
        phone.set_viewport_size(PHONE)
        phone.get_by_label("Nome do torneio").fill("Sacramento")
        phone.get_by_text("Outros formatos").click()
        for choice in ("Suíço e mata-mata", "Queda única"):
            phone.get_by_label(choice).check()
        follow(phone, "Criar o torneio")
        paste(phone, DUPLAS)
        tab(phone, "Ajustes")
        phone.get_by_label("Ao longo de semanas").check()
        submit(phone, "Salvar")

        follow(phone, "Formato:")
        phone.get_by_label("Rodadas", exact=True).fill("2")
        phone.get_by_label("Quantas duplas passam").fill("4")
        follow(phone, "+ Mata-mata")
        source = phone.get_by_label("Quem joga esta fase").last
        source.select_option(label="Algumas colocações de: Suíço")
        phone.get_by_label("Quais colocações").last.fill("5 a 8")
        for stage, name in ((2, "Principal"), (3, "Repescagem")):
            phone.get_by_text("Mais opções").nth(stage - 1).click()
            phone.locator(f"[name='{stage}-name']").fill(name)
        assert fits(phone)
        submit(phone, "Salvar o formato")

        for stage, first in ((1, nights[0]), (2, nights[2]), (3, nights[2])):
            phone.goto(f"{server.origin}/o/{SLUG}/season/?stage={stage}")
            phone.get_by_label("Primeira rodada").fill(f"{first}T20:00")
            phone.get_by_label("Quinta-feira").check()
            submit(phone, "Marcar as rodadas")

        tab(phone, "Painel")
        draw_the_next(phone, "Suíço · 1ª rodada")
        tab(phone, "Súmulas")
        keys(phone, "1", "12x7")
        assert server.match(SLUG, 1)["state"]["scores"] == [[12, 7]]
        for what in ("Suíço · 2ª rodada", "Principal"):
            play_out(server, phone)
            draw_the_next(phone, what)
        draw_the_next(phone, "Repescagem")
        play_out(server, phone)

        dated = {
            (match["stage"], date.fromisoformat(match["scheduled_at"][:10]))
            for match in server.matches(SLUG)
        }
        assert dated == {(1, night) for night in nights[:2]} | {
            (stage, night) for stage in (2, 3) for night in nights[2:]
        }
        placings = server.api(f"tournaments/{SLUG}/placings/")[1]["results"]
        champions = [row for row in placings if row["title_place"] == 1]
        assert [(row["title"], row["place"]) for row in champions] == [
            ("Principal", 1),
            ("Repescagem", 5),
        ]
        tab(phone, "Pódio")
        for row in champions:
            entry = server.api(f"tournaments/{SLUG}/entries/{row['entry']}/")[1]
            expect(phone.locator("main")).to_contain_text(row["title"])
            expect(phone.locator("main")).to_contain_text(entry["name"])
        assert fits(phone)
