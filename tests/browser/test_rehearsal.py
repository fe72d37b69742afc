"""Whole events as a club runs them, through the pages. The lower number wins a match."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import follow, press
from tests.browser.organizer import awaited, draw, first_run, invite, keys, paste, tab
from tests.events import game
from tests.server import Server

pytestmark = pytest.mark.browser
AN_HOUR_LATER = """
import datetime, time_machine
from tournaments.config.cli import main
time_machine.travel(datetime.datetime.now(datetime.UTC) + datetime.timedelta(minutes=61)).start()
main()
"""


def type_in(laptop, won, lost):
    tab(laptop, "Súmulas")
    while waiting := awaited(laptop):
        for number, (one, other) in waiting.items():
            keys(laptop, str(number), won if one < other else lost)
            if laptop.get_by_role("heading", name="mudou de adversários").count():
                follow(laptop, "No papel está")


def play_the_groups(laptop, server):
    """Three sheets are typed. The API stands in for the other hundred, which would take minutes."""
    tab(laptop, "Súmulas")
    for number, (one, other) in [*awaited(laptop).items()][:3]:
        keys(laptop, str(number), "12x7" if one < other else "7x12")
    for match in server.matches("copa"):
        if match["status"] != "finished":
            one, other = match["entries"]
            server.send(match["id"], game(12, 7) if one < other else game(7, 12))


def open_match(phone, number):
    phone.goto(phone.url.split("/r/")[0] + "/r/copa/")
    phone.get_by_label("Número do jogo").fill(str(number))
    follow(phone, "Abrir")


def charge(phone, entry, offence):
    press(phone, f"Infração {entry} ")
    press(phone, offence)
    follow(phone, "Confirmar")


def plan_two_group_stages_and_a_knockout(laptop):
    tab(laptop, "Ajustes")
    follow(laptop, "Formato:")
    follow(laptop, "+ Grupos")
    with laptop.expect_navigation():
        laptop.get_by_role("button", name="Subir").last.click()
    for stage, groups, extra in ((0, "7", "2"), (1, "4", "0")):
        laptop.get_by_label("Número de grupos").nth(stage).fill(groups)
        laptop.get_by_label("Vagas extras").nth(stage).fill(extra)
    follow(laptop, "Salvar o formato")
    follow(laptop, "Regras dos jogos: Mata-mata")
    laptop.get_by_role("radio", name="Melhor de 3").check()
    follow(laptop, "Salvar")


def test_42_duplas_of_truco(device, tmp_path):
    with Server(tmp_path) as server:
        laptop = first_run(device, server)
        laptop.get_by_label("Nome do torneio").fill("Copa")
        laptop.get_by_label("Grupos e mata-mata").check()
        laptop.get_by_label("Queda única").check()
        laptop.get_by_label("Mesas no salão").fill("12")
        follow(laptop, "Criar o torneio")
        paste(laptop, [f"{n}. Ana {n} e Zé {n} ✅" for n in range(1, 43)])
        plan_two_group_stages_and_a_knockout(laptop)
        draw(laptop)
        expect(laptop.get_by_text("0 de 105 encerrados")).to_be_visible()
        referee = invite(laptop, device, "Juca")
        committee = invite(laptop, device, "Osmar", "Comissão disciplinar")

        # A late entry
        tab(laptop, "Duplas")
        laptop.get_by_label("Jogador 1").fill("Tião")
        laptop.get_by_label("Jogador 2").fill("Inês")
        follow(laptop, "Inscrever")
        expect(laptop.get_by_text("Tião e Inês entra no sorteio")).to_be_visible()
        follow(laptop, "Inscrever")
        expect(laptop.get_by_text("Dupla 43 inscrita")).to_contain_text("com 6 jogos")

        # A no-show, and a forbidden word
        tab(laptop, "Súmulas")
        (missed, pair), (spoken, talkers), *_ = awaited(laptop).items()
        keys(laptop, str(missed))
        follow(laptop, f"Não veio (W.O.) {max(pair)} ")
        expect(laptop.get_by_role("status")).to_contain_text("por W.O.")
        open_match(referee, spoken)
        press(referee, f"+1 {talkers[0]} ")
        charge(referee, talkers[0], "Orientou o parceiro falando")
        expect(referee.locator("#screen .score__points")).to_have_text(["tentos: 1", "tentos: 1"])

        play_the_groups(laptop, server)
        draw(laptop)
        expect(laptop.get_by_text("111 de 135 encerrados")).to_be_visible()
        play_the_groups(laptop, server)
        draw(laptop)
        tab(laptop, "Súmulas")
        (counted, four), (slow, two), (mistyped, (one, other)), _ = awaited(laptop).items()

        # A wrong card count, appealed
        open_match(referee, counted)
        press(referee, f"+1 {four[0]} ")
        charge(referee, min(four), "Jogou com cartas a mais ou a menos")
        press(referee, "Registrar recurso")
        referee.get_by_label("Motivo da dupla").fill("O pé deu quatro cartas")
        press(referee, "Enviar à comissão")
        press(committee, f"Jogo {counted}")
        committee.get_by_label("Decisão").select_option(label="Anular a decisão")
        committee.get_by_label("Motivo da comissão").fill("O erro foi do pé")
        press(committee, "Ver como fica")
        press(committee, "Confirmar a decisão")
        press(committee, "Confirmar tudo isso")
        expect(referee.locator("#screen .score__points")).to_have_text(["tentos: 1", "tentos: 0"])
        expect(referee.get_by_text("está com a comissão")).to_have_count(0)

        # The server is killed, and is back when a match's hour is up
        open_match(referee, slow)
        with referee.expect_response(lambda answer: answer.request.method == "POST"):
            press(referee, f"+1 {min(two)} ")
        server.kill()
        server.serve = (sys.executable, "-c", AN_HOUR_LATER)
        server.start()
        referee.reload()
        expect(referee.get_by_text("a próxima mão que deixar")).to_be_visible()
        press(referee, f"+1 {min(two)} ")
        press(referee, "Confirmar e encerrar o jogo")
        expect(referee.get_by_role("status")).to_contain_text("no tempo")

        # A wrong result, found two rounds later
        won, lost = "12x7 9x12 12x3", "7x12 12x9 3x12"
        tab(laptop, "Súmulas")
        keys(laptop, str(mistyped), lost if one < other else won)
        while (waiting := awaited(laptop)) and max(waiting) < 142:
            number, sides = next(iter(waiting.items()))
            keys(laptop, str(number), won if sides[0] < sides[1] else lost)
        keys(laptop, str(mistyped), won if one < other else lost)
        follow(laptop, "Substituir o resultado")
        expect(laptop.get_by_text("Jogos que deixam de valer")).to_be_visible()
        follow(laptop, "Confirmar tudo isso")
        type_in(laptop, won, lost)

        tab(laptop, "Pódio")
        expect(laptop.locator(".podium__step--1 b")).to_have_text("Ana 1 e Zé 1")
        assert server.tento("verify").returncode == 0


def create(device, server, title, tables):
    laptop = first_run(device, server)
    with laptop.expect_navigation():
        laptop.get_by_label("Jogo de cartas", exact=True).select_option(label=title)
    laptop.get_by_label("Nome do torneio").fill("Copa")
    laptop.get_by_label("Mesas no salão").fill(tables)
    follow(laptop, "Criar o torneio")
    return laptop


def test_23_players_of_cacheta(device, tmp_path):
    with Server(tmp_path) as server:
        laptop = create(device, server, "Cacheta", "3")
        paste(laptop, [f"{n} - Maria {n}" for n in range(1, 24)])
        for _round in range(2):
            draw(laptop)
            tab(laptop, "Súmulas")
            for number, seated in awaited(laptop).items():
                places = [str(sorted(seated).index(entry) + 1) for entry in seated]
                keys(laptop, str(number), "\t".join(places))
        draw(laptop)
        referee = invite(laptop, device, "Juca")
        follow(referee, "Mesa 1")
        for lives in range(8, -1, -2):
            referee.get_by_label("Com dez").check()
            referee.locator("[data-keypad]").get_by_role("button", name="1 Maria 1").first.click()
            expect(referee.locator("#screen .score")).to_contain_text(f"vidas: {lives}")
        expect(referee.get_by_text("Empate: vale a ordem do sorteio")).to_be_visible()
        tab(laptop, "Pódio")
        expect(laptop.locator(".podium__step--1 b")).to_have_text("Maria 1")


def test_16_duplas_of_tranca(device, tmp_path):
    with Server(tmp_path) as server:
        laptop = create(device, server, "Tranca", "4")
        paste(laptop, [f"Ana {n} / Zé {n}" for n in range(1, 17)])
        draw(laptop)
        referee = invite(laptop, device, "Juca")
        follow(referee, "Mesa 1")
        count = referee.locator("form:has([value=counts])")
        for name, typed in {
            "limpas_0": "2",
            "tabled_0": "30",
            "tabled_1": "9",
            "held_1": "4",
        }.items():
            count.locator(f"[name={name}]").fill(typed)
        count.locator("[name=morto_0]").check()
        count.locator("[name=went_out][value='0']").check()
        press(count, "Salvar a mão")
        expect(referee.locator("#screen .score__points")).to_have_text(
            ["pontos: 800", "pontos: -50"]
        )
        type_in(laptop, "3.050 x -200", "1200x3010")
        tab(laptop, "Pódio")
        expect(laptop.locator(".podium__step--1 b")).to_have_text("Ana 1 e Zé 1")
