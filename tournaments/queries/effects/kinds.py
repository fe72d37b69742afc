"""One thing that a write does."""

from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    """In the order in which they are told. docs/api.md describes each."""

    REMOVAL = "removal"
    MONEY = "money"
    WITHDRAWAL = "withdrawal"
    DISQUALIFICATION = "disqualification"
    SIGNUP = "signup"
    SEAT = "seat"
    REENTRY = "reentry"
    DRAFT = "draft"
    DRAW = "draw"
    QUALIFICATION = "qualification"
    UNDONE = "undone"
    RESULT = "result"
    SIDES = "sides"
    ADVANCE = "advance"
    CALL_WITHDRAWN = "call_withdrawn"
    CALL = "call"
    DATE = "date"
    PLACE = "place"
    REPRINT = "reprint"


EXPECTED = frozenset({Kind.SIGNUP, Kind.ADVANCE, Kind.CALL})
"""These take nothing from anyone, so they are never a reason to ask."""


@dataclass(frozen=True, slots=True)
class Effect:
    kind: Kind
    message: str
    match: int | None = None
    entry: int | None = None
    """Ids. Each is None where there is none, or none yet."""
