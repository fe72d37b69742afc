"""A WhatsApp list of 64 duplas, as a group really writes it, taken to a champion."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults_of
from tests.browser.conftest import PHONE, follow
from tests.browser.organizer import awaited, draw, first_run, keys, tab
from tests.events import game
from tests.server import Server

pytestmark = pytest.mark.browser

# All made up.
FIRST_NAMES = ["Zé", "Nenê", "Tião", "Inês", "Conceição", "Marcão", "Lúcia", "André"]
LAST_NAMES = ["Araújo", "Brandão", "Gonçalves", "Simões", "Alemão", "Peçanha", "Falcão", "Nóbrega"]
PARTNERS = ["Bia", "Felipe", "Dito", "Cida", "Joca", "Nair", "Valdir", "Tereza"]
DUPLAS = [
    [f"{first} {last}", f"{partner} {last}"]
    for last in LAST_NAMES
    for first, partner in zip(FIRST_NAMES, PARTNERS, strict=True)
]
WAYS_TO_WRITE = [
    ("{n}. {0} e {1}", False),
    ("{n}- {0} / {1} ✅", True),
    ("{n}) {0} & {1} (pago 12/03)", True),
    ("\u200e{n}.\u2060 \u2060{0} e {1} - PIX", True),
    ("*{n}.* {0} + {1} (não pagou)", False),
    ("{n} – {0} e {1} 🔥🃏", False),
    ("{n}.{0}/{1} ✔️ (11) 91234-56{n:02}", True),
]
WAITING = ["Rui Barros", "Gil Barros"]


def as_written(changes):
    lines = {
        n: WAYS_TO_WRITE[n % 7][0].format(*players, n=n) for n, players in enumerate(DUPLAS, 1)
    }
    lines[14] = "14. Marcão Brandão Nair Brandão"
    lines[21] = "21. Conceisão Gonçalves e Joca Gonçalves"
    return "\n".join(
        [
            "🏆 *COPA DO BAIRRO* 🏆",
            "Sábado, 14h. Inscrição R$ 50",
            "✅ = pago",
            "",
            *(lines | changes).values(),
            "65. ~Beto e Lia~",
            "66.",
            "",
            "*Lista de espera*",
            f"1. {WAITING[0]} e {WAITING[1]}",
        ]
    )


def check(page, text):
    page.goto(page.url.split("/o/")[0] + "/o/copa/entries/import/")
    page.get_by_label("Cole a lista").fill(text)
    follow(page, "Conferir a lista")


def row_with(page, text):
    return page.get_by_role("listitem").filter(has_text=text)


def stored(server):
    """By each entry's players: whether it has paid, and whether it waits."""
    rows = server.api("tournaments/copa/attendance/")[1]["results"]
    return {tuple(row["name"].split(" e ")): (row["paid"], row["waiting"]) for row in rows}


def test_a_messy_list_of_64_goes_to_a_champion(device, tmp_path):
    with Server(tmp_path) as server:
        page = first_run(device, server)
        page.get_by_label("Nome do torneio").fill("Copa")
        page.get_by_label("Queda única").check()
        follow(page, "Criar o torneio")
        server.api("tournaments/copa/", {"signup_cap": 64}, "PATCH")

        # The list is put right on a phone. The line that could not be read comes first.
        laptop_size = page.viewport_size
        page.set_viewport_size(PHONE)
        check(page, as_written({}))
        unread = page.locator(".listed").first
        expect(unread).to_contain_text("14. Marcão Brandão Nair Brandão")
        assert not faults_of(page, "a messy list")
        unread.get_by_label("Jogador 1").fill("Marcão Brandão")
        unread.get_by_label("Jogador 2").fill("Nair Brandão")
        misspelt = row_with(page, "21. Conceisão")
        misspelt.locator("summary").click()
        misspelt.get_by_label("Jogador 1").fill("Conceição Gonçalves")
        follow(page, "Inscrever, com as correções")
        right = {
            tuple(players): (WAYS_TO_WRITE[n % 7][1], False) for n, players in enumerate(DUPLAS, 1)
        }
        assert stored(server) == right | {tuple(WAITING): (False, True)}

        # A day later one has paid and one has left. The two bad lines are as they were.
        paid, gone = DUPLAS[6], DUPLAS[27]
        changes = {7: f"7. {paid[0]} e {paid[1]} ✅", 28: f"28. {gone[0]} e {gone[1]} desistiu"}
        check(page, as_written(changes))
        assert not faults_of(page, "a list pasted again")
        with page.expect_navigation():
            page.locator(".list-dock button").click()
        page.set_viewport_size(laptop_size)

        # The desk
        page.goto(f"{server.origin}/o/copa/entries/desk/")
        expect(page.locator("form.notice")).to_contain_text(WAITING[0])
        assert not faults_of(page, "a place on offer")
        follow(page, "Dar a vaga")
        with page.expect_navigation():
            row_with(page, WAITING[0]).get_by_role("button", name="Pago").click()
        del right[tuple(gone)]
        assert stored(server) == right | {tuple(paid): (True, False), tuple(WAITING): (True, False)}

        # The lower number wins. The API stands in for the sheets before the semifinals.
        draw(page)
        numbers = {
            entry["id"]: entry["number"]
            for entry in server.api("tournaments/copa/entries/")[1]["results"]
        }
        for number in range(1, 61):
            match = server.match("copa", number)
            one, other = (numbers[entry] for entry in match["entries"])
            server.send(match["id"], game(12, 7) if one < other else game(7, 12))
        tab(page, "Súmulas")
        while waiting := awaited(page):
            for number, (one, other) in waiting.items():
                keys(page, str(number), "12x7" if one < other else "7x12")
        tab(page, "Pódio")
        expect(page.locator(".podium b").first).to_have_text("Zé Araújo e Bia Araújo")
        assert server.tento("verify").returncode == 0
