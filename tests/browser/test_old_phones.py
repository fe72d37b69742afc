"""The pages in a Chromium stripped of what Safari 15.0 lacks."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import follow, press
from tests.browser.test_console import shows
from tests.browser.test_hall import go_offline, record
from tests.events import event, hand, score

pytestmark = pytest.mark.browser

AS_SAFARI_15 = """
delete HTMLFormElement.prototype.requestSubmit;
delete SubmitEvent.prototype.submitter;
window.FormData = class extends FormData { constructor(form) { super(form); } };
for (const name of ["show", "showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
delete window.HTMLDialogElement;
delete HTMLElement.prototype.inert;
delete AbortSignal.timeout;
delete Object.hasOwn;
delete window.structuredClone;
for (const name of ["at", "findLast", "findLastIndex"]) delete Array.prototype[name];
"""


@pytest.fixture
def old_phone(server, device):
    def come_in(link):
        page = device(server.origin + link)
        page.add_init_script(AS_SAFARI_15)
        follow(page, "Entrar")
        assert page.evaluate("!document.createElement('form').requestSubmit")
        return page

    return come_in


@pytest.fixture
def referee(old_phone, server, slug):
    """On the console of match 1: Dupla 1 against Dupla 8."""
    server.post(slug, 1, event("start", dealer=3), hand(0))
    page = old_phone(server.api(f"tournaments/{slug}/staff/", {"name": "Juca"})[1]["link"])
    follow(page, "Mesa 1")
    return page


def ask_who_raised_last(phone):
    phone.get_by_role("radio", name="Truco").check()
    press(phone, "Empatou")
    expect(phone.get_by_role("dialog")).to_be_visible()


def test_hands_and_a_dialog(referee):
    press(referee, "+1 8 Dupla 8")
    shows(referee, 1, 1)
    ask_who_raised_last(referee)
    press(referee.get_by_role("dialog"), "Voltar")
    expect(referee.get_by_role("dialog")).to_be_hidden()
    press(referee, "Empatou")
    press(referee.get_by_role("dialog"), "Dupla 8")
    shows(referee, 4, 1)
    press(referee, "Desfazer")
    shows(referee, 1, 1)


def test_a_dialog_that_someone_elses_hand_takes_away_blocks_nothing(referee, server, slug):
    ask_who_raised_last(referee)
    server.post(slug, 1, score(11, 1, dealer=0))
    shows(referee, 11, 1)
    press(referee, "+3 8 Dupla 8")
    shows(referee, 11, 4)


def test_an_infraction_whose_form_sends_itself_when_a_value_is_chosen(referee, server, slug):
    follow(referee, "Infração 8 Dupla 8")
    with referee.expect_navigation(url=lambda url: "points=3" in url):
        referee.get_by_role("radio", name="3").click()
    follow(referee, "Marcou as cartas")
    follow(referee, "Confirmar")
    ruling = record(server, slug, 1)[-1]
    assert (ruling["type"], ruling["side"]) == ("infraction", 1)


def test_taps_with_no_connection(referee, server, slug):
    go_offline(referee)
    for button in ("+1 8 Dupla 8", "+1 Dupla 1", "Desfazer"):
        press(referee, button)
    expect(referee.get_by_role("status")).to_contain_text("Aguardando envio (3)")
    referee.context.set_offline(False)
    shows(referee, 1, 1)
    assert [each["type"] for each in record(server, slug, 1)[2:]] == ["hand", "hand", "void"]


def test_a_dupla_calls_the_referee(old_phone, server, slug):
    entry = server.api(f"tournaments/{slug}/entries/")[1]["results"][0]
    dupla = old_phone(server.api(f"tournaments/{slug}/entries/{entry['id']}/link/")[1]["link"])
    press(dupla, "Chamar árbitro")
    follow(dupla, "Dúvida")
    expect(dupla.locator(".notice--warning")).to_contain_text("árbitro")
