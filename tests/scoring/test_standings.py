from itertools import permutations

import pytest

from rules.length import Length
from scoring import summarise
from scoring.performances import performances_in
from scoring.standings import DEFAULT_CRITERIA, Criterion, standings
from tests.events import event, game, hand, infraction, record


def played(one, other, *events, best_of=1):
    state = summarise(record(*events, best_of=best_of))
    return performances_in([one, other], state, Length(best_of), (12, 0))


def table(*matches, criteria=DEFAULT_CRITERIA):
    performances = [each for match in matches for each in match]
    entries = [*dict.fromkeys(each.entry for each in performances)]
    rows = standings(entries, performances, criteria, lots={n: n for n in entries})
    return [(row.entry, row.split_by) for row in rows]


@pytest.mark.parametrize(
    ("events", "games", "points"),
    [
        ([game(14, 3), game(5, 12), game(12, 0)], (2, 1), (29, 15)),
        ([event("result", winner=0, games_won=[2, 1])], (2, 1), (0, 0)),
        ([event("result", winner=0)], (2, 0), (0, 0)),
        ([game(12, 3), hand(1, 3), event("result", winner=0, reason="time")], (1, 0), (12, 6)),
        ([event("walkover", absent=[1])], (2, 0), (24, 0)),
        ([game(3, 12), infraction("other", 1, note="x", sanction="match")], (2, 0), (24, 0)),
        ([event("walkover", absent=[0, 1])], (0, 2), (0, 24)),
    ],
)
def test_what_a_match_adds(events, games, points):
    first, _ = played(1, 2, *events, best_of=3)
    assert (first.games, first.tentos) == (games, points)


def test_the_table_says_what_split_each_tie():
    assert table(
        played(1, 2, game(12, 0)), played(3, 4, game(12, 9)), played(1, 5, game(12, 0))
    ) == [
        (1, None),
        (3, None),
        (4, Criterion.TENTO_DIFFERENCE),
        (5, Criterion.LOT),
        (2, Criterion.LOT),
    ]


def test_a_circle_of_equal_margins_is_split_by_the_lot_whatever_the_order_of_entry():
    circle = [played(a, b, game(12, 6)) for a, b in ((1, 2), (2, 3), (3, 1))]
    for order in permutations(circle):
        assert table(*order) == [(n, Criterion.LOT) for n in (3, 2, 1)]


def test_the_organizer_orders_the_criteria():
    matches = played(1, 2, game(12, 11)), played(2, 3, game(12, 0)), played(4, 1, game(12, 11))
    matches += (played(4, 3, game(12, 0)),)
    assert table(*matches)[1] == (2, Criterion.TENTO_DIFFERENCE)
    direct = table(*matches, criteria=[Criterion.WINS, Criterion.HEAD_TO_HEAD])
    assert direct[1] == (1, Criterion.HEAD_TO_HEAD)


def test_head_to_head_is_a_mini_table_of_all_those_level():
    circle = played(1, 2, game(12, 0)), played(2, 3, game(12, 10)), played(3, 1, game(12, 10))
    outside = [played(n, 4, game(12, 11 if n == 1 else 0)) for n in (1, 2, 3)]
    rows = table(*circle, *outside, criteria=[Criterion.WINS, Criterion.HEAD_TO_HEAD])
    assert [entry for entry, _ in rows] == [1, 3, 2, 4]


def test_buchholz_favours_whoever_met_stronger_opponents():
    matches = played(1, 2, game(12, 0)), played(3, 4, game(12, 0)), played(2, 4, game(12, 0))
    rows = table(*matches, criteria=[Criterion.WINS, Criterion.BUCHHOLZ])
    assert rows[2] == (3, Criterion.BUCHHOLZ)
