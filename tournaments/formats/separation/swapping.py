"""The search for swaps that part entrants of one kind."""

from collections.abc import Iterable, Sequence
from itertools import chain, cycle, islice

from tournaments.formats.separation.crowding import Crowding

SEARCHED_IN_FULL = 64
"""The largest pot in which everyone tries every partner. Changing it changes draws."""
_TRIES_PER_SLOT = 8
_MISPLACED_TRIED_FIRST = 16
_MOST_PASSES = 8
_GOLDEN_RATIO = 1.618033988749895

Turn = tuple[int, Iterable[int]]
"""A slot, and the slots with which it may try to swap."""


class Pot:
    """Slots whose entrants may change places."""

    def __init__(self, draw: Crowding, slots: Sequence[int]) -> None:
        self._draw, self._slots = draw, slots
        self._is_large = len(slots) > SEARCHED_IN_FULL
        self._members = {*slots}
        self._branches = draw.branches_holding(slots if self._is_large else ())
        self._round_and_round = cycle(_scattered(slots))

    def settle(self) -> bool:
        """Swap within it while that helps. True if anyone moved."""
        unsettled, passes = self._slots, 0
        while turns := self.turns(unsettled):
            partners = {swap_if_better(self._draw, *turn) for turn in turns}
            if partners == {None}:
                break
            passes += 1
            if self._is_large:
                if passes == _MOST_PASSES:
                    break
                unsettled = sorted(self._members & {*partners, *(slot for slot, _ in turns)})
        return passes > 0

    def turns(self, slots: Sequence[int]) -> list[Turn]:
        """In a large pot the misplaced share a fixed number of tries: the fewer, the more each."""
        if not self._is_large:
            return [(slot, self._slots) for slot in slots]
        misplaced = _scattered(self._draw.misplaced(slots, self._branches))
        size = len(self._slots)
        share = min(size, _TRIES_PER_SLOT * size // max(1, len(misplaced)))
        # They are each other's likeliest partners.
        likely = [slot for slot in misplaced if slot in self._members]
        return [
            (
                slot,
                chain(likely[n : n + _MISPLACED_TRIED_FIRST], islice(self._round_and_round, share)),
            )
            for n, slot in enumerate(misplaced, 1)
        ]


def swap_if_better(
    draw: Crowding, slot: int, partners: Iterable[int], *, at_no_cost: bool = False
) -> int | None:
    """With the first partner that loses less than the slot's entrant gains. Gives that partner."""
    if not draw.clashes(slot):
        return None
    for other in partners:
        if draw.kinds[other] == draw.kinds[slot] or (gain := draw.gain(slot, other)) <= 0:
            continue
        rivals_gain = draw.gain(other, slot)
        if rivals_gain >= 0 or (gain + rivals_gain > 0 and not at_no_cost):
            draw.swap(slot, other)
            return other
    return None


def _scattered(slots: Sequence[int]) -> list[int]:
    """In an order of which any short run reaches all over the draw."""
    return [slots[n] for n in sorted(range(len(slots)), key=lambda n: n * _GOLDEN_RATIO % 1)]
