from datetime import timedelta

import pytest
from django.utils import timezone

from tests.events import NOON, hand, void
from tests.hall import KNOCKOUT, Hall
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.services.hall.clocks import clock_event, set_clocks
from tournaments.services.hall.controls import close_table, fix_round_start, move_match
from tournaments.services.hall.deadlines import handle_deadlines
from tournaments.services.problems import Conflict
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db


def seated(hall):
    return {match.table: match.number for match in hall.matches if match.is_on and match.table}


def test_with_no_count_there_is_a_table_for_every_match():
    assert seated(Hall(8)) == {1: 1, 2: 2, 3: 3, 4: 4}


def test_a_freed_table_gets_a_match_whose_sides_are_known_and_free():
    hall = Hall(8, tables=2)
    hall.win(2)
    assert seated(hall) == {1: 1, 2: 3}


def test_a_reopened_match_takes_its_table_back_unless_play_began_there():
    hall = Hall(8, tables=1)
    hall.post(1, hand(0, 9), hand(0, 3))
    hall.post(1, void(1))
    assert seated(hall) == {1: 1}
    hall.post(1, hand(0, 3))
    hall.post(2, hand(0))
    hall.post(1, void(3))
    assert seated(hall) == {1: 2}


def test_fewer_tables_send_called_matches_back_but_let_begun_ones_end():
    hall = Hall(8, tables=4)
    hall.post(4, hand(0))
    change_settings(hall.id, hall.organizer, name="Copa", tables=2, stages=[KNOCKOUT])
    assert seated(hall) == {1: 1, 2: 2, 4: 4}
    hall.win(4)
    assert seated(hall) == {1: 1, 2: 2}


def test_the_match_that_holds_up_the_most_play_goes_first():
    hall = Hall(8, {"format": "double-elimination"}, tables=1)
    for number in range(1, 5):
        hall.win(number)
    hall.win(5)
    hall.win(6)
    assert [hall.match(n).round_id.key for n in seated(hall).values()] == ["winners-2"]


def test_in_a_group_nobody_is_called_to_two_tables():
    hall = Hall(4, {"format": "round-robin"}, tables=6)
    assert seated(hall) == {1: 1, 2: 2}
    hall.win(1)
    assert seated(hall) == {2: 2}
    hall.win(2)
    assert seated(hall) == {1: 3, 2: 4}


def test_a_closed_table_and_held_calls_get_no_match():
    hall = Hall(8, tables=2)
    close_table(hall.id, hall.organizer, 1, closed=True)
    change_settings(hall.id, hall.organizer, calls_held=True)
    hall.win(2)
    assert seated(hall) == {}
    change_settings(hall.id, hall.organizer, calls_held=False)
    assert seated(hall) == {2: 1}


def test_the_organizer_can_put_a_match_at_any_table_that_is_not_in_play():
    hall = Hall(8, tables=2)
    move_match(hall.id, hall.organizer, hall.match(4).id, 1)
    assert seated(hall) == {1: 4, 2: 2}
    hall.post(2, hand(0))
    with pytest.raises(Conflict, match="in another match"):
        move_match(hall.id, hall.organizer, hall.match(1).id, 2)


def test_a_rest_and_a_rounds_start_time_pass_by_themselves(hall, time_machine):
    time_machine.move_to(NOON, tick=False)
    change_settings(hall.id, hall.organizer, rest_minutes=10)
    fix_round_start(
        hall.id, hall.organizer, 1, hall.match(4).round_id, NOON + timedelta(minutes=30)
    )
    hall.win(1)
    hall.win(2)
    for minutes, called in ((9, set()), (10, {3}), (29, {3}), (30, {3, 4})):
        time_machine.move_to(NOON + timedelta(minutes=minutes), tick=False)
        handle_deadlines()
        assert set(seated(hall).values()) == called


def test_the_grace_period_is_15_minutes_in_the_first_round_and_then_5(hall):
    hall.play_out()
    graces = [match.grace_until - match.called_at for match in hall.matches]
    assert graces == [timedelta(minutes=n) for n in (15, 15, 5, 5)]


def test_five_more_minutes_for_one_table_leave_only_the_other_over_time(time_machine):
    time_machine.move_to(NOON, tick=False)
    hall = Hall(8, tables=2)
    assert set_clocks(hall.id, hall.organizer, clock_event("start", 0)) == [1, 2]
    for _ in range(2):
        set_clocks(hall.id, hall.organizer, clock_event("extend", 300), table=1, key="one tap")
    late = [
        [MatchSummary(hall.match(n)).is_late(NOON + timedelta(minutes=m)) for n in (1, 2)]
        for m in (61, 66)
    ]
    assert late == [[False, True], [True, True]]


def test_a_groups_later_round_does_not_go_ahead_of_one_that_is_put_off():
    hall = Hall(4, {"format": "round-robin"})
    fix_round_start(
        hall.id, hall.organizer, 1, hall.match(3).round_id, timezone.now() + timedelta(days=1)
    )
    hall.win(1)
    hall.win(2)
    assert seated(hall) == {}


def test_extra_time_for_all_leaves_called_tables_called():
    hall = Hall(8, tables=2)
    hall.post(1, {"type": "start"})
    assert set_clocks(hall.id, hall.organizer, clock_event("extend", 300)) == [1]


def test_after_a_bye_the_first_match_still_has_the_opening_grace(db):
    hall = Hall(5)
    called = [MatchSummary(match) for match in hall.matches.filter(status="ready")]
    assert [(card.match.round, card.grace_seconds) for card in called] == [(1, 900), (2, 900)]


def test_a_key_that_started_the_clocks_does_not_pass_for_a_pause():
    hall = Hall(4)
    set_clocks(hall.id, hall.organizer, clock_event("start"), key="k")
    with pytest.raises(Conflict) as refused:
        set_clocks(hall.id, hall.organizer, clock_event("pause"), key="k")
    assert refused.value.code == "key_reused"
