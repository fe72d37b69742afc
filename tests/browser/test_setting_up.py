"""Choosing a plan on a phone, and seeing it before it is saved."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults_of
from tests.browser.conftest import PHONE, follow
from tests.browser.organizer import first_run
from tests.server import Server

pytestmark = pytest.mark.browser


def test_the_outline_follows_each_choice(device, tmp_path):
    with Server(tmp_path) as server:
        page = first_run(device, server)
        page.set_viewport_size(PHONE)
        outline = page.locator("#outline")
        page.get_by_label("Nome do torneio").fill("Copa")
        for kind, shown in (("Liga", "28 jogos"), ("Equipes ou cidades", "4 clubes de 4 duplas")):
            page.get_by_role("radio", name=kind).check()
            expect(outline).to_contain_text(shown)
        page.get_by_role("radio", name="Etapa de um circuito").check()
        expect(page.get_by_label("Nome do circuito")).to_be_visible()
        expect(outline).to_contain_text("Mata-mata. Com 32 duplas")
        page.get_by_role("radio", name="Torneio de um dia").check()
        page.get_by_role("radio", name="Ouro e Prata").check()
        page.get_by_label("Duplas previstas").fill("16")
        expect(outline).to_contain_text("Com 16 duplas e mesas para todos: 40 jogos")
        page.reload()
        expect(outline).to_contain_text("Com 16 duplas e mesas para todos: 40 jogos")
        faults = faults_of(page, "new")
        follow(page, "Criar o torneio")

        page.goto(f"{server.origin}/o/copa/settings/plan/")
        expect(page.get_by_label("Quais colocações").first).to_be_hidden()
        page.get_by_label("Quais colocações").last.fill("2 e 3")
        expect(outline).to_contain_text("Este formato não funciona")
        follow(page, "Salvar o formato")
        faults += faults_of(page, "refused plan")
        follow(page, "Usar esse formato")
        expect(page.get_by_text("Regras dos jogos: Série Prata")).to_be_visible()
        assert faults == []
