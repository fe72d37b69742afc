"""The queue's shortcuts give what reading all of it does."""

import random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.events import hand
from tests.hall import Hall
from tournaments.queries.hall import table_queue
from tournaments.queries.hall.table_queue import queue_around, queue_of
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db
LEAGUE = {"format": "round-robin"}


def read_in_full(hall):
    on = [match for match in hall.matches if match.is_on]
    seated = {entry for match in on if match.table for entry in match.entry_ids}
    free = [match for match in on if not match.table and seated.isdisjoint(match.entry_ids)]
    free.sort(key=lambda match: (match.status != "playing", -match.priority, match.number))
    return [(match.id, {*match.entry_ids}) for match in free]


@pytest.mark.parametrize("tables", [None, 2, 7])
@pytest.mark.parametrize("stage", [LEAGUE, LEAGUE | {"groups": 2, "legs": 2}], ids=str)
def test_the_queue_holds_every_match_with_free_sides_in_order(stage, tables):
    Hall(6, LEAGUE)  # its matches wait as well, in a queue of their own
    hall, chance = Hall(16, stage, tables=tables), random.Random(1)

    def finish_one():
        hall.win(chance.choice([*hall.matches.occupying()]).number)

    for _ in range(6):
        finish_one()
    change_settings(hall.id, hall.organizer, calls_held=True)
    hall.post(hall.matches.last().number, hand(0))  # begun with no table
    lengths = []
    while hall.matches.occupying().exists():
        finish_one()
        queue = [(each.match, {*each.entries}) for each in queue_of(hall.tournament)]
        assert queue == read_in_full(hall)
        lengths.append(len(queue))
    assert lengths[-1] == hall.matches.filter(status="ready").count() > 50


@pytest.mark.parametrize("long_queue", [0, 1000], ids=["as a long one", "as a short one"])
def test_the_queue_around_some_entries_is_their_part_of_it(long_queue, monkeypatch):
    monkeypatch.setattr(table_queue, "_LONG_QUEUE", long_queue)
    hall = Hall(8, LEAGUE, tables=2)
    seated = {entry for match in hall.matches.occupying() for entry in match.entry_ids}
    free = min({entry.id for entry in hall.entries.values()} - seated)
    queue = [(each.match, {*each.entries}) for each in queue_around(hall.tournament, [free])]
    assert queue == [each for each in read_in_full(hall) if free in each[1]]
    assert len(queue) == 3


def test_two_who_come_free_are_called_from_far_back_in_the_queue():
    hall = Hall(21, LEAGUE)
    seated = {entry for match in hall.matches.occupying() for entry in hall.sides(match.number)}
    (resting,) = hall.entries.keys() - seated
    theirs = min(hall.between(resting, other) for other in hall.sides(10))
    hall.win(10)
    assert theirs > 50
    assert {match.number for match in hall.matches.occupying()} == {*range(1, 10), theirs}


def test_a_result_in_a_league_takes_as_many_queries_whatever_its_size():
    def queries(entries):
        hall = Hall(entries, LEAGUE)
        connection.queries_log.clear()
        with CaptureQueriesContext(connection) as captured:
            hall.win(1)
        return len(captured)

    assert queries(41) == queries(7)
