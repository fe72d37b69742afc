"""Nap's events, by hand or by card, and its options."""

from typing import Annotated, Literal

from pydantic import Field

from rules.cards import Suit
from rules.counted.events import Hand, events_with
from rules.counted.options import CountedOptions
from rules.events import Event, Seat, Side


class NapOptions(CountedOptions):
    target: None = None
    scoring: Literal["exact", "classic"] = "exact"
    deals: Annotated[int, Field(ge=1, le=999)] | None = None
    """None for two per player."""


class NapHand(Hand):
    declarer: Side | None = None
    bid: int | None = None
    tricks: int | None = None


class Deal(Event):
    hands: (
        Annotated[list[Annotated[list[str], Field(max_length=52)]], Field(max_length=6)] | None
    ) = None
    dealer: Seat | None = None


class Bid(Event):
    seat: Seat
    tricks: int
    """0 passes."""


class Trump(Event):
    suit: Annotated[Suit, Field(strict=False)]


class Play(Event):
    seat: Seat
    card: str


EVENTS = events_with(NapHand, deal=Deal, bid=Bid, trump=Trump, play=Play)
