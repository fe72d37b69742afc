"""One hand of Nap, card by card. Seats run clockwise."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from rules.cards import RANKS, Card, Stock, Suit
from rules.counted.articles import CARDS, PLAY
from rules.phrases import Phrase, SeatName, phrase
from rules.refusal import Refusal

TRICKS = 5
BIDDING = "3"
STOCK = Stock(CARDS, (*RANKS[1:], "A"))


def height(card: Card) -> int:
    return STOCK.ranks.index(card.rank)


def winning_card(cards: Sequence[Card], trump: Suit | None) -> Card:
    """The highest trump, else the highest of the suit led."""
    return max(
        cards, key=lambda card: (card.suit == trump, card.suit == cards[0].suit, height(card))
    )


@dataclass(frozen=True, slots=True)
class OpenHand:
    order: tuple[int, ...]
    """The seats in play, from the dealer's left to the dealer."""
    held: tuple[frozenset[Card], ...] | None
    bids: tuple[int, ...] = ()
    trump: Suit | None = None
    on_table: tuple[tuple[int, Card], ...] = ()
    takers: tuple[int, ...] = ()
    seen: frozenset[Card] = frozenset()

    @property
    def bid(self) -> int:
        return max(self.bids, default=0)

    @property
    def is_bidding(self) -> bool:
        return len(self.bids) < len(self.order)

    @property
    def declarer(self) -> int | None:
        return self.order[self.bids.index(self.bid)] if self.bid else None

    @property
    def taken(self) -> int:
        return self.takers.count(self.declarer) if self.declarer is not None else 0

    @property
    def turn(self) -> int:
        if self.is_bidding:
            return self.order[len(self.bids)]
        if self.on_table:
            return self.order[(self.order.index(self.on_table[-1][0]) + 1) % len(self.order)]
        return self.takers[-1] if self.takers else self.order[self.bids.index(self.bid)]

    def after_bid(self, seat: int, tricks: int) -> Self:
        if not self.is_bidding:
            raise _invalid_bid(phrase("There is only one round of bids."))
        self._check_turn(seat)
        if not 0 <= tricks <= TRICKS:
            raise _invalid_bid(phrase("A bid goes from 1 to 5."))
        if 0 < tricks <= self.bid:
            raise _invalid_bid(phrase("A bid must top the last one, which is {n}.", n=self.bid))
        if seat == self.order[-1] and not tricks and not self.bid:
            raise _invalid_bid(phrase("When all the others pass, the dealer must bid."))
        return replace(self, bids=(*self.bids, tricks))

    def after_trump(self, suit: Suit) -> Self:
        if self.is_bidding or self.trump:
            raise Refusal("out_of_turn", BIDDING, phrase("Trumps are named once, after the bids."))
        return replace(self, trump=suit)

    def after_play(self, seat: int, card: Card) -> Self:
        if self.trump is None:
            raise Refusal("out_of_turn", BIDDING, phrase("The bids and the trumps come first."))
        self._check_turn(seat)
        if card in self.seen:
            reason = phrase("{card} has already appeared in this hand.", card=card)
            raise Refusal("duplicate_card", CARDS, reason)
        if self.held is not None:
            self._check_held(seat, card, self.held[seat] - self.seen)
        hand = replace(self, on_table=(*self.on_table, (seat, card)), seen=self.seen | {card})
        if len(hand.on_table) < len(self.order):
            return hand
        seats = {card: seat for seat, card in hand.on_table}
        return replace(
            hand, on_table=(), takers=(*self.takers, seats[winning_card([*seats], self.trump)])
        )

    def _check_turn(self, seat: int) -> None:
        if seat != self.turn:
            raise Refusal(
                "out_of_turn", PLAY, phrase("It is {seat}'s turn.", seat=SeatName(self.turn))
            )

    def _check_held(self, seat: int, card: Card, left: frozenset[Card]) -> None:
        if card not in left:
            reason = phrase("{seat} was not dealt {card}.", seat=SeatName(seat), card=card)
            raise Refusal("card_not_held", CARDS, reason)
        led = self.on_table[0][1].suit if self.on_table else card.suit
        if led and card.suit != led and any(each.suit == led for each in left):
            reason = phrase(
                "{seat} holds {suit}, and must follow suit.", seat=SeatName(seat), suit=led.label
            )
            raise Refusal("revoke", PLAY, reason)


def _invalid_bid(reason: Phrase) -> Refusal:
    return Refusal("invalid_bid", BIDDING, reason)
