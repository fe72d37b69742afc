"""Which card wins a trick, and which tricks win a hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.cards import Card
from rules.two_sides import side_of

FACE_DOWN = -1


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    strength: int
    card: Card | None = None
    """None if it is face down."""


@dataclass(frozen=True, slots=True)
class Trick:
    winner: int | None
    next_leader: int
    played: tuple[Played, ...] = ()


def judge_trick(played: Sequence[Played]) -> Trick:
    top = max(play.strength for play in played)
    seats = [play.seat for play in played if play.strength == top]
    tied = len({side_of(seat) for seat in seats}) > 1  # partners' equal cards are no tie
    return Trick(None if tied else side_of(seats[0]), seats[0], tuple(played))  # Art. 1 k, 15


@dataclass(frozen=True, slots=True)
class Decision:
    winner: int | None
    """None after three ties."""
    article: str


def judge_hand(tricks: Sequence[Trick]) -> Decision | None:
    """None while the hand goes on."""
    winners = [trick.winner for trick in tricks]
    taken = [winner for winner in winners if winner is not None]
    if len(winners) < 2:
        return None
    if not taken:
        return Decision(None, "15 III") if len(winners) == 3 else None
    if winners[0] is None:
        return Decision(taken[0], "15 II" if len(winners) == 2 else "15 VI")
    if winners[-1] is None:
        return Decision(winners[0], "15 I")
    return Decision(taken[-1], "1 j") if taken.count(taken[-1]) == 2 else None
