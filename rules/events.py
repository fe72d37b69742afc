"""The events that every game's record may hold."""

from datetime import datetime
from typing import Annotated, Literal, NamedTuple

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
)

from rules.sanctions import Sanction

MAX_NOTE_LENGTH = 1000
MAX_SECONDS = 7 * 24 * 3600


class TableSize(NamedTuple):
    """What an event's sides and seats are checked against."""

    sides: int
    seats: int


def _size(info: ValidationInfo) -> TableSize:
    assert isinstance(info.context, TableSize)
    return info.context


def _is_side(side: int, info: ValidationInfo) -> int:
    if not 0 <= side < _size(info).sides:
        raise ValueError("no such side")
    return side


def _is_seat(seat: int, info: ValidationInfo) -> int:
    if not 0 <= seat < _size(info).seats:
        raise ValueError("no such seat")
    return seat


def _one_per_side(figures: list[int], info: ValidationInfo) -> list[int]:
    if len(figures) != _size(info).sides:
        raise ValueError("one figure per side")
    return figures


def _distinct(sides: list[int]) -> list[int]:
    if len(set(sides)) != len(sides):
        raise ValueError("a side is repeated")
    return sides


def _iso_time(text: object) -> object:
    moment = datetime.fromisoformat(text) if isinstance(text, str) else text
    if isinstance(moment, datetime) and not 1900 < moment.year < 9000:
        raise ValueError("too near the calendar's ends for the clock's arithmetic")
    if isinstance(moment, datetime) and moment.tzinfo is None:
        raise ValueError("no offset")
    return moment


def _every_side(sides: list[int], info: ValidationInfo) -> list[int]:
    if sorted(sides) != [*range(_size(info).sides)]:
        raise ValueError("every side, once")
    return sides


Side = Annotated[int, AfterValidator(_is_side)]
Seat = Annotated[int, AfterValidator(_is_seat)]
PerSide = Annotated[list[int], AfterValidator(_one_per_side)]
Placings = Annotated[list[int], AfterValidator(_every_side)]
Index = Annotated[int, Field(ge=0)]
NamedSanction = Annotated[Sanction, Field(strict=False)]
Note = Annotated[str, Field(max_length=MAX_NOTE_LENGTH, pattern=r"^[^\x00]*$")]


class Event(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)

    type: str
    at: Annotated[datetime, BeforeValidator(_iso_time)] | None = None
    note: Note | None = None
    game: Annotated[int, Field(ge=1)] | None = None
    """The number of the game that it was played in. A replay lets it fall in no other."""

    @property
    def has_note(self) -> bool:
        return bool(self.note and self.note.strip())


class Ruling(Event):
    """A referee's decision, which a side may appeal."""


class Review(Event):
    """An event about an earlier one. It may follow the end, and is never annulled."""


class Start(Event):
    dealer: Seat | None = None
    elapsed: Annotated[int, Field(ge=0, le=MAX_SECONDS)] | None = None


class Result(Event):
    winner: Side | None = None
    """None for a draw."""
    games_won: PerSide | None = None
    placings: Placings | None = None
    reason: Literal["score", "time", "draw"] | None = None


class Infraction(Ruling):
    code: str
    side: Side
    seat: Seat | None = None
    points: int | None = None
    sanction: NamedSanction | None = None


class Pause(Event):
    pass


class Resume(Event):
    pass


class Extend(Event):
    seconds: Annotated[int, Field(gt=0, le=MAX_SECONDS)]


class CallTime(Ruling):
    pass


class ChangeDeck(Event):
    pass


class Walkover(Ruling):
    absent: Annotated[list[Side], Field(min_length=1), AfterValidator(_distinct)]
    cause: Literal["disqualification", "withdrawal"] | None = None
    cause_match: Index | None = None
    """The number of the match in which the absent side was disqualified."""


class Void(Review):
    event: Index


class Appeal(Review):
    event: Index
    side: Side


class Verdict(Review):
    appeal: Index
    decision: Literal["keep", "annul", "change"]
    sanction: NamedSanction | None = None
    decided_by: Note | None = None
    """Who sat on the committee, where someone else writes its verdict down."""


class Confirm(Review):
    """A side agrees with the result that the other reported."""

    side: Side


class Substitution(Event):
    side: Side
    leaving: Note
    coming: Note


COMMON_EVENTS: dict[str, type[Event]] = {
    "start": Start,
    "result": Result,
    "infraction": Infraction,
    "pause": Pause,
    "resume": Resume,
    "extend": Extend,
    "call_time": CallTime,
    "change_deck": ChangeDeck,
    "walkover": Walkover,
    "void": Void,
    "appeal": Appeal,
    "verdict": Verdict,
    "confirm": Confirm,
    "substitution": Substitution,
}

CLOCK_EVENTS = ("start", "pause", "resume", "extend")
"""The types of those that only set the clock."""
