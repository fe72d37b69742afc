"""A referee's match in Firefox and WebKit, with the signal lost on the way."""

import pytest

from tests.browser.test_hall import record
from tests.browser.test_no_signal import NOT_LIVE
from tests.events import event, hand, infraction, void

pytestmark = pytest.mark.browser

HAS_A_COPY = "caches.open('tento-copies').then((copies) => copies.keys()).then((all) => all.length)"


def test_a_match_from_the_link_to_the_result(phone, signal, server, slug):
    link = server.api(f"tournaments/{slug}/staff/", {"name": "Juca"})[1]["link"]
    phone.open(signal.origin + link)
    phone.press("Entrar como árbitro")
    phone.shows("Dupla 8")
    assert phone.fits("hall")
    phone.press("Mesa 1")
    phone.press("João 8")
    phone.shows("59:", within="#screen .clock")

    phone.press("+1 1 Dupla 1")
    phone.shows_score(1, 0)
    phone.press("Truco")
    phone.shows("para responder")
    assert phone.fits("truco")
    phone.press("+3 8 Dupla 8")
    phone.shows_score(1, 3)
    phone.press("+1 8 Dupla 8")
    phone.shows_score(1, 4)
    phone.press("Desfazer")
    phone.shows_score(1, 3)

    phone.press("Infração 1 Dupla 1")
    phone.press("Orientou o parceiro falando")
    phone.shows("Art. 14 I", within="[role=dialog]")
    assert phone.fits("penalty")
    phone.press("Confirmar")
    phone.shows_score(1, 4)

    phone.wait_until(HAS_A_COPY)
    signal.state = "cut"
    phone.press("+1 1 Dupla 1")
    phone.pad_shows(2, 4)
    phone.press("+1 Dupla 8")
    phone.pad_shows(2, 5)
    phone.reload()
    phone.shows(NOT_LIVE)
    phone.press("+1 Dupla 8")
    phone.pad_shows(2, 6)
    phone.shows("Aguardando envio (3)")
    assert phone.fits("no-signal")
    assert server.match(slug, 1)["state"]["score"] == [1, 4]
    signal.state = "good"
    phone.shows_score(2, 6)

    phone.press("Seis")
    phone.press("+6 8 Dupla 8")
    phone.shows("Vitória de Dupla 8")
    assert phone.fits("result")

    stored = record(server, slug, 1)
    assert [{key: each[key] for key in each.keys() - {"at", "game"}} for each in stored] == [
        event("start", dealer=3),
        hand(0),
        hand(1, 3),
        hand(1),
        void(3),
        infraction("forbidden_speech", 0),
        hand(0),
        hand(1),
        hand(1),
        hand(1, 6),
    ]
    match = server.match(slug, 1)
    assert (match["status"], match["state"]["games"]) == ("finished", [[2, 12]])
