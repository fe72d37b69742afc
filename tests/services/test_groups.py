import pytest

from tests.events import appeal, event, hand, infraction, verdict, void
from tests.hall import KNOCKOUT, Hall
from tournaments.services.problems import Conflict, Malformed
from tournaments.services.setup.tournaments import change_settings

pytestmark = [pytest.mark.django_db, pytest.mark.thorough]
GROUPS = {"format": "round-robin", "groups": 2, "advance": 2}


@pytest.fixture
def drawn():
    """Groups 1 4 5 and 2 3 6, played; semifinals 7 (D1 x D3) and 8 (D2 x D4), both begun."""
    hall = Hall(6, GROUPS, KNOCKOUT)
    hall.beat(1, 5, 12, 0)
    hall.play_out()
    hall.draw()
    assert [hall.sides(7), hall.sides(8)] == [[1, 3], [2, 4]]
    hall.post(7, hand(0))
    hall.post(8, hand(0))
    return hall


def test_nothing_is_drawn_while_the_groups_play():
    with pytest.raises(Conflict, match="still to be played"):
        Hall(6, GROUPS, KNOCKOUT).draw()


def test_a_correction_that_keeps_the_qualifiers_and_their_order_undoes_nothing(drawn):
    versions = [drawn.match(n).version for n in (7, 8)]
    drawn.beat(1, 4, 12, 11)
    assert [drawn.match(n).version for n in (7, 8)] == versions


def test_a_correction_that_changes_a_qualifier_undoes_only_its_matches(drawn):
    with pytest.raises(Conflict) as raised:
        drawn.beat(5, 4)
    effects, ids = raised.value.details, drawn.entries
    assert (effects["matches"], effects["reseated"]) == (
        [drawn.match(8).id],
        [(ids[4].id, ids[5].id)],
    )
    drawn.beat(5, 4, cascade=effects["matches"])
    assert (drawn.sides(8), drawn.match(8).status) == ([2, 5], "ready")
    assert drawn.match(7).state["score"] == [1, 0]


def test_a_correction_that_changes_only_their_order_asks_too(drawn):
    with pytest.raises(Conflict) as raised:
        drawn.beat(4, 1)
    drawn.beat(4, 1, cascade=raised.value.details["matches"])
    assert [drawn.sides(7), drawn.sides(8)] == [[4, 3], [2, 1]]


def test_a_reopened_or_appealed_group_match_holds_the_next_stage():
    hall = Hall(6, GROUPS, KNOCKOUT)
    hall.post(1, infraction("misconduct", 0))
    hall.win(1)
    hall.play_out()
    hall.draw()
    for holds, releases in ((void(1), event("result", winner=0)), (appeal(0), verdict(4, "keep"))):
        hall.post(1, holds)
        assert (hall.match(7).status, hall.match(7).table) == ("waiting", None)
        hall.post(1, releases)
        assert hall.match(7).status == "ready"


def test_a_knockout_result_does_not_move_a_groups_order():
    direct = {"format": "round-robin", "advance": 2, "tiebreaks": ["wins", "head_to_head"]}
    hall = Hall(4, direct, KNOCKOUT)
    for winner, loser in ((1, 2), (1, 4), (3, 1), (2, 3), (2, 4), (4, 3)):
        hall.beat(winner, loser)
    hall.draw()
    hall.win(7, side=1)
    assert (hall.standings()[0][:2], hall.places()[2]) == ([1, 2], 1)


def test_with_four_groups_a_groups_two_can_meet_only_in_the_final():
    hall = Hall(12, GROUPS | {"groups": 4}, KNOCKOUT)
    hall.play_out()
    top = hall.numbers_in(hall.draw().layout[:2])
    assert all(len(top & set(group[:2])) == 1 for group in hall.standings())


def test_runners_up_of_uneven_groups_compare_by_averages():
    hall = Hall(7, GROUPS | {"advance": 1, "best_runners_up": 1}, KNOCKOUT)
    assert sorted(map(sorted, hall.standings())) == [[1, 4, 5], [2, 3, 6, 7]]
    for winner, loser in ((1, 4), (4, 5), (5, 1)):
        hall.beat(winner, loser, 12, 0 if winner == 4 else 11)
    for winner, loser in ((2, 3), (2, 6), (2, 7), (3, 6), (6, 7), (7, 3)):
        hall.beat(winner, loser, 12, 0 if winner == 3 else 11)
    # D1 and D3 have one win each, and D3 the better saldo; but D1's came from two matches.
    assert hall.numbers_in(hall.draw().layout) == {4, 2, 1}


def test_42_duplas_in_7_groups_send_32_to_a_second_group_stage():
    first = GROUPS | {"groups": 7, "advance": 4, "best_runners_up": 4}
    hall = Hall(42, first, GROUPS | {"groups": 8}, KNOCKOUT)
    for match in hall.matches:
        hall.post(match.number, event("result", winner=0))
    hall.draw()
    origin = {entry: n for n, group in enumerate(hall.standings()) for entry in group}
    assert [len({origin[entry] for entry in group}) for group in hall.standings(2)] == [4] * 8


@pytest.mark.parametrize(("annul", "order"), [(False, [1, 3, 2]), (True, [2, 3, 1])])
def test_a_disqualified_duplas_earlier_results_stay_or_are_annulled(annul, order):
    hall = Hall(
        3, {"format": "round-robin", "annul_disqualified": annul, "walkover_score": [12, 11]}
    )
    hall.beat(1, 2, 12, 0)
    hall.beat(2, 3, 12, 10)
    number = hall.between(1, 3)
    hall.post(number, infraction("marked_cards", hall.sides(number).index(1)))
    assert (hall.standings(), 1 in hall.places()) == ([order], False)


def test_a_disqualification_gives_walkovers_all_over_the_group_and_they_fall_with_it():
    hall = Hall(4, {"format": "round-robin"})
    number = hall.between(1, 2)
    hall.post(number, infraction("marked_cards", hall.sides(number).index(1)))
    assert hall.matches.filter(status="finished").count() == 3
    hall.post(number, appeal(0), verdict(1, "annul"))
    assert hall.matches.filter(status="finished").count() == 0


def test_a_drawn_stage_keeps_its_shape_but_the_rest_of_the_plan_can_change():
    hall = Hall(6, GROUPS, KNOCKOUT)
    with pytest.raises(Conflict, match="already drawn"):
        change_settings(hall.id, hall.organizer, stages=[GROUPS | {"groups": 3}, KNOCKOUT])
    with pytest.raises(Malformed, match="groups of 3"):
        change_settings(hall.id, hall.organizer, stages=[GROUPS | {"advance": 4}, KNOCKOUT])
    change_settings(hall.id, hall.organizer, stages=[GROUPS | {"advance": 1}, {"format": "swiss"}])
    hall.play_out()
    assert hall.numbers_in(hall.draw().layout) == {1, 2}
    with pytest.raises(Conflict, match="Stage 1 is already drawn"):
        change_settings(hall.id, hall.organizer, stages=[GROUPS, {"format": "swiss"}])
