"""The state of a Truco table, and what follows from it."""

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
class Table:
    ranks: tuple[str, ...]
    fixed_manilhas: tuple[Card, ...]
    ladder: tuple[int, ...]
    target: int
    seats: int
    score: Score = (0, 0)
    dealer: int | None = None
    hand: OpenHand | None = None

    @property
    def eleven(self) -> int:
        """The score from which one plain hand wins the game."""
        return self.target - self.ladder[0]

    @property
    def sides_on_eleven(self) -> list[int]:
        if max(self.score) >= self.target:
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
        score = tuple(
            min(self.target, had + points) if side == winner else had
            for side, had in enumerate(self.score)
        )
        dealer = None if self.dealer is None else (self.dealer + 1) % self.seats
        return replace(self, score=score, dealer=dealer, hand=None)
