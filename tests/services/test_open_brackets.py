"""Brackets that stop at any number, are drawn afresh each round, or change once drawn."""

from collections import Counter

import pytest

from tests.events import hand
from tests.hall import KNOCKOUT, Hall
from tournaments.services.confirmation import Consent
from tournaments.services.entries.withdrawals import withdraw
from tournaments.services.problems import Conflict

pytestmark = [pytest.mark.django_db, pytest.mark.thorough]
PLAIN = {"format": "single-elimination"}
HAT = PLAIN | {"redraw": True}
SWISS = {"format": "swiss", "rounds": 3}


@pytest.mark.parametrize("stage", [PLAIN, HAT])
def test_64_of_which_10_go_on_become_40_20_and_10(stage):
    hall = Hall(64, stage | {"advance": 10}, PLAIN)
    while hall.play_out() or hall.draw().stage.number == 1:
        pass
    played = Counter(
        hall.matches.filter(stage__number=1, status="finished").values_list("round", flat=True)
    )
    assert [64 - played[1], 64 - played[1] - played[2], len(hall.in_stage(2))] == [40, 20, 10]
    assert {
        *hall.matches.filter(stage__number=1, status="skipped").values_list("round", flat=True)
    } == {1}


def test_from_a_hat_nobody_has_a_second_bye_while_another_has_none():
    hall = Hall(9, HAT)
    hall.play_to_the_end()
    byes = [hall.sides(each.number)[0] for each in hall.matches.filter(status="skipped")]
    assert len(byes) == len({*byes}) == 3  # among 9, 5 and 3
    assert hall.places()[1] == 1


@pytest.mark.parametrize("stage", [PLAIN, HAT])
@pytest.mark.parametrize("played", [0, 2])
def test_a_third_place_match_is_added_until_the_final_begins(stage, played):
    hall = Hall(4, stage)
    for number in range(1, played + 1):
        hall.win(number)
    if played and stage == HAT:
        hall.draw()
    hall.replan(stage | {"third_place": True})
    hall.play_to_the_end()
    assert sorted(hall.places().values()) == [1, 2, 3, 4]
    assert hall.matches.get(phase="third-place").status == "finished"


def test_once_the_final_has_begun_it_is_too_late():
    hall = Hall(4, PLAIN)
    hall.win(1), hall.win(2), hall.post(3, hand(0))
    with pytest.raises(Conflict, match="The final has begun"):
        hall.replan(KNOCKOUT)
    assert hall.tournament.stages.get().plan["third_place"] is False


@pytest.mark.parametrize("stage", [PLAIN, HAT])
def test_a_third_place_match_that_was_only_called_can_be_dropped(stage):
    hall = Hall(4, stage | {"third_place": True})
    hall.win(1), hall.win(2)
    if stage == HAT:
        hall.draw()
    hall.replan(stage)
    assert hall.tournament.tables.exclude(match=None).count() == 1
    hall.play_to_the_end()
    assert sorted(hall.places().values()) == [1, 2, 3, 3]


def test_a_third_place_match_in_play_stays():
    hall = Hall(4, KNOCKOUT)
    hall.win(1), hall.win(2), hall.post(3, hand(0))
    with pytest.raises(Conflict, match="Match 3 has begun"):
        hall.replan(PLAIN)


def test_return_legs_come_and_go_around_what_was_played():
    hall, league = Hall(3, {"format": "round-robin"}), {"format": "round-robin"}
    hall.beat(1, 2)
    hall.replan(league | {"legs": 2})
    met = Counter(tuple(hall.sides(match.number)) for match in hall.matches)
    assert len(met) == 6
    hall.replan(league)
    assert Counter(hall.matches.values_list("status", flat=True)) == {"finished": 1, "ready": 2}


def test_a_second_final_is_dropped_and_the_first_then_decides():
    double = {"format": "double-elimination"}
    hall = Hall(2, double)
    hall.win(1)
    hall.replan(double | {"second_final": False})
    hall.win(hall.matches.get(phase="final").number, side=1)
    assert hall.places() == {2: 1, 1: 2}


def test_two_duplas_that_join_a_swiss_round_under_way_meet_each_other():
    hall = Hall(4, SWISS)
    hall.post(1, hand(0))
    hall.enter(2)
    assert hall.match(hall.between(5, 6)).round == 1


def test_one_that_joins_meets_whoever_has_the_bye():
    hall = Hall(5, SWISS)
    resting = hall.sides(3)[0]
    hall.enter()
    assert hall.sides(3) == [resting, 6]


@pytest.mark.parametrize("seed", range(3))
def test_a_swiss_keeps_clubs_apart_in_every_round_if_asked(seed):
    hall = Hall(0, SWISS | {"keep_clubs_apart": "always"}, publish=False)
    for club in ("Tatuí", "Itu", "Salto", "Tietê"):
        hall.enter(2, club=club)
    for round_seed in range(seed, seed + 3):
        hall.draw(round_seed)
        hall.play_out()
    clubs = [{side.entry.club for side in match.side_rows} for match in hall.matches]
    assert [*map(len, clubs)] == [2] * 12


def test_return_legs_after_a_late_entry_give_nobody_two_matches_in_a_round():
    hall = Hall(4, {"format": "round-robin"})
    hall.enter()
    hall.replan({"format": "round-robin", "legs": 2})
    in_a_round = Counter(
        (match.round, entry) for match in hall.matches for entry in match.entry_ids
    )
    assert (len(in_a_round), max(in_a_round.values())) == (40, 1)


def test_a_hat_stops_once_no_more_are_left_than_go_on():
    hall = Hall(12, HAT | {"advance": 3}, PLAIN)
    hall.play_out()
    winners = sorted(min(hall.sides(match.number)) for match in hall.matches)
    for number in winners[3:]:
        withdraw(hall.id, hall.organizer, hall.entries[number].id, Consent())
    hall.play_to_the_end()
    assert hall.in_stage(2) == {*winners[:3]}
    assert len(hall.places()) == 12
