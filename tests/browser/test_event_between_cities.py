"""Games for the over-60s: two card games with an age limit, and one ranking of cities."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import follow
from tests.browser.organizer import draw, first_run, keys
from tests.server import Server

pytestmark = pytest.mark.browser
BAURU = "Ana;Bento;Bauru"


def create(page, name, circuit):
    page.get_by_label("Nome do torneio").fill(name)
    page.get_by_role("radio", name="Etapa de um circuito").check()
    if circuit:  # otherwise the form offers the one that there is
        page.get_by_label("Nome do circuito").fill(circuit)
    for single_game in page.get_by_role("radio", name="Queda única").all():  # Truco's word
        single_game.check()
    follow(page, "Criar o torneio")


def limit_the_age(page):
    follow(page, "Formulário e Pix")
    follow(page, "Categorias")
    page.get_by_label("Nome", exact=True).fill("60 anos")
    page.get_by_label("Idade mínima").fill("60")
    follow(page, "Adicionar")


def enter(page, *rows):
    follow(page, "Colar ou importar")
    page.get_by_label("Cole a lista").fill("\n".join(["Jogador 1;Jogador 2;Cidade", *rows]))
    follow(page, "Conferir a lista")
    page.get_by_label("As linhas sem categoria").select_option(label="60 anos")
    follow(page, f"Inscrever {len(rows)}")
    expect(page.get_by_text(f"{len(rows)} duplas inscritas.")).to_be_visible()
    expect(page.get_by_text("Sem categoria")).to_have_count(0)


def win_the_final(page, server, slug, winner):
    page.goto(f"{server.origin}/o/{slug}/sheets/1/")
    sheet = page.locator("main").inner_text()
    keys(page, "1x0" if winner in sheet.partition("×")[0] else "0x1")


def test_two_games_add_up_to_one_ranking_of_cities(device, tmp_path):
    with Server(tmp_path) as server:
        laptop = first_run(device, server)
        for name, game, circuit, rival, winner in (
            ("Truco", "truco-paulista", "Jogos", "Cida;Davi;Jaú", "Cida e Davi"),
            ("Buraco", "buraco-aberto", None, "Elza;Fábio;Lins", "Ana e Bento"),
        ):
            laptop.goto(f"{server.origin}/new/?ruleset={game}")
            create(laptop, name, circuit)
            limit_the_age(laptop)
            enter(laptop, BAURU, rival)
            draw(laptop)
            win_the_final(laptop, server, name.lower(), winner)

        visitor = device(f"{server.origin}/circuits/jogos/")
        follow(visitor, "Clubes")
        rows = visitor.locator("main ol > li")
        expect(rows.locator("b.cut")).to_have_text(["Bauru", "Jaú", "Lins"])
        expect(rows.locator("> b")).to_have_text(["180", "100", "80"])
