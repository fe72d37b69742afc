import pytest

from rules.catalogue import find_ruleset
from tournaments.formats.graph import Turnout
from tournaments.formats.planning import planner
from tournaments.formats.planning.timetable import Pending, play_through
from tournaments.formats.plans import read_stage

KNOCKOUT = {"format": "single-elimination"}


def outlook(count, *stages, tables=None):
    plan = [*map(read_stage, stages)]
    return planner.outlook_of(find_ruleset("truco-paulista"), plan, Turnout(count), tables, 15)


@pytest.mark.parametrize(
    ("count", "stages", "matches", "fewest"),
    [
        (13, [KNOCKOUT], 12, 1),
        (13, [KNOCKOUT | {"third_place": True}], 13, 1),
        (5, [{"format": "double-elimination"}], 8, 2),
        (42, [{"format": "round-robin", "groups": 7, "advance": 2}, KNOCKOUT], 105 + 13, 5),
        (7, [{"format": "round-robin", "groups": 2, "advance": 1}, KNOCKOUT], 9 + 1, 2),
        (9, [{"format": "swiss", "rounds": 4}], 16, 3),
        (4, [{"format": "round-robin", "advance": 4}, KNOCKOUT], 9, 4),
    ],
)
def test_the_matches_and_the_fewest_that_anyone_plays(count, stages, matches, fewest):
    found = outlook(count, *stages)
    assert (found.matches, found.fewest) == (matches, fewest)


def test_with_no_spread_the_day_is_arithmetic(monkeypatch):
    monkeypatch.setattr(planner, "SPREAD", 0)
    assert [outlook(16, KNOCKOUT, tables=n).minutes for n in (None, 4, 1)] == [80, 100, 300]
    assert outlook(8, KNOCKOUT | {"options": {"time_limit": 600}}).minutes == 15 + 20 + 20


def test_the_likely_finish_lies_in_its_range():
    found = outlook(32, KNOCKOUT | {"options": {"best_of": 3}}, tables=8)
    assert found.shortest < found.minutes < found.longest


def test_a_match_waits_for_its_feeders_its_rest_and_its_start_time():
    pending = [Pending({}), Pending({}, [0]), Pending({}, earliest=50)]
    assert play_through(pending, 1, lambda match: 10, rest=5) == ([0, 15, 50], 60)
