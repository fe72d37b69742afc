import pytest

from tests.events import hand, void
from tests.hall import KNOCKOUT, Hall
from tournaments.services.tournaments import change_settings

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
