"""A dupla's page in Firefox and WebKit, from the check-in to the agreed result."""

import pytest

from tests.browser.test_hall import record
from tests.events import event

pytestmark = pytest.mark.browser


def test_from_the_check_in_to_an_agreed_result(phone, server):
    slug = server.tournament(4, publish=False, tables=1)
    settings = {"check_in": True, "table_scoring": "result"}
    assert server.api(f"tournaments/{slug}/", settings, method="PATCH")[0] == 200
    entries = server.api(f"tournaments/{slug}/entries/")[1]["results"]

    def come_in(number):
        link = server.api(f"tournaments/{slug}/entries/{entries[number - 1]['id']}/link/")[1]
        phone.open(server.origin + link["link"])
        phone.press("Entrar")

    come_in(2)
    phone.shows("Chegamos")
    assert phone.fits("check-in")
    phone.press("Chegamos: confirmar presença")
    phone.shows("Presença confirmada")
    attendance = server.api(f"tournaments/{slug}/attendance/")[1]["results"]
    assert [each["name"] for each in attendance if each["present"]] == ["Dupla 2"]

    assert server.api(f"tournaments/{slug}/draw/", {"publish": True, "with_absent": True})[0] == 201
    phone.shows("Dupla 3", within=".ticket")
    server.post(slug, 1, event("result", winner=0))
    phone.wait_until("document.title === '🔔 Mesa 1'")
    phone.shows("Mesa 1", within=".ticket")
    assert phone.fits("call")

    phone.fill("Dupla 2", "12")
    phone.fill("Dupla 3", "9")
    phone.press("Enviar para a outra dupla")
    phone.shows("Vitória de Dupla 2")
    assert server.match(slug, 2)["status"] == "ready"

    come_in(3)
    phone.shows("Vitória de Dupla 2")
    assert phone.fits("report")
    phone.press("Está certo")
    phone.shows("Semifinais: derrota")
    assert [each["type"] for each in record(server, slug, 2)] == ["game", "confirm"]
    match = server.match(slug, 2)
    assert (match["status"], match["state"]["games"]) == ("finished", [[12, 9]])
