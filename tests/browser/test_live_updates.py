"""A live update changes what the server says, and nothing that the user was doing."""

import json
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import follow, press
from tests.browser.test_console import shows
from tests.browser.test_hall import go_offline, record
from tests.events import event, hand, score

pytestmark = pytest.mark.browser


@pytest.fixture
def phone(enter):
    page = enter("Juca")
    follow(page, "Mesa 1")
    return page


def give_on_the_pad(page, value, button):
    page.get_by_role("radio", name=value).check()
    press(page, button)


def test_the_button_that_was_last_tapped_is_brought_up_to_date_too(phone, server, slug):
    for points in (1, 2, 3):
        press(phone, "+1 1 Dupla 1")
        shows(phone, points, 0)
    for points in (2, 1):
        press(phone, "Desfazer")
        shows(phone, points, 0)
    press(phone, "+1 1 Dupla 1")
    shows(phone, 2, 0)
    entry = server.api(f"tournaments/{slug}/entries/")[1]["results"][0]["id"]
    server.api(f"tournaments/{slug}/entries/{entry}/", {"name": "Os Zaps"}, method="PATCH")
    expect(phone.get_by_role("button", name="+1 1 Os Zaps")).to_be_visible()


def test_the_hands_value_and_an_open_dialog_outlast_an_update(phone, server, slug):
    phone.get_by_role("radio", name="Seis").check()
    press(phone, "Aceitou")
    press(phone, "Empatou")
    server.post(slug, 1, event("start", dealer=3))
    expect(phone.get_by_text("Começa o jogo")).to_be_attached()
    press(phone.get_by_role("dialog"), "Dupla 8")
    shows(phone, 6, 0)
    expect(phone.get_by_role("radio", name="Seis")).not_to_be_checked()


def test_typing_and_the_caret_outlast_an_update(enter, server, slug):
    phone = enter("Juca")
    box = phone.get_by_label("Número do jogo")
    box.fill("13")
    box.press("ArrowLeft")
    server.post(slug, 1, hand(0, 9))
    expect(phone.get_by_role("link", name="Mesa 1")).to_contain_text("9")
    phone.keyboard.type("2")
    expect(box).to_have_value("123")


def test_a_players_page_follows_its_match_without_asking_and_keeps_its_form(enter, server, slug):
    server.api(f"tournaments/{slug}/", {"table_scoring": "result"}, method="PATCH")
    dupla, asked = enter(1), []
    dupla.get_by_label("Dupla 1").fill("12")
    dupla.get_by_label("Dupla 8").fill("9")
    press(dupla, "Chamar árbitro")
    dupla.on("request", lambda request: "/p/" in request.url and asked.append(request.url))
    server.post(slug, 1, event("start"), hand(1, 3))
    shows(dupla, 0, 3)
    assert asked == []
    press(dupla.get_by_role("dialog"), "Voltar")
    follow(dupla, "Enviar para a outra dupla")
    expect(dupla.get_by_text("12 × 9")).to_be_visible()


def test_a_refused_score_stays_as_typed(phone, server, slug):
    follow(phone, "Mais")
    phone.get_by_label("Dupla 1").fill("12")
    phone.get_by_label("Dupla 8").fill("13")
    press(phone, "Salvar o placar")
    expect(phone.get_by_role("alert")).to_contain_text("não termina em 12 × 13")
    phone.get_by_label("Dupla 1").fill("2")
    expect(phone.get_by_label("Dupla 8")).to_have_value("13")
    phone.get_by_label("Dupla 8").fill("3")
    follow(phone, "Salvar o placar")
    shows(phone, 2, 3)


@pytest.mark.parametrize(("answer", "points"), [("É o mesmo", 1), ("É outro", 2)])
def test_a_tap_that_crosses_someone_elses_asks_whether_it_is_the_same(
    phone, server, slug, answer, points
):
    def after_the_other(route):
        server.post(slug, 1, event("start"), hand(0))
        route.continue_()

    phone.route("**/taps/", after_the_other, times=1)
    press(phone, "+1 1 Dupla 1")
    expect(phone.get_by_role("dialog")).to_contain_text("+1 Dupla 1")
    press(phone, answer)
    press(phone, "+1 8 Dupla 8")
    shows(phone, points, 1)


def test_a_tap_refused_while_offline_is_corrected_in_place(phone, server, slug):
    server.post(slug, 1, event("start"), score(10, 4, dealer=0))
    shows(phone, 10, 4)
    go_offline(phone)
    press(phone, "+1 1 Dupla 1")
    expect(phone.get_by_role("radio", name="Truco")).to_be_checked()  # it is mão de 11
    give_on_the_pad(phone, "Seis", "+6 Dupla 8")
    give_on_the_pad(phone, "Simples", "+1 Dupla 8")
    expect(phone.locator("#pad .score__points")).to_have_text(["11", "11"])
    phone.context.set_offline(False)
    press(phone, "Corrigir")
    press(phone, "+3 Dupla 8")
    expect(phone.get_by_role("alert")).to_contain_text("Na súmula agora: 11 × 7")
    assert len(record(server, slug, 1)) == 4
    press(phone, "Está certo")
    shows(phone, 11, 8)


def test_a_players_tap_waits_on_the_phone_for_the_signal(enter, server, slug):
    server.api(f"tournaments/{slug}/", {"table_scoring": "hands"}, method="PATCH")
    dupla = enter(1)
    dupla.context.set_offline(True)
    press(dupla, "+1 8 Dupla 8")
    expect(dupla.get_by_text("fica guardado neste celular")).to_be_visible()
    dupla.context.set_offline(False)
    shows(dupla, 0, 1)


def test_taps_that_version_one_left_on_the_phone_arrive(phone, server, slug):
    match, address = server.match(slug, 1), f"/r/{slug}/1/"
    entries = json.loads(phone.locator("#taps").get_attribute("data-match"))["entries"]

    def old_tap(key, tapped, **fields):
        sent = {"key": key, "event": json.dumps(tapped), "entries": json.dumps(entries), "at": ""}
        return {"id": key, "address": address, "label": key, "body": urlencode(sent | fields)}

    known = {"address": address, "table": match["table"], "sides": ["A", "B"], "score": [0, 0]}
    stored = {
        "taps": [
            old_tap("1-1", hand(0, 3), is_play="1", expected=0),
            old_tap("1-2", hand(1), is_play="1"),
            old_tap("1-3", {"type": "undo"}) | {"undoes": "1-2"},
        ],
        "matches": {address: known | {"expected": 0, "entries": entries}},
    }
    for name, value in stored.items():
        store = "([key, value]) => localStorage.setItem(key, JSON.stringify(value))"
        phone.evaluate(store, [f"tento:/r/{slug}/:{name}", value])
    phone.reload()
    expect(phone.locator("#screen .is-annulled")).to_be_visible()
    assert [each["type"] for each in record(server, slug, 1)] == ["start", "hand", "hand", "void"]
    shows(phone, 3, 0)


def test_a_second_tab_shows_a_waiting_chain_and_discards_none_of_it(phone, server, slug):
    server.post(slug, 1, event("start"), score(11, 4, dealer=0))
    shows(phone, 11, 4)
    other_tab = phone.context.new_page()
    other_tab.goto(phone.url)
    go_offline(phone)
    for button in ("Voltar ao salão", "Dupla 1 × Dupla 8"):
        press(phone, button)
    give_on_the_pad(phone, "Seis", "+6 Dupla 8")
    give_on_the_pad(phone, "Simples", "+1 Dupla 8")
    phone.close()
    other_tab.context.set_offline(False)
    expect(other_tab.get_by_role("button", name="Corrigir")).to_be_visible()
    expect(other_tab.get_by_role("status")).to_contain_text("Aguardando envio (2)")


def test_each_tab_stays_at_its_table_whatever_is_tapped_in_another(phone, server, slug):
    other_tab, at_table_2 = phone.context.new_page(), f"{server.origin}/r/{slug}/2/"
    other_tab.goto(at_table_2)
    other_tab.evaluate("addEventListener('storage', () => (window.sawThePad ||= !pad.hidden))")
    press(phone, "+1 1 Dupla 1")
    shows(phone, 1, 0)
    other_tab.wait_for_function("() => window.sawThePad !== undefined")
    assert other_tab.evaluate("window.sawThePad") is False

    expect(phone.locator("body.is-resting")).to_have_count(0)
    go_offline(phone)
    press(phone, "+1 1 Dupla 1")
    expect(other_tab.locator("#pad")).to_be_visible()
    phone.context.set_offline(False)
    expect(other_tab.locator("#pad")).to_be_hidden()
    shows(phone, 2, 0)
    assert other_tab.url == at_table_2

    expect(phone.locator("body.is-resting")).to_have_count(0)
    phone.context.route("**/taps/", lambda route: route.abort())
    press(phone, "+1 1 Dupla 1")
    other_tab.reload()
    expect(other_tab.locator("#pad")).to_be_visible()
    phone.context.unroute_all()
    expect(other_tab.locator("#pad")).to_be_hidden()
    shows(phone, 3, 0)
    assert other_tab.url == at_table_2


def test_a_choice_that_is_gone_does_not_become_another(enter, server, slug):
    dupla = enter(1)
    dupla.get_by_text("Pedir substituição").click()
    dupla.get_by_label("Quem sai").select_option("João 1")
    entry = server.api(f"tournaments/{slug}/entries/")[1]["results"][0]["id"]
    renamed = {"players": ["Ana 1", "Joana 1"]}
    assert server.api(f"tournaments/{slug}/entries/{entry}/", renamed, method="PATCH")[0] == 200
    expect(dupla.get_by_label("Quem sai")).to_contain_text("Joana 1")
    expect(dupla.get_by_label("Quem sai")).to_have_value("")


def test_the_pad_keeps_the_clock_running(phone, server, slug):
    server.post(slug, 1, event("start", elapsed=1800, dealer=0))
    expect(phone.get_by_text("Começa o jogo")).to_be_visible()
    go_offline(phone)
    press(phone, "+1 1 Dupla 1")
    expect(phone.locator("#pad .clock")).to_have_text(re.compile(r"(29|30):\d\d"))


def test_typing_outlasts_a_question_and_the_back_button_but_not_its_saving(enter, server, slug):
    page = enter("Bia", "organizer")
    page.goto(f"{server.origin}/o/{slug}/settings/")
    tables = page.get_by_label("Mesas no salão")
    tables.fill("2")
    follow(page, "Salvar")
    follow(page, "Voltar sem salvar")
    expect(tables).to_have_value("2")
    follow(page, "Painel")
    page.go_back()
    expect(tables).to_have_value("2")
    page.goto(f"{server.origin}/o/{slug}/sheets/1/")
    page.get_by_label("Placar", exact=True).fill("12x3")
    follow(page, "Salvar")
    page.go_back()
    expect(page.get_by_label("Placar", exact=True)).to_have_value("")


def test_sending_one_form_keeps_what_is_typed_in_another_and_says_so(enter, server, slug):
    """The cash book's form has a field named "method", which hides the form's own."""
    page = enter("Bia", "organizer")
    page.goto(f"{server.origin}/o/{slug}/entries/cash/")
    amount, shares = page.get_by_label("Valor, em reais"), page.locator("[name=prize_shares]")
    not_saved = page.get_by_text("ainda não foi salvo")
    amount.fill("35")
    for typed, errors in (("muito", 1), ("60 40", 0)):
        shares.fill(typed)
        with page.expect_navigation():
            page.locator("#shares button").click()
        assert bool(page.locator("[data-form-error]").count()) == bool(errors)
        expect(amount).to_have_value("35")
        expect(not_saved).to_be_visible()
    amount.fill("")
    with page.expect_navigation():
        page.locator("#shares button").click()
    expect(amount).to_have_value("")
    expect(not_saved).to_have_count(0)


def test_going_back_after_a_question_skips_it(enter, server, slug):
    page = enter("Bia", "organizer")
    page.goto(f"{server.origin}/o/{slug}/settings/")
    page.get_by_label("Mesas no salão").fill("2")
    follow(page, "Salvar")
    with page.expect_navigation():
        page.locator("[name=confirmed]").first.click()
    expect(page.get_by_text("Salvo.")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Mesas no salão")).to_have_value("2")


def test_going_back_after_saving_shows_what_is_stored(enter, server, slug):
    page = enter("Bia", "organizer")
    page.goto(f"{server.origin}/o/{slug}/settings/")
    page.get_by_label("Mesas no salão").fill("5")
    follow(page, "Salvar")
    server.api(f"tournaments/{slug}/", {"tables": 9}, method="PATCH")
    page.go_back()
    page.get_by_label("Nome do torneio").fill("Copa 2")
    follow(page, "Salvar")
    assert server.api(f"tournaments/{slug}/")[1]["tables"] == 9


def test_the_hands_value_outlasts_a_look_at_another_page(phone):
    phone.get_by_role("radio", name="Seis").check()
    follow(phone, "Mais")
    follow(phone, "Fechar")
    expect(phone.get_by_role("button", name="+6 1 Dupla 1")).to_be_visible()


@pytest.mark.parametrize("whose", ["public", "private"])
def test_a_page_polls_while_a_proxy_holds_its_stream_back(device, enter, server, slug, whose):
    page = enter(1) if whose == "private" else device(f"{server.origin}/t/{slug}/")
    page.add_init_script("window.EventSource = class extends EventTarget { close() {} }")
    page.reload()
    if whose == "public":
        with page.expect_response(lambda answer: answer.status == 304, timeout=60_000):
            pass
    before = page.locator("#screen").get_attribute("data-version")
    server.post(slug, 1, hand(0, 9))
    expect(page.locator("#screen")).to_have_attribute(
        "data-version", str(int(before) + 1), timeout=60_000
    )
    expect(page.locator("#offline")).to_be_hidden()
