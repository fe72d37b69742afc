"""Clubs ranked by their entries, and leagues of teams."""

import pytest

from tests.api.test_formats import api_of
from tests.hall import KNOCKOUT, Hall
from tournaments.queries.draws.placings import results_of
from tournaments.services.confirmation import Consent
from tournaments.services.entries.editing import edit_entry
from tournaments.services.entries.withdrawals import withdraw
from tournaments.services.problems import Conflict, Malformed

pytestmark = pytest.mark.django_db
TEAMS = {"format": "round-robin", "teams": True}


def with_clubs(clubs, stage, **settings):
    hall = Hall(0, stage, publish=False, **settings)
    for seed, club in enumerate(clubs, 1):
        hall.enter(club=club, seed=seed)
    return hall


def table_of(hall):
    api, base = api_of(hall)
    rows = api.get(f"{base}/clubs/").json()["results"]
    return [(row["place"], row["club"], row["points"]) for row in rows]


@pytest.mark.parametrize(
    ("ranking", "table"),
    [
        ({"points": [10, 7, 5, 3]}, [(1, "Itu", 15), (2, "Tatuí", 10), (3, "Salto", 0)]),
        ({"points": [10, 7, 5, 3], "best": 2}, [(1, "Itu", 12), (2, "Tatuí", 10), (3, "Salto", 0)]),
        ({"points": [10, 6, 4]}, [(1, "Tatuí", 10), (2, "Itu", 10), (3, "Salto", 0)]),
        ({"by": "wins"}, [(1, "Itu", 9), (2, "Tatuí", 5), (3, "Salto", 1)]),
        ({"by": "wins", "best": 1}, [(1, "Tatuí", 5), (2, "Itu", 4), (3, "Salto", 1)]),
    ],
)
def test_a_club_scores_by_its_best_entries(ranking, table):
    clubs = ["Tatuí", "Itu", "Itu", "ITU", "Salto", ""]
    hall = with_clubs(clubs, {"format": "round-robin"}, club_ranking=ranking)
    hall.play_to_the_end()
    assert table_of(hall) == table


@pytest.mark.parametrize("ranking", [{"best": 2}, {"by": "wins", "points": [1]}, {"points": [-1]}])
def test_a_ranking_that_does_not_read_is_refused(ranking):
    with pytest.raises(Malformed):
        Hall(2, KNOCKOUT, club_ranking=ranking)


def test_teams_meet_first_against_first_and_rank_by_meetings_then_matches():
    hall = with_clubs(["Itu", "Salto", "Tatuí"] * 2, TEAMS)
    hall.draw()
    met = {frozenset(hall.sides(match.number)) for match in hall.matches}
    assert met == {*map(frozenset, [(1, 2), (1, 3), (2, 3), (4, 5), (4, 6), (5, 6)])}
    for winner, loser in ((1, 2), (5, 4), (1, 3), (4, 6), (2, 3)):
        hall.beat(winner, loser)
    assert table_of(hall) == [(1, "Itu", 4), (2, "Salto", 1), (3, "Tatuí", 0)]
    hall.beat(6, 5)
    assert table_of(hall) == [(1, "Itu", 4), (2, "Salto", 2), (3, "Tatuí", 1)]


def test_teams_of_unequal_size_are_not_drawn():
    hall = with_clubs(["Itu", "Itu", "Salto", "Salto", "Tatuí"], TEAMS)
    with pytest.raises(Conflict, match="Most have 2 duplas, but Tatuí has 1"):
        hall.draw()


def test_a_league_of_teams_is_won_by_a_club_whichever_dupla_did_best():
    hall = with_clubs(["Itu", "Salto"] * 3, TEAMS)
    hall.draw()
    hall.beat(1, 2, 12, 0), hall.beat(4, 3, 12, 11), hall.beat(6, 5, 12, 10)
    assert hall.places() == {6: 1, 4: 2, 2: 3, 1: 4, 3: 5, 5: 6}
    assert results_of(hall.tournament).titles[0].winners == ["Salto"]


def test_a_lot_decides_a_place_only_between_duplas_whose_clubs_are_level():
    hall = with_clubs(["Itu", "Salto"] * 3, TEAMS)
    hall.draw()
    hall.beat(1, 2, 12, 5), hall.beat(4, 3, 12, 5), hall.beat(6, 5, 12, 5)
    placings = results_of(hall.tournament).placings
    assert {each.entry.number for each in placings if each.decided_by} == {4, 6, 3, 5}


def test_once_teams_are_drawn_no_dupla_changes_club():
    hall = with_clubs(["Itu", "Salto"] * 2, TEAMS)
    hall.draw()
    edit_entry(hall.id, hall.organizer, hall.entries[1].id, club="ITU")
    with pytest.raises(Conflict, match="The teams are drawn"):
        edit_entry(hall.id, hall.organizer, hall.entries[1].id, club="Salto")


def test_a_win_that_counts_for_nobody_counts_for_no_club():
    league = {"format": "round-robin", "annul_withdrawn": "always"}
    hall = with_clubs(["Itu", "Salto", "Tatuí"], league, club_ranking={"by": "wins"})
    hall.draw()
    hall.beat(1, 2), hall.beat(3, 2)
    withdraw(hall.id, hall.organizer, hall.entries[1].id, Consent())
    assert {club: points for _place, club, points in table_of(hall)} == {
        "Tatuí": 1,
        "Itu": 0,
        "Salto": 0,
    }


def test_clubs_level_on_meetings_and_matches_go_by_their_tentos():
    hall = with_clubs(["Itu", "Salto"] * 2, TEAMS)
    hall.draw()
    hall.beat(1, 2, 12, 11), hall.beat(4, 3, 12, 0)
    assert table_of(hall) == [(1, "Salto", 1), (2, "Itu", 1)]
