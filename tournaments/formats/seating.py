"""Seating tables so that as few as possible meet again."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

from tournaments.formats.fixtures import Layout, entries_in
from tournaments.formats.lots import Entrant, drawn_order

_MOVES, _MOVES_PER_SEAT = 1500, 2
_SWAPS_WEIGHED = 24
_UPHILL = 0.03
"""How often a swap is made though it adds a repeat, to get out of a dead end."""


def meetings_in(layouts: Sequence[Layout]) -> Counter[frozenset[int]]:
    tables = (entries_in([line]) for layout in layouts for line in layout)
    return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))


def seat_strangers(
    entrants: Sequence[Entrant], count: int, met: Mapping[frozenset[int], int], seed: int
) -> Layout:
    """The best seating that a bounded run of swaps comes upon. It is a search, not a proof."""
    seats = [each.id for each in drawn_order([Entrant(e.id, e.number) for e in entrants], seed)]
    known: dict[int, Counter[int]] = {entry: Counter() for entry in seats}
    for (one, other), times in met.items():
        if one in known and other in known:
            known[one][other] = known[other][one] = times**2  # a third meeting is worse
    chance = random.Random(seed).random  # the one method that is the same in every Python

    def repeats(entry: int, seat: int) -> int:
        table = range(seat % count, len(seats), count)
        return sum(known[entry][seats[other]] for other in table if other != seat)

    def cost_of_swap(one: int, other: int) -> int:
        after = repeats(seats[one], other) + repeats(seats[other], one)
        return after - repeats(seats[one], one) - repeats(seats[other], other)

    total = fewest = sum(repeats(entry, seat) for seat, entry in enumerate(seats)) // 2
    best, seat = [*seats], 0
    for _ in range(_MOVES + _MOVES_PER_SEAT * len(seats)):
        if not total or count == 1:
            break
        while not repeats(seats[seat := (seat + 1) % len(seats)], seat):
            pass
        others = (int(chance() * len(seats)) for _ in range(_SWAPS_WEIGHED))
        swaps = ((cost_of_swap(seat, n), n) for n in others if (n - seat) % count)
        cost, other = min(swaps, key=lambda swap: swap[0], default=(0, seat))
        if cost <= 0 or chance() < _UPHILL:
            seats[seat], seats[other], total = seats[other], seats[seat], total + cost
            if total < fewest:
                best, fewest = [*seats], total
    return [[*best[table::count]] for table in range(count)]
