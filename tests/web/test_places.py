"""Sixteen places, and eighteen duplas."""

import pytest
from django.test import Client

from tests.hall import KNOCKOUT, Hall
from tests.web.conftest import confirm, press, signed_in
from tests.web.test_signup import entry, sign_up
from tournaments.formats.fixtures import entries_in
from tournaments.models import Draw, Tournament
from tournaments.queries.entries.waiting_list import next_for_a_place
from tournaments.services.confirmation import Consent
from tournaments.services.draws.drawing import draw
from tournaments.services.entries.attendance import mark, set_absent_aside
from tournaments.services.entries.editing import remove_entry
from tournaments.services.entries.withdrawals import withdraw
from tournaments.services.money.lines import NewLine, add_line
from tournaments.services.setup.tournaments import change_settings

GROUPS = {"format": "round-robin", "groups": 4}
OFFER = "Há vaga para quem está em primeiro na lista de espera: Zap"


def full_hall(stage=KNOCKOUT):
    hall = Hall(16, stage, publish=False)
    change_settings(hall.id, hall.organizer, signup_open=True, signup_cap=16)
    hall.phone, hall.client = Client(), signed_in(hall)
    sign_up(hall, "Zap", hall.phone)
    sign_up(hall, "Copas")
    return hall


@pytest.fixture
def hall(db):
    return full_hall()


def give(hall, name):
    sent = {"entry": entry(hall, name).id}
    return hall.client.post(f"/o/{hall.slug}/entries/places/", sent, follow=True)


def offered(hall):
    return [each.name for each in next_for_a_place(hall.tournament)]


def holding(hall):
    return hall.tournament.entries.holding_places().count(), hall.tournament.signup_cap


def test_the_first_who_waits_is_offered_a_dropouts_place(hall):
    assert offered(hall) == []
    remove_entry(hall.id, hall.organizer, hall.entries[5].id)
    for page in ("", "entries/", "entries/desk/", "draw/"):
        assert OFFER in hall.client.get(f"/o/{hall.slug}/{page}").text
    assert "Há uma vaga" in hall.phone.get(f"/p/{hall.slug}/17/").text
    assert "Zap tem vaga" in give(hall, "Zap").text
    assert (offered(hall), holding(hall)) == ([], (16, 16))
    assert "esperando" in give(hall, "Zap").text


@pytest.mark.parametrize("stage", [KNOCKOUT, GROUPS, {"format": "swiss", "rounds": 4}])
def test_also_after_the_draw(db, stage):
    hall = full_hall(stage)
    hall.draw()
    rivals = [match.number for match in hall.matches.filter(sides__entry=hall.entries[5], round=1)]
    withdraw(hall.id, hall.organizer, hall.entries[5].id, Consent())
    assert "Inscrições: 15 " in hall.client.get(f"/o/{hall.slug}/entries/desk/").text
    assert offered(hall) == ["Zap"]
    question = give(hall, "Zap")
    assert "D5 cede o seu lugar" in question.text
    assert entry(hall, "Zap").waiting
    confirm(hall.client, question)
    taken = hall.matches.filter(sides__entry=entry(hall, "Zap"), round=1)
    assert [(match.number, match.status) for match in taken] == [(n, "ready") for n in rivals]
    assert (offered(hall), holding(hall)) == ([], (16, 16))


def test_a_call_that_the_newcomer_would_undo_is_named(hall):
    hall.draw()
    withdraw(hall.id, hall.organizer, hall.entries[16].id, Consent())
    hall.beat(8, 9)
    called = hall.match(hall.between(1, 8))
    assert f"mesa {called.table} deixa de valer" in give(hall, "Zap").text


def test_no_place_is_offered_that_the_bracket_cannot_give(hall):
    hall.draw()
    hall.beat(1, 16)
    withdraw(hall.id, hall.organizer, hall.entries[1].id, Consent())
    assert offered(hall) == []


def test_giving_a_place_when_full_asks_first(hall):
    question = give(hall, "Zap")
    assert "As 16 vagas estão ocupadas" in question.text
    assert holding(hall) == (16, 16)
    confirm(hall.client, question)
    assert holding(hall) == (17, 17)


def test_two_at_the_desk_cannot_give_one_place_twice(hall):
    remove_entry(hall.id, hall.organizer, hall.entries[5].id)
    give(hall, "Zap")
    assert "As 16 vagas estão ocupadas" in give(hall, "Copas").text
    assert holding(hall) == (16, 16)


def test_signing_up_by_hand_when_full_asks_too(hall):
    typed = {"player_0": "Mel", "player_1": "Tom"}
    question = hall.client.post(f"/o/{hall.slug}/entries/", typed)
    assert "As 16 vagas estão ocupadas" in question.text
    press(question, "Colocar na lista de espera")
    assert (entry(hall, "Mel e Tom").waiting, holding(hall)) == (True, (16, 16))
    typed = {"player_0": "Du", "player_1": "Ed"}
    confirm(hall.client, hall.client.post(f"/o/{hall.slug}/entries/", typed))
    assert holding(hall) == (17, 17)


def test_coming_back_to_a_place_that_was_given_away_asks_too(db):
    hall = full_hall(GROUPS)
    hall.draw()
    withdraw(hall.id, hall.organizer, hall.entries[5].id, Consent())
    confirm(hall.client, give(hall, "Zap"))
    question = hall.client.post(f"/o/{hall.slug}/entries/5/return/")
    assert holding(hall) == (16, 16)
    confirm(hall.client, confirm(hall.client, question))
    assert holding(hall) == (17, 17)


def test_the_absent_are_not_offered_their_own_places(hall):
    change_settings(hall.id, hall.organizer, check_in=True, signup_cap=18)
    set_absent_aside(hall.id, hall.organizer, [hall.entries[1].id])
    assert offered(hall) == ["Zap", "Copas"]
    mark(hall.id, hall.organizer, hall.entries[1].id, present=True)
    assert offered(hall) == ["Zap", "Copas", "D1"]


def test_with_no_limit_a_dropout_still_frees_a_place(hall):
    change_settings(hall.id, hall.organizer, signup_cap=None)
    assert offered(hall) == []
    remove_entry(hall.id, hall.organizer, hall.entries[5].id)
    assert offered(hall) == ["Zap"]
    give(hall, "Zap")
    assert offered(hall) == []


@pytest.mark.parametrize("places", [16, None])
def test_a_trial_draft_is_no_full_house_and_publishing_says_who_waits(db, places):
    hall = Hall(4, publish=False)
    change_settings(hall.id, hall.organizer, signup_open=True, signup_cap=places)
    organizer, draft = signed_in(hall), draw(hall.id, hall.organizer)
    form = Client().get(f"/s/{hall.slug}/").text
    assert ("preparando o sorteio" in form, "As vagas acabaram" in form) == (True, False)
    sign_up(hall, "Zap")
    question = organizer.post(f"/o/{hall.slug}/draw/{draft.id}/publication/")
    assert (OFFER in question.text, hall.tournament.published) == (True, False)
    assert "fora do sorteio: Zap" in confirm(organizer, question).text
    assert len(entries_in(Draw.objects.get().layout)) == 4


def test_dropping_the_draft_lets_the_sign_up_go_on(db):
    hall = Hall(4, publish=False)
    change_settings(hall.id, hall.organizer, signup_open=True)
    signed_in(hall).post(f"/o/{hall.slug}/draw/{draw(hall.id, hall.organizer).id}/removal/")
    sign_up(hall, "Zap")
    assert not entry(hall, "Zap").waiting


def test_signing_up_twice_is_no_failure(hall):
    remove_entry(hall.id, hall.organizer, hall.entries[5].id)
    give(hall, "Zap")
    same_phone, other_phone = sign_up(hall, "Zap", hall.phone), sign_up(hall, "zap")
    assert same_phone.redirect_chain[-1][0] == f"/p/{hall.slug}/17/"
    for page in (same_phone.text, other_phone.text):
        assert "Sua inscrição já está feita" in page
        assert "notice--error" not in page.partition("<template")[0]
        assert "field__error" not in page
    assert "peça o seu link" in other_phone.text
    assert entry(hall, "Zap").links.get().spaced_code not in other_phone.text
    assert hall.tournament.entries.count() == 18


def test_one_who_paid_a_share_leaves_only_the_rest_to_pay(hall):
    pix = {"pix_key": "a@b.br", "pix_name": "Clube", "pix_city": "Itu", "entry_fee": 5000}
    change_settings(hall.id, hall.organizer, signup_cap=17, **pix)
    give(hall, "Zap")
    share = NewLine("fee", 2500, "cash", hall.tournament.entries.get(name="Zap").id, player=1)
    add_line(hall.id, hall.organizer, share)
    assert "540525.00" in hall.phone.get(f"/p/{hall.slug}/17/").text
    assert "Só Zap 2 pagou" in hall.client.get(f"/o/{hall.slug}/entries/desk/").text


def test_a_key_that_an_earlier_release_took_shows_no_code(hall):
    stored = {"pix_key": "111.111.111-11", "pix_name": "Clube", "pix_city": "Itu", "entry_fee": 50}
    Tournament.objects.update(**stored)
    page = hall.client.get(f"/o/{hall.slug}/entries/signup/").text
    assert ("chave Pix não é válida" in page, "br.gov.bcb.pix" in page) == (True, False)


def test_after_the_draw_no_more_are_offered_than_the_draw_can_take(db):
    hall = Hall(7, publish=False)
    change_settings(hall.id, hall.organizer, signup_open=True, signup_cap=16)
    draw(hall.id, hall.organizer)
    for name in ("Zap", "Copas"):
        sign_up(hall, name)
    draw(hall.id, hall.organizer, publish=True)
    assert offered(hall) == ["Zap"]
    hall.win(2)
    hall.win(5)  # whoever had the bye has played on
    assert offered(hall) == []
