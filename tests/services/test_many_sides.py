from collections import Counter

import pytest

from tests.events import event, void
from tests.hall import KNOCKOUT, Hall
from tournaments.formats.seating import meetings_in
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.services.confirmation import Consent
from tournaments.services.entries.withdrawals import withdraw
from tournaments.services.problems import Conflict, Malformed

pytestmark = pytest.mark.django_db
TOP_TWO = {"format": "tables", "table_size": 5, "advance": 2}


def cacheta(count, *stages, **keywords):
    return Hall(count, *stages or [TOP_TWO], ruleset="cacheta", **keywords)


def finish(hall, number, *before, best=(), **guards):
    """Those in `best` come first, then the lower numbers."""
    seated, removed = hall.sides(number), hall.match(number).state["removed"]
    order = sorted(
        range(len(seated)), key=lambda s: (s in removed, seated[s] not in best, seated[s])
    )
    return hall.post(number, *before, event("result", winner=order[0], placings=order), **guards)


def play_round(hall):
    while match := hall.matches.filter(
        status__in=["ready", "playing"], table__isnull=False
    ).first():
        finish(hall, match.number)


def sizes(hall, round_number):
    return sorted((len(m.entry_ids) for m in hall.matches.filter(round=round_number)), reverse=True)


def test_tables_are_as_even_as_can_be():
    assert sizes(cacheta(13), 1) == [5, 4, 4]


def test_23_players_go_to_10_then_4_on_two_tables():
    hall = cacheta(23, tables=2)
    for _ in range(2):
        assert hall.matches.occupying().count() == 2
        play_round(hall)
        hall.draw()
    play_round(hall)
    assert [sizes(hall, n) for n in (1, 2, 3)] == [[5, 5, 5, 4, 4], [5, 5], [4]]
    assert hall.matches.last().phase == "final"
    assert hall.places()[1] == 1
    assert sorted(Counter(hall.places().values()).items()) == [
        *((n, 1) for n in (1, 2, 3, 4)),
        (5, 2),
        (7, 2),
        (9, 2),
        (11, 5),
        (16, 5),
        (21, 3),
    ]


def test_fixed_rounds_give_placing_points_and_avoid_repeat_meetings():
    hall = cacheta(16, {"format": "tables", "table_size": 4, "rounds": 3, "advance": 4}, KNOCKOUT)
    for _ in range(3):
        play_round(hall)
        hall.draw()
    stage, history = stage_histories_of(hall.tournament)[0]
    assert set(meetings_in(history.layouts).values()) == {1}
    rows = stage.standings(history)[0]
    assert (rows[0].entry, rows[0].tally.placing_points) == (hall.entries[1].id, 12)
    assert sum(row.tally.placing_points for row in rows) == 3 * 4 * 10
    hall.play_out()
    assert hall.places()[1] == 1


def test_a_correction_reseats_the_next_round_only_if_the_qualifiers_change():
    hall = cacheta(8)
    play_round(hall)
    hall.draw()
    hall.post(3, event("hand", winner=0))
    first, second, third, _ = sorted(hall.sides(1))
    finish(hall, 1, void(0), best=[second])
    assert hall.match(3).status == "playing"
    with pytest.raises(Conflict, match="already begun"):
        finish(hall, 1, void(2), best=[third])
    finish(hall, 1, void(2), best=[third], cascade=[hall.match(3).id])
    assert {first, third} <= {*hall.sides(3)}
    assert second not in hall.sides(3)


def test_the_absent_and_the_disqualified_do_not_go_on():
    hall = cacheta(6)
    hall.post(1, event("walkover", absent=[0]), event("infraction", code="marked_cards", side=1))
    assert hall.match(1).status == "finished"
    absent, disqualified, last = hall.sides(1)
    finish(hall, 2)
    hall.draw()
    assert (len(hall.sides(3)), last in hall.sides(3)) == (3, True)
    finish(hall, 3)
    assert (disqualified in hall.places(), hall.places()[absent]) == (False, 5)


def test_a_withdrawal_leaves_the_table_playing_and_can_be_undone():
    hall = cacheta(4)
    withdraw(hall.id, hall.organizer, hall.entries[4].id, Consent())
    assert (hall.match(1).status, hall.match(1).state["absent"]) == ("ready", [3])
    hall.post(1, event("hand", winner=0))
    withdraw(hall.id, hall.organizer, hall.entries[3].id, Consent())
    assert hall.match(1).state["absent"] == [2, 3]
    for n in (4, 3):
        withdraw(hall.id, hall.organizer, hall.entries[n].id, Consent(), withdrawn=False)
    assert (hall.match(1).state["absent"], hall.match(1).state["score"]) == ([3], [10, 9, 9, 10])


def test_a_withdrawal_takes_nothing_from_what_was_played():
    hall = cacheta(3)
    hall.post(1, event("score", score=[5, 4, 0]))
    for n in (3, 2, 1):
        withdraw(hall.id, hall.organizer, hall.entries[n].id, Consent())
    assert (hall.match(1).state["placings"], hall.match(1).state["absent"]) == ([0, 2, 1], [1])


def test_whoever_loses_the_match_by_sanction_does_not_go_on():
    hall = cacheta(6)
    hall.post(1, event("walkover", absent=[0]), event("infraction", code="left_table", side=1))
    finish(hall, 2)
    hall.draw()
    assert {*hall.sides(1)} & {*hall.sides(3)} == {hall.sides(1)[2]}


def test_a_late_player_takes_a_free_seat_at_a_table_that_has_not_begun():
    hall = cacheta(7)
    small = min((1, 2), key=lambda n: len(hall.sides(n)))
    hall.post(small, event("hand", winner=0))
    hall.add()
    assert (hall.sides(3 - small)[-1], hall.match(3 - small).state["score"]) == (8, [10] * 5)
    with pytest.raises(Conflict, match="no place"):
        hall.add()


@pytest.mark.parametrize(("ruleset", "size"), [("tranca", 3), ("nap", 7)])
def test_a_table_seats_no_more_than_the_game_does(ruleset, size):
    with pytest.raises(Malformed, match="at most"):
        Hall(0, TOP_TWO | {"table_size": size}, ruleset=ruleset, publish=False)
