"""An organizer takes a tournament from a server to a laptop and back, typing no token."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults_of
from tests.browser.conftest import follow
from tests.browser.organizer import first_run
from tests.events import hand
from tests.server import Server

pytestmark = pytest.mark.browser


class PublicServer(Server):
    def start(self):
        self.env["TENTO_PUBLIC_URL"] = self.origin
        super().start()


def type_the_code(shown, page, button):
    follow(shown, "Mostrar o código")
    address, code = shown.locator(".pairing dd").all_inner_texts()
    page.get_by_label("Endereço do servidor").fill(address)
    page.get_by_label("Código que o servidor mostra").fill("ERRADO22")
    follow(page, button)
    expect(page.get_by_text("não reconhece esse código")).to_be_visible()
    page.get_by_label("Código que o servidor mostra").fill(code.lower())
    follow(page, button)


def test_to_a_laptop_and_back(device, tmp_path):
    for name in ("server", "laptop"):
        (tmp_path / name).mkdir()
    faults = []

    def look(page, name):
        faults.extend(faults_of(page, f"mirror {name}"))

    with PublicServer(tmp_path / "server") as server, Server(tmp_path / "laptop") as laptop:
        online, here = first_run(device, server), first_run(device, laptop)
        slug = server.field(8)
        online.goto(f"{server.origin}/o/{slug}/")
        follow(online, "Levar para um notebook")
        here.goto(laptop.origin)
        follow(here, "Trazer de um servidor")
        type_the_code(online, here, "Trazer o torneio")
        expect(here.get_by_text("A página pública está em dia.")).to_be_visible()
        expect(online.get_by_text("aqui é só para consulta")).to_be_visible()
        look(here, "dashboard")
        look(online, "held by a laptop")

        entry = server.api(f"tournaments/{slug}/entries/")[1]["results"][0]
        link = laptop.api(f"tournaments/{slug}/entries/1/link/")[1]["link"]
        phone = device(server.origin + link)
        follow(phone, "Entrar")
        expect(phone.get_by_text("Último contato com o salão")).to_be_visible()
        expect(phone.get_by_role("heading", name=entry["name"]).first).to_be_visible()
        laptop.post(slug, 1, hand(0, 9))
        expect(phone.locator("#part-scoreboard")).to_contain_text("9")
        look(phone, "dupla")

        follow(here, "Detalhes")
        look(here, "details")
        follow(here, "Entregar ao servidor")
        follow(here, "Entregar")
        expect(here.get_by_text("Esta cópia é só para consulta.")).to_be_visible()
        expect(phone.get_by_role("button", name="Chamar árbitro")).to_be_visible()
        look(here, "handed back")

        laptop.api("tournaments/", {"name": "Taça", "slug": "taca"})
        here.goto(f"{laptop.origin}/o/taca/")
        follow(here, "Pôr na internet")
        online.goto(f"{server.origin}/account/")
        follow(online, "Conectar um notebook")
        type_the_code(online, here, "Pôr na internet")
        expect(here.get_by_label("Link")).to_have_value(f"{server.origin}/t/taca/")
        look(online, "account's code")
    assert not faults, "\n".join(faults)
