"""Keeping clubs and groups apart, in fields of every shape and size."""

import cProfile
import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from benchmarks.fields import CLUBS, FIELDS, QUALIFIERS, STAGES
from tournaments.formats.fixtures import entries_in
from tournaments.formats.history import History
from tournaments.formats.leagues.groups import RoundRobin
from tournaments.formats.lots import Entrant

KNOCKOUT, GROUPS = STAGES["knockout"], STAGES["groups"]


def field(shape, count):
    return FIELDS[shape](count, random.Random(count))


def slots_of(stage, entrants, seed=1):
    by_id = {each.id: each for each in entrants}
    return [by_id.get(entry) for line in stage.draw(History(entrants), seed) for entry in line]


def without_clubs(entrants):
    return [replace(each, club="") for each in entrants]


def pairs_within(size, slots):
    """How many pairs of one club share a branch of so many slots."""
    sharing = Counter((n // size, each.club) for n, each in enumerate(slots) if each and each.club)
    return sum(count * (count - 1) // 2 for count in sharing.values())


def fewest_pairs(branches, entrants):
    sizes = Counter(each.club for each in entrants if each.club).values()
    return sum(n // branches for size in sizes for n in range(size))


def test_a_small_draw_is_what_release_1_0_0_made_from_that_seed():
    def drawn(stage, count):
        return stage.draw(
            History([Entrant(n, n, club=f"c{n % 3}") for n in range(1, count + 1)]), 7
        )

    assert drawn(KNOCKOUT, 10) == [
        [8, None],
        [1, 9],
        [4, None],
        [3, None],
        [7, None],
        [5, 6],
        [2, None],
        [10, None],
    ]
    assert drawn(RoundRobin(groups=4), 11) == [[8, 9, 1], [7, 3, 5], [2, 10, 6], [4, 11]]


@pytest.mark.parametrize("shape", [shape for shape in CLUBS if "seeds" not in shape])
def test_with_no_seeds_and_no_byes_each_club_is_as_spread_as_can_be(shape):
    entrants = field(shape, 512)
    slots = slots_of(KNOCKOUT, entrants)
    for size in (2, 4, 8, 16, 32, 64, 128, 256):
        assert pairs_within(size, slots) == fewest_pairs(512 // size, entrants)


@pytest.mark.parametrize("shape", CLUBS)
def test_in_groups_each_club_is_as_spread_as_can_be(shape):
    entrants = field(shape, 640)
    assert pairs_within(4, slots_of(GROUPS, entrants)) == fewest_pairs(160, entrants)


@pytest.mark.parametrize("shape", CLUBS)
@pytest.mark.parametrize("stage", ["knockout", "double elimination", "side bracket"])
def test_with_byes_a_club_meets_itself_at_once_only_if_it_must(stage, shape):
    entrants = field(shape, 300)
    slots = slots_of(STAGES[stage], entrants)
    playing = [each for n, each in enumerate(slots) if each and slots[n ^ 1]]
    assert pairs_within(2, slots) == fewest_pairs(len(playing) // 2, playing)


@pytest.mark.parametrize("shape", CLUBS)
def test_with_byes_no_swap_is_left_that_would_help(shape):
    def cost(slots):
        return sum(pairs_within(2**level, slots) * 8 ** (7 - level) for level in range(1, 7))

    slots = slots_of(KNOCKOUT, field(shape, 100))
    movable = [n for n, each in enumerate(slots) if each and each.seed is None]
    as_drawn = cost(slots)
    for one, other in random.Random(1).sample([*combinations(movable, 2)], 400):
        if (slots[one ^ 1] is None) == (slots[other ^ 1] is None):
            swapped = [*slots]
            swapped[one], swapped[other] = slots[other], slots[one]
            assert cost(swapped) >= as_drawn


@pytest.mark.parametrize("seed", range(8))
def test_clubs_of_four_get_a_quarter_each_despite_seeds_and_byes(seed):
    entrants = [Entrant(n, n, n if n <= 10 else None, f"c{n % 20}") for n in range(1, 81)]
    assert pairs_within(32, slots_of(KNOCKOUT, entrants, seed)) == 0


@pytest.mark.parametrize("shape", CLUBS)
@pytest.mark.parametrize("stage", STAGES)
def test_everyone_is_drawn_once_and_seeds_and_byes_stay(stage, shape):
    def fixed(slots):
        seeds = {n: each.id for n, each in enumerate(slots) if each and each.seed}
        return seeds, {slots[n ^ 1].id for n, each in enumerate(slots) if not each and slots[n ^ 1]}

    entrants = field(shape, 150)
    slots = slots_of(STAGES[stage], entrants)
    assert sorted(each.id for each in slots if each) == [*range(1, 151)]
    assert fixed(slots) == fixed(slots_of(STAGES[stage], without_clubs(entrants)))


@pytest.mark.parametrize("count", [40, 256, 300])
@pytest.mark.parametrize("stage", STAGES)
def test_the_lot_stands_where_nothing_clashes(stage, count):
    plain = [Entrant(n, n) for n in range(1, count + 1)]
    layout = STAGES[stage].draw(History(plain), 1)
    order = entries_in(layout)
    # The first with the last, and so on inwards, are in opposite halves or in different groups.
    clubs = {entry: f"c{n}" for n in range(count // 4) for entry in (order[n], order[-1 - n])}
    in_clubs = [replace(each, club=clubs.get(each.id, "")) for each in plain]
    assert STAGES[stage].draw(History(in_clubs), 1) == layout


@pytest.mark.parametrize("shape", QUALIFIERS)
def test_among_many_qualifiers_a_groups_first_two_are_in_opposite_halves(shape):
    slots = slots_of(KNOCKOUT, field(shape, 640))
    halves = [(each.origin, n // 512) for n, each in enumerate(slots) if each and each.pot <= 2]
    assert len({*halves}) == len(halves)
    matches = zip(slots[::2], slots[1::2], strict=True)
    assert all(one.origin != other.origin for one, other in matches if one and other)


@pytest.mark.parametrize("shape", FIELDS)
@pytest.mark.parametrize("stage", ["knockout", "groups"])
def test_ten_times_the_entries_take_at_most_15_times_the_calls(stage, shape):
    def calls(count):
        history, profile = History(field(shape, count)), cProfile.Profile()
        profile.runcall(STAGES[stage].draw, history, 1)
        return sum(each.callcount for each in profile.getstats())

    assert calls(4096) <= 15 * calls(410)
