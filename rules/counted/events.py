"""The events of every counted game."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import AfterValidator

from rules.events import Event, PerSide, Placings, Seat
from rules.phrases import phrase, quote
from rules.refusal import Refusal

MOST_POINTS = 999_999


def _countable(figures: list[int]) -> list[int]:
    if max(map(abs, figures)) > MOST_POINTS:
        raise ValueError("too many points")
    return figures


Figures = Annotated[PerSide, AfterValidator(_countable)]


class FinalScore(Event):
    score: Figures
    placings: Placings | None = None
    """To split those whom the score leaves level."""
    dealer: Seat | None = None


class RunningScore(Event):
    score: Figures
    dealer: Seat | None = None


class Hand(Event):
    """A game adds the fields of its own count, which stand in place of `points`."""

    points: Figures | None = None

    @property
    def own_fields(self) -> set[str]:
        given = {name for name in self.model_fields_set if getattr(self, name) is not None}
        return given - Hand.model_fields.keys()


def events_with(hand: type[Hand], **others: type[Event]) -> dict[str, type[Event]]:
    return {"game": FinalScore, "score": RunningScore, "hand": hand, **others}


def typed_number(text: str) -> int:
    """Empty is 0, and a dot marks thousands."""
    digits = text.strip().replace("\u2212", "-").removeprefix("+") or "0"
    whole, *thousands = digits.removeprefix("-").split(".")
    if (
        not whole.isdecimal()
        or len(digits) > 9
        or any(len(n) != 3 or not n.isdecimal() for n in thousands)
    ):
        raise Refusal("invalid_event", None, phrase("{text} is no whole number.", text=quote(text)))
    return int(digits.replace(".", ""))


def first_typed(typed: Mapping[str, Sequence[str]], name: str) -> str:
    return next(iter(typed.get(name, ())), "").strip()
