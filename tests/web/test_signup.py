import pytest
from django.test import Client

from tests.api.conftest import client_with
from tests.hall import Hall
from tests.web.conftest import confirm, press, signed_in
from tournaments.formats.fixtures import entries_in
from tournaments.services import rate_limits
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.draws.drawing import draw
from tournaments.services.entries.attendance import mark
from tournaments.services.entries.editing import remove_entry
from tournaments.services.problems import TooMany
from tournaments.services.setup.tournaments import change_settings

PHONE = "(11) 90000-1234"


@pytest.fixture
def hall(db):
    hall = Hall(2, publish=False, seeded=False)
    pix = {"pix_key": "a@b.br", "pix_name": "Clube", "pix_city": "Itu", "entry_fee": 2500}
    change_settings(hall.id, hall.organizer, signup_open=True, signup_cap=3, **pix)
    return hall


def sign_up(hall, name, client=None):
    sent = {"player_0": f"{name} 1", "player_1": f"{name} 2", "name": name, "contact": PHONE}
    return (client or Client()).post(f"/s/{hall.slug}/", sent, follow=True)


def entry(hall, name):
    return hall.tournament.entries.get(name=name)


def test_the_last_place_then_the_waiting_list_in_order(hall):
    page, tournament = sign_up(hall, "Zap").text, hall.tournament
    assert tournament.pix_code_for(tournament.entry_fee, entry(hall, "Zap").pix_reference) in page
    waiting = sign_up(hall, "Copas").text
    assert "Lista de espera" in waiting
    assert "br.gov.bcb.pix" not in waiting
    remove_entry(hall.id, hall.organizer, entry(hall, "Zap").id)
    assert "2ª" in sign_up(hall, "Paus").text
    mark(hall.id, hall.organizer, entry(hall, "Copas").id, waiting=False)
    assert len(entries_in(hall.draw().layout)) == 3
    assert not hall.matches.filter(sides__entry=entry(hall, "Paus"))
    mark(hall.id, hall.organizer, entry(hall, "Paus").id, waiting=False)
    assert hall.matches.filter(sides__entry=entry(hall, "Paus"))


def test_a_stranger_cannot_undo_a_draft_or_jump_the_queue(hall):
    draft = draw(hall.id, hall.organizer)
    assert "1ª" in sign_up(hall, "Zap").text
    assert hall.tournament.matches.filter(draw=draft)
    mark(hall.id, hall.organizer, hall.entries[1].id, waiting=True)
    assert [e.name for e in hall.tournament.entries.waiting_list()] == ["Zap", "D1"]


def test_replacing_one_that_waits_still_needs_a_place(hall):
    sign_up(hall, "Zap")
    sign_up(hall, "Copas")
    hall.draw()
    hall.add(replaces=entry(hall, "Copas").id)
    assert hall.matches.filter(sides__entry=hall.entries[3])


def test_a_whole_venue_signs_up_from_one_address_but_a_flood_does_not(time_machine):
    time_machine.move_to("2026-03-07T14:00:00Z", tick=False)
    for _ in range(400):
        rate_limits.SIGNUPS.spend("10.0.0.1")
    with pytest.raises(TooMany):
        rate_limits.SIGNUPS.spend("10.0.0.1")
    rate_limits.SIGNUPS.spend("10.0.0.2")
    time_machine.shift(600)
    rate_limits.SIGNUPS.spend("10.0.0.1")


def test_the_draw_first_lists_who_is_absent_or_has_not_paid(hall):
    organizer, phone = signed_in(hall), Client()
    api = client_with(api_token_for(hall.user.username))
    sign_up(hall, "Zap", phone)
    press(organizer.get(f"/o/{hall.slug}/entries/desk/"), "Abrir")
    assert "Presença confirmada" in press(phone.get(f"/p/{hall.slug}/3/"), "Chegamos").text
    found = organizer.get(f"/o/{hall.slug}/entries/desk/?q=d1")
    press(press(found, "Presente"), "Dinheiro")

    missing = organizer.get(f"/o/{hall.slug}/draw/").context["page"].missing
    assert [[e.name for e in kind] for kind in (missing.absent, missing.unpaid)] == [
        ["D2"],
        ["D2", "Zap"],
    ]
    refusal = api.post(f"/api/v1/tournaments/{hall.slug}/draw/", {}).json()["error"]
    assert (refusal["code"], refusal["absent"]) == ("not_checked_in", [hall.entries[2].id])
    organizer.post(f"/o/{hall.slug}/draw/absent/", {"absent": refusal["absent"]})
    assert hall.numbers_in(hall.draw().layout) == {1}


def test_contacts_reach_organizers_only_and_can_be_erased(hall):
    organizer, phone = signed_in(hall), Client()
    assert PHONE not in sign_up(hall, "Zap", phone).text
    hall.draw()
    for path in (
        "/t/{}/entries/",
        "/t/{}/entries/3/",
        "/t/{}/tv/",
        "/api/v1/tournaments/{}/entries/",
    ):
        answer = phone.get(path.format(hall.slug))
        assert answer.status_code == 200
        assert PHONE not in answer.text
    assert (
        client_with(hall.link.token).get(f"/api/v1/tournaments/{hall.slug}/attendance/").status_code
        == 403
    )

    def archive():
        return organizer.post(f"/o/{hall.slug}/print/new/", {"kind": "archive"}, follow=True).text

    assert PHONE in archive()
    confirm(organizer, organizer.post(f"/o/{hall.slug}/podium/contacts/"))
    assert not hall.tournament.jobs.exists()
    assert PHONE not in archive()


@pytest.mark.parametrize(
    ("typed", "centavos"), [("25", 2500), ("25.5", 2550), ("R$ 1.200,00", 120000)]
)
def test_a_fee_as_it_is_typed(hall, typed, centavos):
    signed_in(hall).post(f"/o/{hall.slug}/entries/signup/", {"entry_fee": typed})
    assert hall.tournament.entry_fee == centavos


def test_a_typed_code_opens_the_link_and_guessing_is_throttled(hall, client, time_machine):
    time_machine.move_to("2026-03-07T14:00:00Z", tick=False)
    typed = {"code": hall.entries[1].links.get().spaced_code.lower()}
    assert client.post("/code/", typed).url == f"/p/{hall.slug}/1/"
    for _ in range(rate_limits.WRONG_CODES.times - 1):
        rate_limits.WRONG_CODES.spend("127.0.0.1")
    assert client.post("/code/", {"code": "AAAA AAAA"}).status_code == 404
    assert client.post("/code/", typed).status_code == 429
