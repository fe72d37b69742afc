import hashlib

import pytest

from rules.refusal import Refusal
from rules.truco.paulista import PAULISTA
from tournaments.formats.history import History
from tournaments.formats.knockouts.knockout import SingleElimination
from tournaments.formats.lots import Entrant, drawn_order


def seeded(count):
    return [Entrant(n, n, seed=n) for n in range(1, count + 1)]


def test_eight_seeds_meet_in_the_usual_order():
    assert SingleElimination().draw(History(seeded(8)), 1) == [[1, 8], [4, 5], [2, 7], [3, 6]]


@pytest.mark.parametrize("count", [2, 3, 5, 11, 16, 33])
def test_byes_go_to_the_top_seeds(count):
    layout = SingleElimination().draw(History(seeded(count)), 1)
    with_bye = sorted(first for first, second in layout if second is None)
    assert with_bye == list(range(1, 2 * len(layout) - count + 1))


def test_anyone_can_repeat_a_draw_with_sha256():
    entrants = [Entrant(100 + n, n) for n in range(1, 12)]
    by_hand = sorted(range(1, 12), key=lambda n: hashlib.sha256(b"7:%d" % n).hexdigest())
    assert [entrant.number for entrant in drawn_order(entrants[::-1], 7)] == by_hand
    assert drawn_order(entrants, 8) != drawn_order(entrants, 7)


def test_a_seed_keeps_its_position_among_the_drawn():
    entrants = [Entrant(1, 1), Entrant(2, 2, seed=3), Entrant(3, 3), Entrant(4, 4)]
    assert {drawn_order(entrants, seed)[2].id for seed in range(10)} == {2}


def test_a_seed_past_the_count_is_refused():
    with pytest.raises(Refusal, match="Dupla 2 is seed 5, but there are only 2"):
        drawn_order([Entrant(1, 1), Entrant(2, 2, seed=5)], 1)


def test_10III_only_matches_before_the_semifinals_are_timed():
    stage = SingleElimination(third_place=True, round_options={"final": {"best_of": 5}})
    options = {
        fixture.round.phase: stage.match_options(PAULISTA, fixture.round)
        for fixture in stage.fixtures(stage.draw(History(seeded(11)), 1), 0)
    }
    assert options == {
        "round-of-16": {"time_limit": 3600},
        "quarterfinal": {"time_limit": 3600},
        "semifinal": {"time_limit": None},
        "third-place": {"time_limit": None},
        "final": {"time_limit": None, "best_of": 5},
    }
