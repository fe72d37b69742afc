import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, press
from tests.events import game
from tests.server import Server

pytestmark = pytest.mark.browser


def test_64_duplas_from_a_pasted_list_to_a_published_draw(device, tmp_path):
    with Server(tmp_path) as server:
        page = device(server.links[-1], LAPTOP)
        page.get_by_label("Seu nome").fill("Ana")
        for field in page.locator("[type=password]").all():
            field.fill("uma senha comprida")
        press(page, "Criar a conta")
        page.get_by_label("Nome do torneio").fill("Copa")
        press(page, "Criar o torneio")
        listed = "\n".join(f"{n}. Ana {n} e Zé {n} ✅" for n in range(1, 65))
        page.get_by_label("Cole a lista").fill(f"*Copa*\n{listed}")
        for step in (
            "Conferir a lista",
            "Inscrever 64 duplas",
            "Ir para o sorteio",
            "Sortear",
            "Publicar",
        ):
            press(page, step)
        expect(page.get_by_text("0 de 64 encerrados")).to_be_visible()

        press(page, "Salão")
        with page.expect_download() as backup:
            press(page, "Baixar cópia de segurança")
        page.goto(f"{server.origin}/archives/")
        page.get_by_label("Arquivo da cópia").set_input_files(backup.value.path())
        press(page, "Abrir")
        expect(page.get_by_text("0 de 64 encerrados")).to_be_visible()


def test_the_tv_shows_every_call_and_outlives_the_server(device, tmp_path):
    with Server(tmp_path) as server:
        slug = server.tournament(32)
        tv = device(f"{server.origin}/t/{slug}/tv/", LAPTOP)
        calls = tv.locator(".wall li")
        expect(calls).to_have_count(16)
        for call in calls.all():
            expect(call).to_be_in_viewport(ratio=1)
        server.kill()
        expect(tv.locator("#offline")).to_be_visible()
        server.start()
        server.post(slug, 1, game(12, 5))
        server.api(f"tournaments/{slug}/", {"announcements": ["<b>Almoço"]}, "PATCH")
        expect(tv.get_by_text("<b>Almoço")).to_be_visible()
        expect(calls).to_have_count(15)
        expect(tv.locator("#offline")).to_be_hidden()
        expect(tv.locator(".fixtures").first).to_be_visible(timeout=25_000)
