"""Truco's own events, at its three depths: result, hand and card."""

from typing import Literal

from rules.events import Event, PerSide, Ruling, Seat, Side


class GameScore(Event):
    score: PerSide
    dealer: Seat | None = None


class RunningScore(Event):
    score: PerSide
    dealer: Seat | None = None


class HandScore(Event):
    winner: Side | None
    points: int | None = None
    ending: Literal["run", "three_ties"] | None = None
    """How the hand ended, if not by its tricks. It words the súmula, and changes no score."""


class Deal(Event):
    vira: str | None = None
    hands: list[list[str]] | None = None
    dealer: Seat | None = None


class Play(Event):
    seat: Seat
    card: str | None = None
    covered: bool | None = None


class Raise(Event):
    seat: Seat


class Accept(Event):
    seat: Seat


class Run(Event):
    seat: Seat


class Timeout(Ruling):
    pass


class Show(Ruling):
    side: Side


TRUCO_EVENTS: dict[str, type[Event]] = {
    "game": GameScore,
    "score": RunningScore,
    "hand": HandScore,
    "deal": Deal,
    "play": Play,
    "raise": Raise,
    "accept": Accept,
    "run": Run,
    "timeout": Timeout,
    "show": Show,
}
