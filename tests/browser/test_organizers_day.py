import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, press
from tests.browser.organizer import first_run
from tests.events import game
from tests.server import Server

pytestmark = pytest.mark.browser


def test_a_backup_is_downloaded_and_opened(device, tmp_path):
    with Server(tmp_path) as server:
        page = first_run(device, server)
        page.goto(f"{server.origin}/o/{server.field(64)}/")
        press(page, "Salão")
        with page.expect_download() as backup:
            press(page, "Baixar cópia de segurança")
        page.goto(f"{server.origin}/archives/")
        page.get_by_label("Arquivo da cópia").set_input_files(backup.value.path())
        press(page, "Abrir")
        press(page, "Fazer uma cópia")
        expect(page.get_by_text("0 de 63 encerrados")).to_be_visible()


def test_the_tv_shows_every_call_and_outlives_the_server(device, tmp_path):
    with Server(tmp_path) as server:
        slug = server.tournament(32)
        tv = device(f"{server.origin}/t/{slug}/tv/", LAPTOP)
        calls = tv.locator(".wall li")
        expect(calls).to_have_count(16)
        for call in calls.all():
            expect(call).to_be_in_viewport(ratio=1)
        expect(tv.locator("aside")).to_be_hidden()
        server.kill()
        expect(tv.locator("#offline")).to_be_visible()
        server.start()
        server.post(slug, 1, game(12, 5))
        server.api(f"tournaments/{slug}/", {"announcements": ["<b>Almoço"]}, "PATCH")
        expect(tv.get_by_text("<b>Almoço")).to_be_visible()
        expect(calls).to_have_count(15)
        expect(tv.locator("#offline")).to_be_hidden()
        expect(tv.locator(".fixtures").first).to_be_visible(timeout=25_000)
