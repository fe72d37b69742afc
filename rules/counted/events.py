"""The events of every counted game."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import AfterValidator
from pydantic_core import PydanticKnownError

from rules.events import Event, PerSide, Placings, Seat
from rules.phrases import SideName, phrase, quote
from rules.placings import Order
from rules.refusal import Refusal

MOST_POINTS = 999_999


def _countable(figures: list[int]) -> list[int]:
    if max(map(abs, figures)) > MOST_POINTS:
        raise PydanticKnownError("less_than_equal", {"le": MOST_POINTS})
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
    return {"game": FinalScore, "score": RunningScore, "hand": hand, "order": Order, **others}


def typed_number(text: str) -> int:
    """A dot marks thousands. A blank is not a zero."""
    if not text.strip():
        raise Refusal("invalid_event", None, phrase("A box is empty. If it is zero, type 0."))
    digits = text.strip().replace("\u2212", "-").removeprefix("+")
    whole, *thousands = digits.removeprefix("-").split(".")
    if (
        not whole.isdecimal()
        or len(digits) > 9
        or any(len(n) != 3 or not n.isdecimal() for n in thousands)
    ):
        raise Refusal("invalid_event", None, phrase("{text} is no whole number.", text=quote(text)))
    return int(digits.replace(".", ""))


def typed_or_zero(text: str) -> int:
    """For a box that asks how many there are of something, where a blank plainly means none."""
    return typed_number(text) if text.strip() else 0


def blank_score(side: int) -> Refusal:
    reason = phrase("The box for {side} is empty. If it is zero, type 0.", side=SideName(side))
    return Refusal("invalid_event", None, reason)


def first_typed(typed: Mapping[str, Sequence[str]], name: str) -> str:
    return next(iter(typed.get(name, ())), "").strip()
