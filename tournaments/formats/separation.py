"""Keeping apart the qualifiers of one group, or the duplas of one club."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence

from tournaments.formats.fixtures import Layout
from tournaments.formats.lots import Entrant

Cells = Sequence[tuple[Hashable, int]]
"""The parts of the draw that hold a slot, each with the cost of two of a kind sharing it."""


def keep_apart(
    slots: Sequence[Entrant | None],
    cells_of: Callable[[int], Cells],
    *,
    clubs: bool,
    has_bye: Callable[[int], bool] = lambda slot: False,
) -> list[Entrant | None]:
    """Swap entrants of one pot while that helps. Seeds stay put, and so do the byes as drawn."""
    draw = _Draw(slots, cells_of, clubs)
    pots: dict[tuple[int, bool], list[int]] = defaultdict(list)
    for slot, entrant in enumerate(slots):
        if entrant is None:
            continue
        if entrant.pot is not None:
            pots[entrant.pot, False].append(slot)
        elif entrant.seed is None:
            pots[0, not has_bye(slot)].append(slot)
        else:
            draw.count(slot, 1)
    # One pot at a time, so that parting a group's first two outranks parting its later ones.
    for _, pot in sorted(pots.items()):
        for slot in pot:
            draw.count(slot, 1)
        while sum(draw.improve(slot, pot) for slot in pot):
            pass
    # The best runners-up may be too few to be parted among themselves.
    if len(pots) > 1 and (0, True) not in pots:
        (_, above), (_, last) = sorted(pots.items())[-2:]
        for slot in last if len(last) < len(above) else []:
            alike = [other for other in above if has_bye(other) == has_bye(slot)]
            draw.improve(slot, alike, at_no_cost=True)
    return draw.slots


def dealt_into(order: Sequence[Entrant], count: int, *, clubs: bool) -> Layout:
    """Groups or tables, dealt there and back so that none gets the best of every pot."""

    def line_of(slot: int) -> int:
        lap, step = divmod(slot, count)
        return count - 1 - step if lap % 2 else step

    layout: Layout = [[] for _ in range(count)]
    for slot, entrant in enumerate(keep_apart(order, lambda s: [(line_of(s), 1)], clubs=clubs)):
        layout[line_of(slot)].append(entrant.id if entrant else None)
    return layout


class _Draw:
    def __init__(
        self, slots: Sequence[Entrant | None], cells_of: Callable[[int], Cells], clubs: bool
    ) -> None:
        self.slots = [*slots]
        self._cells_of, self._clubs = cells_of, clubs
        self._sharing: Counter[tuple[Hashable, Hashable]] = Counter()

    def count(self, slot: int, change: int) -> None:
        if kind := self._kind(slot):
            for cell, _ in self._cells_of(slot):
                self._sharing[cell, kind] += change

    def improve(self, slot: int, pot: Sequence[int], *, at_no_cost: bool = False) -> bool:
        kind = self._kind(slot)
        if not kind or not self._cost(kind, slot, slot):
            return False
        for other in pot:
            rival = self._kind(other)
            if rival == kind or (gain := self._gain(kind, slot, other)) <= 0:
                continue
            rivals_gain = self._gain(rival, other, slot) if rival else 0
            if rivals_gain >= 0 or (gain + rivals_gain > 0 and not at_no_cost):
                self._swap(slot, other)
                return True
        return False

    def _kind(self, slot: int) -> Hashable:
        entrant = self.slots[slot]
        return entrant and (entrant.origin or (self._clubs and entrant.club))

    def _gain(self, kind: Hashable, source: int, target: int) -> int:
        return self._cost(kind, source, source) - self._cost(kind, target, source)

    def _cost(self, kind: Hashable, slot: int, coming_from: int) -> int:
        """Of standing in that slot, not counting oneself."""
        cells = zip(self._cells_of(slot), self._cells_of(coming_from), strict=True)
        return sum(
            cost * (self._sharing[cell, kind] - (cell == own)) for (cell, cost), (own, _) in cells
        )

    def _swap(self, one: int, other: int) -> None:
        for slot in (one, other):
            self.count(slot, -1)
        self.slots[one], self.slots[other] = self.slots[other], self.slots[one]
        for slot in (one, other):
            self.count(slot, 1)
