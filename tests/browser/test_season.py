"""A small league, from its creation to its champion, with the organizer needed for one dispute."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.audit import faults_of
from tests.browser.conftest import follow
from tests.browser.organizer import draw, first_run, keys, paste, tab
from tests.server import Server

pytestmark = pytest.mark.browser
DUPLAS = ["Ana e Bia", "Caio e Davi"]


def report(phone, *score):
    follow(phone, "Informar o resultado")
    for side, tentos in enumerate(score):
        phone.locator(f"[name=game0side{side}]").fill(str(tentos))
    follow(phone, "Enviar para a outra dupla")


def test_a_season_is_played_from_the_duplas_phones(device, tmp_path):
    first = timezone.localdate() + timedelta(days=3)
    skipped, moved = first + timedelta(days=7), first + timedelta(days=16)
    with Server(tmp_path) as server:
        laptop = first_run(device, server)
        laptop.get_by_label("Nome do torneio").fill("Liga")
        for choice in ("Liga", "Ao longo de semanas", "Queda única"):
            laptop.get_by_label(choice).check()
        expect(laptop.get_by_label("turno e returno")).to_be_checked()
        expect(laptop.get_by_label("Mesas no salão")).to_be_hidden()
        follow(laptop, "Criar o torneio")
        follow(laptop, "Colar ou importar")
        paste(laptop, DUPLAS)
        draw(laptop)
        tab(laptop, "Painel")
        follow(laptop, "Calendário")
        laptop.get_by_label("Primeira rodada").fill(f"{first}T20:00")
        laptop.get_by_label("Datas a pular").fill(f"{skipped:%d/%m}")
        follow(laptop, "Marcar as rodadas")

        def phone_of(number):
            laptop.goto(f"{server.origin}/o/liga/entries/{number}/link/")
            phone = device(laptop.get_by_label("Link", exact=True).input_value())
            follow(phone, "Entrar")
            return phone

        one, other = phone_of(1), phone_of(2)
        laptop.goto(f"{server.origin}/o/liga/season/")
        expect(one.locator(".ticket")).to_contain_text(f"{first:%d/%m} 20:00")
        calendar = one.get_by_role("link", name="Assinar o calendário")
        expect(calendar).to_have_attribute("href", re.compile(r"^webcal://.*\.ics\?entry=1$"))

        report(one, 12, 7)
        expect(other.locator("#part-waiting")).to_contain_text("(12 × 7)")
        faults = faults_of(other, "season dupla")
        follow(other, "Está certo")
        expect(one.locator("#part-waiting")).to_have_text("")

        follow(other, "Propor outra data")
        other.get_by_label("Dia e hora").fill(f"{moved}T15:00")
        other.get_by_label("Onde").fill("Bar do Zé")
        follow(other, "Enviar para a outra dupla")
        follow(one, "Aceitar")
        expect(other.locator(".ticket")).to_contain_text(f"{moved:%d/%m} 15:00")

        report(one, 12, 3)
        follow(other, "Discordamos")
        expect(one.get_by_text("A organização vai decidir")).to_be_visible()
        expect(laptop.locator(".issue")).to_contain_text("não informou")
        faults += faults_of(laptop, "season rounds")
        follow(laptop, "Digitar o resultado")
        keys(laptop, "3x12")
        expect(one.locator("#part-waiting")).to_have_text("")
        tickets = [phone.locator(".ticket h2") for phone in (one, other)]
        for ticket in tickets:
            expect(ticket).to_contain_text(re.compile("campeã|lugar"))
        assert {each.inner_text().strip() for each in tickets} == {"Dupla campeã", "2º lugar"}
        assert faults == []
