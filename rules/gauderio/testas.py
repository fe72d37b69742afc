"""With trios, a hand of everyone together is followed by three of one against one."""

from dataclasses import dataclass, replace
from typing import Self

TOGETHER, HANDS_IN_A_TESTA = 0, 3
_SEATS = 6


@dataclass(frozen=True, slots=True)
class Testas:
    hand: int = TOGETHER
    """Which of a testa's hands comes next, from 1."""

    @property
    def is_half_played(self) -> bool:
        return self.hand > 1

    def after_a_hand(self) -> Self:
        return replace(self, hand=(self.hand + 1) % (HANDS_IN_A_TESTA + 1))

    def with_no_new_one(self) -> Self:
        """One that has begun is finished."""
        return self if self.is_half_played else replace(self, hand=TOGETHER)

    def seats(self, dealer: int | None) -> tuple[int, int]:
        """The mão and the player opposite go first. With no pé known, the mão is seat 0."""
        seat = (self.hand + (-1 if dealer is None else dealer)) % _SEATS
        return seat, (seat + _SEATS // 2) % _SEATS
