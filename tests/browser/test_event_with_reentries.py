"""São Carlos, cut to 8 duplas and run from a phone: losers pay to return, and a final to 15."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fits, follow
from tests.browser.organizer import draw, first_run, paste, tab
from tests.browser.test_organizers_phone import SharedServer
from tests.events import game

pytestmark = pytest.mark.browser
SLUG = "sao-carlos"
DUPLAS = [
    "Ana e Bia",
    "Caio e Davi",
    "Edu e Fábio",
    "Gil e Hugo",
    "Iara e Júlia",
    "Léo e Mara",
    "Nina e Otávio",
    "Paulo e Rui",
]


def set_up(phone):
    phone.get_by_label("Nome do torneio").fill("São Carlos")
    phone.get_by_label("Melhor de 3").check()
    follow(phone, "Criar o torneio")
    paste(phone, DUPLAS)
    tab(phone, "Ajustes")
    follow(phone, "Formato:")
    phone.get_by_label("Repescagem").select_option("re-entry")
    phone.get_by_label("Taxa de reinscrição").fill("30")
    follow(phone, "Salvar o formato")
    follow(phone, "Regras dos jogos")
    phone.locator("[name='final:target']").fill("15")
    follow(phone, "Salvar")


def play_up_to_the_final(server):
    def is_due(match):
        return match["status"] == "ready" and match["phase"] != "final"

    while due := [*filter(is_due, server.matches(SLUG))]:
        for match in due:
            server.send(match["id"], game(12, 7), game(12, 3))


def test_losers_pay_to_return_and_the_final_goes_to_15(device, tmp_path):
    with SharedServer(tmp_path) as server:
        pages = f"{server.origin}/o/{SLUG}"
        phone = first_run(device, server)
        phone.set_viewport_size(PHONE)
        set_up(phone)
        draw(phone)
        play_up_to_the_final(server)

        phone.goto(f"{pages}/draw/")
        expect(phone.get_by_text("A taxa é de R$ 30,00").first).to_be_visible()
        assert fits(phone)
        for button, back in (("Reinscrever", 1), ("Reinscrever", 2), ("Desfazer", 1)):  # a slip
            follow(phone, button)
            expect(phone.get_by_role("button", name="Desfazer")).to_have_count(back)

        phone.goto(f"{pages}/entries/desk/")
        phone.locator(".desk .btn--gold").click()
        follow(phone, "Dinheiro")
        follow(phone, "Caixa")
        phone.get_by_label("Outra entrada").check()
        phone.get_by_label("Valor, em reais").fill("400")
        phone.get_by_label("Dinheiro").check()
        follow(phone, "Lançar")

        tab(phone, "Chave")
        follow(phone, "Sortear")
        expect(phone.get_by_text("Para mudar quem entra")).to_be_visible()
        follow(phone, "Publicar")
        play_up_to_the_final(server)
        [final] = [match for match in server.matches(SLUG) if match["phase"] == "final"]
        phone.goto(f"{pages}/sheets/{final['number']}/")
        phone.get_by_label("Placar").first.fill("15x13 15x7")
        follow(phone, "Salvar")

        entries = server.api(f"tournaments/{SLUG}/entries/")[1]["results"]
        [champion] = [each["name"] for each in entries if each["id"] == final["entries"][0]]
        tab(phone, "Pódio")
        expect(phone.locator(".podium b").first).to_contain_text(champion)
        played = [match for match in server.matches(SLUG) if match["status"] == "finished"]
        assert len(played) == 4 + (5 - 1) + 1  # the first round, a bracket of five, third place
        assert [match["phase"] for match in played if match["state"]["target"] == 15] == ["final"]
        lines = server.api(f"tournaments/{SLUG}/payments/")[1]["results"]
        assert [(line["kind"], line["amount"], line["method"]) for line in lines] == [
            ("reentry", 3000, "cash"),
            ("income", 40000, "cash"),
        ]
