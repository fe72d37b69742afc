"""A limit holds on every path, and its refusal names it."""

import pytest

from tests.api.conftest import client_with
from tests.events import event, infraction
from tests.hall import Hall
from tests.web.conftest import signed_in
from tournaments.formats.leagues import groups, swiss
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.problems import Conflict


def api(hall):
    return client_with(api_token_for(hall.user.username))


@pytest.mark.parametrize(
    ("sent", "limit"),
    [
        (infraction("other", 0, note="x" * 1001), "at most 1000 characters"),
        (event("extend", seconds=10**7), "at most 604800"),
        (event("start", elapsed=-1), "at least 0"),
    ],
)
def test_an_events_field(hall, sent, limit):
    answer = api(hall).post(f"/api/v1/matches/{hall.match(1).id}/events/", {"events": [sent]})
    assert limit in answer.json()["error"]["message"]


@pytest.mark.parametrize(
    ("stage", "limit"),
    [
        ({"format": "swiss", "rounds": 31}, "at most 30"),
        ({"format": "tables", "table_size": 11}, "at most 10"),
        ({"format": "tables", "rounds": 2, "placing_points": [1] * 11}, "at most 10 items"),
    ],
)
def test_a_stages_option(hall, stage, limit):
    answer = api(hall).post("/api/v1/tournaments/", {"name": "Copa", "stages": [stage]})
    assert limit in answer.json()["error"]["message"]


def test_a_fee_typed_on_the_page(hall):
    page = signed_in(hall).post(f"/o/{hall.slug}/entries/signup/", {"entry_fee": "1.000.000,01"})
    assert "no máximo R$\u00a01.000.000,00" in page.text


def test_a_late_entry_does_not_pass_a_leagues_matches(db, monkeypatch):
    monkeypatch.setattr(groups, "MAX_MATCHES", 10)
    hall = Hall(4, {"format": "round-robin"})
    hall.add()
    with pytest.raises(Conflict, match="15 matches, and it holds 10"):
        hall.add()
    assert (hall.tournament.entries.count(), hall.matches.count()) == (5, 10)


def test_a_late_entry_does_not_pass_a_swiss_field(db, monkeypatch):
    monkeypatch.setattr(swiss, "MAX_FIELD", 5)
    hall = Hall(4, {"format": "swiss"})
    hall.add()
    with pytest.raises(Conflict, match="A Swiss stage holds at most"):
        hall.add()
    assert hall.tournament.entries.count() == 5


def test_an_id_too_large_for_the_database_is_not_found(hall, api):
    assert api.get(f"/api/v1/tournaments/{hall.slug}/entries/{10**30}/link/").status_code == 404
