"""The state of a Truco table, and what follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from rules.cards import Card, Suit
from rules.game import Score
from rules.truco.tricks import Played, Trick

CARDS_EACH = 3  # Art. 1 i


@dataclass(frozen=True, slots=True)
class OpenHand:
    """A hand kept card by card."""

    vira: Card | None
    dealt: tuple[tuple[Card, ...], ...] | None
    seen: frozenset[Card]
    undecided: bool
    """The side on 11 has yet to accept or run (Art. 12)."""
    tricks: tuple[Trick, ...] = ()
    on_table: tuple[Played, ...] = ()
    accepted_raises: int = 0
    last_raiser: int | None = None
    raise_waits: bool = False

    @property
    def has_begun(self) -> bool:
        return bool(self.tricks or self.on_table)

    @property
    def miscounted_seats(self) -> list[int]:
        return [seat for seat, held in enumerate(self.dealt or ()) if len(held) != CARDS_EACH]


@dataclass(frozen=True, slots=True)
class TrucoState:
    ranks: tuple[str, ...]
    fixed_manilhas: tuple[Card, ...]
    ladder: tuple[int, ...]
    target: int
    seats: int
    score: Score = (0, 0)
    dealer: int | None = None
    hand: OpenHand | None = None
    hands_left: int | None = None
    """Where a game has a fixed number of hands. Its target then decides nothing."""

    @property
    def has_a_target(self) -> bool:
        return self.hands_left is None

    @property
    def winner(self) -> int | None:
        if self.has_a_target:
            return self.score.index(self.target) if self.target in self.score else None
        is_decided = self.hands_left == 0 and self.score[0] != self.score[1]
        return self.score.index(max(self.score)) if is_decided else None

    @property
    def eleven(self) -> int:
        """The score from which one plain hand wins the game."""
        return self.target - self.ladder[0]

    @property
    def sides_on_eleven(self) -> list[int]:
        if not self.has_a_target or max(self.score) >= self.target:
            return []
        return [side for side, points in enumerate(self.score) if points >= self.eleven]

    @property
    def alone_on_eleven(self) -> int | None:
        sides = self.sides_on_eleven
        return sides[0] if len(sides) == 1 else None

    @property
    def possible_values(self) -> tuple[int, ...]:
        """What a hand played out at this score can be worth (Art. 1 l-n, 12 II, 13 II)."""
        return (self.ladder, self.ladder[1:2], self.ladder[:1])[len(self.sides_on_eleven)]

    @property
    def value_article(self) -> str:
        return ("1 l", "12 II", "13 II")[len(self.sides_on_eleven)]

    @property
    def value(self) -> int:
        return self.possible_values[self.hand.accepted_raises if self.hand else 0]

    @property
    def turn(self) -> int | None:
        if self.hand is None or self.dealer is None:
            return None
        if self.hand.on_table:
            return (self.hand.on_table[-1].seat + 1) % self.seats
        if self.hand.tricks:
            return self.hand.tricks[-1].next_leader
        return (self.dealer + 1) % self.seats  # Art. 1 k

    def manilhas(self, vira: Card | None) -> list[Card]:
        """The strongest first (Art. 1 f-g)."""
        if vira is None:
            return [*self.fixed_manilhas]
        rank = self.ranks[(self.ranks.index(vira.rank) + 1) % len(self.ranks)]
        return [Card(rank, suit) for suit in (Suit.PAUS, Suit.COPAS, Suit.ESPADAS, Suit.OUROS)]

    def strength(self, card: Card, vira: Card | None) -> int:
        order = self.manilhas(vira)
        if card in order:
            return len(self.ranks) + len(order) - order.index(card)
        return self.ranks.index(card.rank)  # Art. 1 b-c

    def dealt_by(self, seat: int | None) -> Self:
        return self if seat is None else replace(self, dealer=seat)

    def after_hand(self, winner: int | None = None, points: int = 0) -> Self:
        """Score a hand and pass the deal, as after every hand (Art. 1 p, 4)."""
        score = [had + points * (side == winner) for side, had in enumerate(self.score)]
        dealer = None if self.dealer is None else (self.dealer + 1) % self.seats
        left = self.hands_left and self.hands_left - 1
        return replace(self, score=self.capped(score), dealer=dealer, hand=None, hands_left=left)

    def dealt_again(self) -> Self:
        """A hand that was not played is not one of a game's fixed hands."""
        return replace(self.after_hand(), hands_left=self.hands_left)

    def after_losing_the_game(self, winner: int, points: int) -> Self:
        return replace(self.after_hand(winner, points), hands_left=self.hands_left and 0)

    def capped(self, score: Sequence[int]) -> Score:
        return tuple(min(self.target, each) if self.has_a_target else each for each in score)
