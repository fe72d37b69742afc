"""Sharing each club out between a bracket's halves, then between the halves of each half."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from heapq import merge
from itertools import permutations
from math import gcd
from typing import NamedTuple

from tournaments.formats.separation.crowding import Crowding

_OUTRANKS = 2**32
"""A weight that no count of entries can make up for."""


def share_out(draw: Crowding, pots: Sequence[Sequence[int]]) -> None:
    """Swap within each pot, before it is counted. A branch costs about as much as it has slots."""
    _Halving(draw, pots).halve(range(len(draw.slots)))


class _Half:
    def __init__(
        self, slots: range, width: int, clubs: Sequence[Hashable], pot_of: Mapping[int, int]
    ) -> None:
        self.width = width
        """Against the other half. A side bracket's three branches are halved as 2 against 1."""
        self.counts: dict[Hashable, int] = defaultdict(int)
        """By club, seeds included."""
        self.members: dict[int, dict[Hashable, list[int]]] = defaultdict(lambda: defaultdict(list))
        """The slots of those who may move, by pot and club. Those of no club are under None."""
        for slot in slots:
            if club := clubs[slot]:
                self.counts[club] += 1
            if slot in pot_of:
                self.members[pot_of[slot]][club].append(slot)

    def crowding(self, count: int) -> int:
        """What one more of a club adds to so many: first within its own branch, then in all."""
        return count // self.width * _OUTRANKS + count

    def has_a_surplus(self, other: "_Half") -> bool:
        return any(
            self.crowding(count - 1) > other.crowding(other.counts.get(club, 0))
            for club, count in self.counts.items()
        )

    def has_a_surplus_in(self, pot: int, other: "_Half") -> bool:
        theirs = other.members[pot]
        return any(
            club and (len(slots) - 1) // self.width > len(theirs.get(club, ())) // other.width
            for club, slots in self.members[pot].items()
        )

    def replace(self, pot: int, slot: int, leaving: Hashable, coming: Hashable) -> None:
        self.members[pot][leaving].remove(slot)
        self.members[pot][coming].append(slot)
        for club, change in ((leaving, -1), (coming, 1)):
            if club:
                self.counts[club] += change


class _Offer(NamedTuple):
    """To send a slot's entrant to the other half. The best offer sorts first."""

    loss: int
    is_where_drawn: bool
    """So that few leave their lot, whoever has left it already goes first."""
    slot: int


class _Halving:
    def __init__(self, draw: Crowding, pots: Sequence[Sequence[int]]) -> None:
        self._draw, self._pots = draw, range(len(pots))
        self._pot_of = {slot: pot for pot, slots in enumerate(pots) for slot in slots}
        self._moved: set[int] = set()

    def halve(self, branch: range) -> None:
        clubs = [*filter(None, self._draw.kinds[branch.start : branch.stop])]
        if len(branch) <= 2 or len({*clubs}) == len(clubs):
            return
        middle = 2 ** ((len(branch) - 1).bit_length() - 1)
        parts, unit = (branch[:middle], branch[middle:]), gcd(middle, len(branch))
        self._balance(*(_Half(p, len(p) // unit, self._draw.kinds, self._pot_of) for p in parts))
        for part in parts:
            self.halve(part)

    def _balance(self, top: _Half, bottom: _Half) -> None:
        # Or a club could have its byes in one half, and meet itself at once in the other.
        for pot in self._pots if len(self._pots) > 1 else ():
            if top.has_a_surplus_in(pot, bottom) or bottom.has_a_surplus_in(pot, top):
                self._even_out(pot, top, bottom, pot_first=True)
        while top.has_a_surplus(bottom) or bottom.has_a_surplus(top):
            if not sum(self._even_out(pot, top, bottom) for pot in self._pots):
                for down, up in permutations(self._pots, 2):
                    self._relay(down, up, top, bottom)
                return

    def _even_out(self, pot: int, top: _Half, bottom: _Half, *, pot_first: bool = False) -> int:
        """Pair the two halves' best offers for as long as that helps. Gives how many it took."""
        down = self._offers(pot, top, bottom, pot_first)
        up = self._offers(pot, bottom, top, pot_first)
        swaps = _agreed(down, up, least_gain=1)
        for upper, lower in swaps:
            self._swap(top, upper, bottom, lower)
        return len(swaps)

    def _relay(self, down: int, up: int, top: _Half, bottom: _Half) -> None:
        """Two of different pots cannot swap, but each can with one of a club that is in both."""
        clubmates = [
            pair
            for club, slots in top.members[up].items()
            for pair in zip(slots, bottom.members[down].get(club, ()), strict=False)
        ]
        if not clubmates:
            return
        offers = self._offers(down, top, bottom), self._offers(up, bottom, top)
        wanted = _agreed(*offers, least_gain=_OUTRANKS // 2)  # in all, and not just in a pot
        for (upper, lower), (upper_mate, lower_mate) in zip(wanted, clubmates, strict=False):
            self._swap(top, upper, bottom, lower_mate)
            self._swap(top, upper_mate, bottom, lower)

    def _offers(
        self, pot: int, home: _Half, away: _Half, pot_first: bool = False
    ) -> Iterator[_Offer]:
        def of_club(club: Hashable, slots: list[int]) -> Iterator[_Offer]:
            """They leave one after another, so each gains less than the one before."""
            in_pot_away = len(away.members[pot].get(club, ()))
            ready = sorted((slot not in self._moved, slot) for slot in slots)
            for gone, (is_where_drawn, slot) in enumerate(ready):
                loss = 0
                if club:
                    in_all = away.crowding(away.counts.get(club, 0) + gone)
                    in_all -= home.crowding(home.counts[club] - gone - 1)
                    in_pot = (in_pot_away + gone) // away.width
                    in_pot -= (len(slots) - gone - 1) // home.width
                    loss = (
                        in_pot * _OUTRANKS**2 + in_all if pot_first else in_all * _OUTRANKS + in_pot
                    )
                yield _Offer(loss, is_where_drawn, slot)

        return merge(*(of_club(club, slots) for club, slots in home.members[pot].items()))

    def _swap(self, top: _Half, upper: int, bottom: _Half, lower: int) -> None:
        pot = self._pot_of[upper]
        going_down, going_up = self._draw.kinds[upper], self._draw.kinds[lower]
        top.replace(pot, upper, going_down, going_up)
        bottom.replace(pot, lower, going_up, going_down)
        self._draw.swap_uncounted(upper, lower)
        self._moved.update((upper, lower))


def _agreed(down: Iterator[_Offer], up: Iterator[_Offer], least_gain: int) -> list[tuple[int, int]]:
    swaps = []
    for upper, lower in zip(down, up, strict=False):
        if upper.loss + lower.loss > -least_gain:
            break
        swaps.append((upper.slot, lower.slot))
    return swaps
