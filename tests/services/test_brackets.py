"""Double elimination and the two kinds of repescagem, played through."""

import pytest

from tests.events import appeal, infraction, verdict
from tests.hall import KNOCKOUT, Hall
from tournaments.services.draws.reentries import reenter
from tournaments.services.problems import Conflict

pytestmark = [pytest.mark.django_db, pytest.mark.thorough]
DOUBLE = {"format": "double-elimination"}


def played(hall):
    return hall.matches.filter(status="finished").count()


@pytest.mark.parametrize(
    ("count", "places"),
    [(2, [1, 2]), (3, [1, 2, 3]), (5, [1, 2, 3, 4, 5]), (8, [1, 2, 3, 4, 5, 5, 7, 7])],
)
def test_double_elimination_finishes_unaided_in_2n_minus_2_matches(count, places):
    hall = Hall(count, DOUBLE)
    hall.play_out()
    assert (played(hall), hall.matches.last().status) == (2 * count - 2, "skipped")
    assert hall.places() == dict(enumerate(places, 1))


@pytest.mark.parametrize(("second_final", "matches", "champion"), [(True, 3, 1), (False, 2, 2)])
def test_a_second_final_only_if_the_unbeaten_side_loses(second_final, matches, champion):
    hall = Hall(2, DOUBLE | {"second_final": second_final})
    hall.win(1)
    hall.win(2, side=1)
    hall.play_out()
    assert (played(hall), hall.places()[champion]) == (matches, 1)


def test_disqualified_in_round_one_does_not_play_in_the_losers_bracket_unless_annulled():
    hall = Hall(4, DOUBLE)
    hall.post(1, infraction("marked_cards", 1))
    hall.win(2)
    assert (hall.sides(3), hall.match(3).state["absent"], hall.sides(5)) == ([4, 3], [0], [None, 3])
    hall.post(1, appeal(0), verdict(1, "annul"))
    hall.win(1)
    assert (hall.sides(3), hall.match(3).status, hall.sides(5)) == ([4, 3], "ready", [None, None])


def test_the_side_brackets_winner_takes_one_semifinal_place():
    hall = Hall(12, KNOCKOUT | {"repechage": "side-bracket"})
    hall.play_out()
    semifinals = hall.matches.filter(phase="semifinal")
    assert [hall.sides(match.number) for match in semifinals] == [[1, 4], [2, 3]]
    assert semifinals[0].sides.last().source.section == "repechage"
    assert sorted(hall.places().values()) == [1, 2, 3, 4, 5, 6, 7, 7, 7, 10, 10, 10]


def test_first_round_losers_may_re_enter_before_the_next_draw():
    hall = Hall(6, KNOCKOUT | {"repechage": "re-entry"})
    with pytest.raises(Conflict):
        reenter(hall.id, hall.organizer, hall.match(1).id)
    hall.play_out()
    reenter(hall.id, hall.organizer, hall.match(1).id)
    assert hall.places() == {}
    hall.draw()
    halves = [set(hall.sides(n)) for n in (4, 5)]
    assert set.union(*halves) == {1, 2, 3, 6}
    with pytest.raises(Conflict):
        reenter(hall.id, hall.organizer, hall.match(2).id)
    hall.play_out()
    assert sorted(hall.places().values()) == [1, 2, 3, 4, 5, 5]


@pytest.mark.parametrize("first", [KNOCKOUT, DOUBLE], ids=str)
def test_a_bracket_can_stop_early_and_feed_another_stage(first):
    hall = Hall(11, first | {"advance": 4}, {"format": "round-robin"})
    hall.play_out()
    hall.draw()
    hall.play_out()
    assert hall.standings(2) == [[1, 2, 3, 4]]
    assert sorted(hall.places().values())[:5] == [1, 2, 3, 4, 5]
