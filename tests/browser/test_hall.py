"""Referees, the committee and players, each on a phone."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import fits, follow, press
from tests.events import event, hand

pytestmark = pytest.mark.browser


def record(server, slug, number):
    return server.api(f"matches/{server.match(slug, number)['id']}/")[1]["record"]["events"]


def go_offline(phone):
    phone.wait_for_function("() => Object.keys(localStorage).some((key) => key.endsWith('seated'))")
    expect(phone.locator("[data-countdown]").first).to_contain_text(":")  # it has the server's time
    phone.context.set_offline(True)


def test_two_referees_on_one_match(enter, server, slug):
    juca, rita = enter("Juca"), enter("Rita")
    for phone in (juca, rita):
        follow(phone, "Mesa 1")
    press(juca, "+1 1 Dupla 1")
    expect(rita.get_by_text("por Juca").first).to_be_visible()
    press(rita, "+1 1 Dupla 1")
    expect(rita.get_by_text("Juca acabou de lançar a mesma coisa")).to_be_visible()
    assert server.match(slug, 1)["state"]["score"] == [1, 0]


def test_twenty_taps_offline_on_a_phone_whose_clock_is_wrong_with_one_reply_lost(
    enter, server, slug
):
    phone = enter("Juca")
    phone.clock.set_system_time(datetime.now(UTC) - timedelta(minutes=40))
    phone.reload()
    go_offline(phone)
    began = datetime.now(UTC)
    for table, names in ((1, ("Dupla 1", "Dupla 8")), (2, ("Dupla 4", "Dupla 5"))):
        press(phone, f"Mesa {table}" if table == 1 else "Dupla 4 × Dupla 5")
        for n in range(9):
            press(phone, f"+1 {names[n % 2]}")
        press(phone, "Desfazer")
        press(phone, "Voltar ao salão")
    expect(phone.get_by_role("status")).to_contain_text("Aguardando envio (20)")
    ended = datetime.now(UTC)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    phone.route("**/r/*/1/taps/", lose_the_answer, times=1)
    phone.context.set_offline(False)
    phone.reload()
    phone.wait_for_function(
        "() => Object.entries(localStorage).some(([k, v]) => k.endsWith('queue') && v === '[]')"
    )
    expect(phone.locator("#pad")).to_be_hidden()
    for number in (1, 2):
        events = record(server, slug, number)
        assert [each["type"] for each in events] == ["start", *["hand"] * 9, "void"]
        assert server.match(slug, number)["state"]["score"] == [4, 4]
        times = [datetime.fromisoformat(each["at"]) for each in events]
        assert began - timedelta(seconds=3) < times[0] < times[-1] < ended + timedelta(seconds=3)


def test_a_queued_tap_that_meets_someone_elses_entry_waits_to_be_settled(enter, server, slug):
    phone = enter("Juca")
    follow(phone, "Mesa 1")
    go_offline(phone)
    press(phone, "+1 1 Dupla 1")
    phone.get_by_role("radio", name="Truco").check()
    press(phone, "+3 Dupla 1")
    server.post(slug, 1, hand(1, 6))
    phone.context.set_offline(False)
    expect(phone.get_by_role("alert")).to_contain_text("Na súmula agora: 0 × 6")
    press(phone, "É outro: enviar")
    expect(phone.locator("#screen .score__points")).to_have_text(["tentos: 4", "tentos: 6"])


def test_a_discarded_tap_takes_its_undo_along(enter, server, slug):
    phone = enter("Juca")
    go_offline(phone)
    for button in ("Mesa 1", "+1 Dupla 1", "Desfazer"):
        press(phone, button)
    server.post(slug, 1, hand(1, 6))
    phone.context.set_offline(False)
    press(phone, "É o mesmo: descartar")
    expect(phone.locator("#screen .score__points")).to_have_text(["tentos: 0", "tentos: 6"])


def test_a_disqualification_is_appealed_and_annulled(enter, server, slug):
    server.post(slug, 1, event("start", dealer=3), hand(1, 3))
    referee, dupla, judge = enter("Juca"), enter(8), enter("Osmar", "committee")
    follow(referee, "Mesa 1")
    press(referee, "Infração 8 Dupla 8")
    press(referee, "Marcou as cartas")
    press(referee, "Confirmar")
    expect(dupla.get_by_role("heading", name="Desclassificada")).to_be_visible()
    press(dupla, "Chamar árbitro")
    press(dupla, "Queremos recorrer")
    expect(referee.get_by_text("Quer recorrer")).to_be_visible()
    press(referee, "Registrar recurso")
    referee.get_by_label("Motivo da dupla").fill("O baralho já veio assim")
    press(referee, "Enviar à comissão")
    press(judge, "Jogo 1")
    judge.get_by_label("Decisão").select_option("annul")
    judge.get_by_label("Motivo da comissão").fill("Baralho gasto")
    press(judge, "Ver como fica")
    press(judge, "Confirmar a decisão")
    press(judge, "Confirmar tudo isso")
    expect(dupla.get_by_role("heading", name="Mesa 1")).to_be_visible()
    expect(dupla.locator(".score__points")).to_have_text(["tentos: 0", "tentos: 3"])


def test_a_disputed_report_calls_the_referee(enter, server, slug):
    server.api(f"tournaments/{slug}/", {"table_scoring": "result"}, method="PATCH")
    first, second, referee = enter(1), enter(8), enter("Juca")
    first.get_by_label("Dupla 1").fill("12")
    first.get_by_label("Dupla 8").fill("9")
    press(first, "Enviar para a outra dupla")
    expect(second.get_by_text("Vitória de Dupla 1")).to_be_visible()
    assert fits(second)
    press(second, "Discordamos")
    press(referee, "Atender")
    expect(second.get_by_text("Juca está a caminho")).to_be_visible()
    assert server.match(slug, 1)["status"] == "ready"


def test_a_duplas_page_alerts_when_its_match_is_called(enter, server, slug):
    server.post(slug, 1, event("result", winner=0))
    dupla = enter(1)
    expect(dupla.locator(".tile")).to_contain_text("Mesa 2")
    server.post(slug, 2, event("result", winner=0))
    expect(dupla).to_have_title("🔔 Mesa 1")


def test_a_hand_card_by_card_with_a_raise_that_times_out(enter, server, slug):
    phone = enter("Juca")
    follow(phone, "Mesa 1")
    follow(phone, "Carta a carta")
    for rank, card in (("4", "4♦"), ("3", "3♣")):
        phone.locator(f"[name=rank][value='{rank}']").check()
        press(phone, card)
    expect(phone.locator(".seat[aria-current]")).to_have_text("Ana 8")
    assert fits(phone)
    phone.clock.install()
    press(phone, "Pediu Truco 8 Dupla 8")
    expect(phone.get_by_text("para responder")).to_be_visible()
    phone.clock.fast_forward(35_000)
    # A late answer from the server sets the clock right again. Then the time must really pass.
    phone.get_by_role("button", name="Não respondeu").click(timeout=60_000)
    expect(phone.locator("#screen .score__points")).to_have_text(["tentos: 0", "tentos: 1"])


def test_a_tap_outlasts_a_database_that_is_down(enter, server, slug):
    phone, refused = enter("Juca"), []
    follow(phone, "Mesa 1")
    go_offline(phone)
    press(phone, "+1 1 Dupla 1")
    phone.route("**/r/*/1/taps/", lambda route: refused.append(route.fulfill(status=503)), times=6)
    phone.context.set_offline(False)
    expect(phone.locator("#screen .score__points")).to_have_text(["tentos: 1", "tentos: 0"])
    assert len(refused) == 6
