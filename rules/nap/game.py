"""Nap as a plug."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Self

from rules.cards import Card, Suit, typed_cards
from rules.counted.articles import CARDS, COUNT, PLAY
from rules.counted.events import Hand, first_typed, typed_number
from rules.counted.game import Console, Counted
from rules.events import ChangeDeck, Event
from rules.game import Json, Pick, Remark, Step, Topic
from rules.nap.events import Bid, Deal, NapHand, NapOptions, Play, Trump
from rules.nap.hand import BIDDING, STOCK, TRICKS, OpenHand
from rules.phrases import Phrase, SeatName, SideName, phrase
from rules.refusal import Refusal, missing_field

_NAP_WINS, _NAP_LOSES = 10, 5


@dataclass(frozen=True)
class Nap(Counted[NapOptions]):
    hand: OpenHand | None = None
    never_sat: int = 0

    @property
    def deals(self) -> int:
        return (
            self.options.fixed_hands or self.options.deals or 2 * (self.size.sides - self.never_sat)
        )

    @property
    def is_decided(self) -> bool:
        return self.hands >= self.deals

    @property
    def has_begun(self) -> bool:
        return super().has_begun or self.hand is not None

    def without(self, sides: Sequence[int]) -> Self:
        never_sat = self.never_sat + len(sides) * (not self.hands)
        return replace(super().without(sides), never_sat=never_sat)

    def next_game(self) -> Self:
        return replace(super().next_game(), never_sat=len(self.gone))

    def cut_short(self) -> Self:
        return replace(self, hand=None)

    def count(self, hand: Hand) -> tuple[Sequence[int], Phrase]:
        assert isinstance(hand, NapHand)
        if hand.declarer is None or hand.bid is None or hand.tricks is None:
            raise missing_field(min({"declarer", "bid", "tricks"} - hand.own_fields))
        self.refuse_if_out(hand.declarer)
        if not 1 <= hand.bid <= TRICKS:
            raise Refusal("invalid_bid", BIDDING, phrase("A bid goes from 1 to 5."))
        if not 0 <= hand.tricks <= TRICKS:
            raise Refusal("invalid_points", COUNT, phrase("A hand has five tricks."))
        return self._scored(hand.declarer, hand.bid, hand.tricks)

    def check_points(self, points: Sequence[int]) -> Sequence[int]:
        outcomes = product(self.playing, range(1, TRICKS + 1), range(TRICKS + 1))
        if not any(self._scored(*outcome)[0] == [*points] for outcome in outcomes):
            raise Refusal(
                "invalid_points", COUNT, phrase("No bid, made or failed, gives those points.")
            )
        return points

    def apply(self, event: Event) -> Step[Self]:
        match event:
            case Deal() | ChangeDeck() if self.hand is not None:
                raise Refusal("hand_in_progress", PLAY, phrase("The open hand must end first."))
            case Deal():
                return self._deal(event)
            case Bid():
                said = phrase("{seat} bids {n}", seat=SeatName(event.seat), n=event.tricks)
                said = said if event.tricks else phrase("{seat} passes", seat=SeatName(event.seat))
                return self._went_on(self._open().after_bid(event.seat, event.tricks), said)
            case Trump():
                said = phrase("Trumps: {suit}", suit=event.suit.label)
                return self._went_on(self._open().after_trump(event.suit), said)
            case Play():
                hand, card = self._open(), STOCK.card(event.card)
                said = phrase("{seat} plays {card}", seat=SeatName(event.seat), card=card)
                return self._went_on(hand.after_play(event.seat, card), said)
        return super().apply(event)

    def moves(self) -> Iterator[Json]:
        if self.hand is None:
            yield {"type": "deal"}
        elif self.hand.is_bidding:
            yield from (
                {"type": "bid", "seat": self.hand.turn, "tricks": n} for n in range(TRICKS + 1)
            )
        elif self.hand.trump is None:
            yield from (move for _suit, move in self.trump_moves)
        else:
            yield from (
                pick.event for row in self.card_moves.values() for pick in row if pick.event
            )

    @property
    def hand_title(self) -> Phrase:
        if self.hands >= self.deals:
            return phrase("Hand {n}, to break the tie", n=self.hands + 1)
        return phrase("Hand {n} of {deals}", n=self.hands + 1, deals=self.deals)

    @property
    def early_end(self) -> Json | None:
        """A score taken over from paper does not say how many hands are left."""
        return None if self.leader is None else self.final_score(self.score)

    @property
    def bid_names(self) -> dict[int, str]:
        return {
            tricks: "Nap" if tricks == TRICKS else str(tricks) for tricks in range(1, TRICKS + 1)
        }

    @property
    def hands_by_tricks(self) -> list[Json]:
        """The console completes each with the bid, and who made it."""
        return [{"type": "hand", "tricks": tricks} for tricks in range(TRICKS + 1)]

    @property
    def trump_moves(self) -> list[tuple[Suit, Json]]:
        return [(suit, {"type": "trump", "suit": suit.value}) for suit in reversed(Suit)]

    @property
    def card_moves(self) -> dict[str, list[Pick]]:
        """By rank. A revoke stays on offer, so that tapping it tells the referee why not."""
        play = {"type": "play", "seat": self._open().turn}
        rows = {rank: [Card(rank, suit) for suit in reversed(Suit)] for rank in STOCK.ranks}
        seen = self._open().seen
        return {
            rank: [Pick(card, None if card in seen else play | {"card": card.name}) for card in row]
            for rank, row in rows.items()
        }

    def console(self, offers: Sequence[Json]) -> "NapConsole":
        return NapConsole(self, offers)

    def with_typed(self, event: Json, typed: Mapping[str, Sequence[str]]) -> Json:
        if event == {"type": "deal"} and any(hands := [*map(typed_cards, typed.get("typed", ()))]):
            return event | {"hands": hands}
        if event.get("type") == "hand" and "tricks" in event:
            chosen = {name: first_typed(typed, name) for name in ("declarer", "bid")}
            event = event | {name: typed_number(text) for name, text in chosen.items() if text}
            if not event.keys() >= chosen.keys():
                raise Refusal("invalid_event", None, phrase("First choose the bid and who won it."))
            return event
        return super().with_typed(event, typed)

    def summary(self) -> Json:
        return super().summary() | {
            "deals": self.deals,
            "turn": self.hand.turn if self.hand else None,
        }

    def _open(self) -> OpenHand:
        if self.hand is None:
            raise Refusal("no_open_hand", PLAY, phrase("No hand is open: record the deal first."))
        return self.hand

    def _deal(self, event: Deal) -> Step[Self]:
        game = self.dealt_by(self.playing[-1] if self.dealer is None else None).dealt_by(
            event.dealer
        )
        order = sorted(
            self.playing, key=lambda seat: (seat - (game.dealer or 0) - 1) % self.size.seats
        )
        held = None
        if event.hands is not None:
            if [*map(len, event.hands)] != [TRICKS * (s in order) for s in range(self.size.seats)]:
                raise Refusal("invalid_event", None, phrase("Each player is dealt five cards."))
            dealt = [*map(STOCK.cards, event.hands)]
            STOCK.refuse_extra_copies(card for cards in dealt for card in cards)
            held = tuple(map(frozenset, dealt))
        remark = Remark(Topic.CARD, phrase("{seat} deals", seat=SeatName(order[-1])), CARDS)
        return Step(replace(game, hand=OpenHand(tuple(order), held), dealer=order[-1]), remark)

    def _went_on(self, hand: OpenHand, said: Phrase) -> Step[Self]:
        if len(hand.takers) == TRICKS and hand.declarer is not None:
            return self.after_hand(*self._scored(hand.declarer, hand.bid, hand.taken))
        return Step(replace(self, hand=hand), Remark(Topic.CARD, said))

    def _scored(self, declarer: int, bid: int, tricks: int) -> tuple[list[int], Phrase]:
        opponents = [side for side in self.playing if side != declarer]
        if self.options.scoring == "exact":
            points = {declarer: bid} if tricks == bid else dict.fromkeys(opponents, bid)
        else:
            won, lost = (_NAP_WINS, _NAP_LOSES) if bid == TRICKS else (bid, bid)
            paid = won if tricks >= bid else -lost
            points = dict.fromkeys(opponents, -paid) | {declarer: paid * len(opponents)}
        said = phrase("{side} bid {bid} and took {n}", side=SideName(declarer), bid=bid, n=tricks)
        return [points.get(side, 0) for side in range(self.size.sides)], said


class NapConsole(Console):
    @property
    def bids(self) -> list[tuple[Phrase, Json]]:
        return [(_bid_label(offer["tricks"]), offer) for offer in self.offers]


def _bid_label(tricks: int) -> Phrase:
    if not tricks:
        return phrase("Pass")
    return phrase("{n}", n="Nap" if tricks == TRICKS else tricks)
