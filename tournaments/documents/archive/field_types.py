"""The types that the archive's fields are declared with."""

import base64
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Annotated, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    Strict,
    TypeAdapter,
    ValidationInfo,
    with_config,
)
from typing_extensions import TypedDict  # pydantic takes typing's own only from Python 3.12

from tournaments.text.time_zones import time_zones

T = TypeVar("T")

NO_ROW = 0


class DamagedArchiveError(Exception):
    """Something is wrong with the file. Nothing else may raise it."""


class NewerArchiveError(Exception):
    """The file holds what only a later release can read."""


@with_config(ConfigDict(strict=True, use_enum_values=True))
class Shape(TypedDict):
    """The base of every JSON object that the archive declares."""


@dataclass(frozen=True, slots=True)
class Conversion:
    """One pass over the schema, which checks each value and renumbers each reference."""

    renumber: Callable[[str, int], int]
    """Takes a section's name and a reference into it."""
    undeclared: Literal["forbid", "ignore"]
    """What becomes of a key that the schema lacks."""
    is_to_a_file: bool = False

    def apply(self, schema: TypeAdapter[T], value: object) -> T:
        return schema.validate_python(value, context=self, extra=self.undeclared)


def conversion_in(info: ValidationInfo) -> Conversion:
    if not isinstance(info.context, Conversion):
        raise TypeError("The archive's schema is validated through Conversion.apply.")
    return info.context


def row_in(section: str, *, or_none: bool = False) -> AfterValidator:
    """Marks a reference: an id in the database, and a position in the file."""

    def renumbered(number: int, info: ValidationInfo) -> int:
        if or_none and number == NO_ROW:
            return NO_ROW
        return conversion_in(info).renumber(section, number)

    return AfterValidator(renumbered)


def _iso_text(moment: object) -> object:
    return moment.isoformat() if isinstance(moment, date) else moment


def _with_offset(text: str) -> str:
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None:
        raise ValueError("a time needs its offset")
    if not datetime(2, 1, 1, tzinfo=UTC) < moment < datetime(9999, 1, 1, tzinfo=UTC):
        raise ValueError("a time must exist in every time zone")
    return text


def _day(text: str) -> str:
    return date.fromisoformat(text).isoformat()


def _known_zone(name: str) -> str:
    if name not in time_zones():
        raise ValueError("there is no such time zone")
    return name


def _base64_in_a_file(content: str | bytes, info: ValidationInfo) -> str | bytes:
    raw = base64.b64decode(content, validate=True) if isinstance(content, str) else content
    return base64.b64encode(raw).decode() if conversion_in(info).is_to_a_file else raw


Binary = Annotated[str | bytes, AfterValidator(_base64_in_a_file)]
"""Base64 in the file, and bytes everywhere else."""
Count = Annotated[int, Field(ge=0, le=2**53)]
"""Any whole number that is no reference, up to what JSON carries exactly."""
Seed = Annotated[int, Field(ge=-(2**63), lt=2**63)]
Moment = Annotated[str, BeforeValidator(_iso_text), AfterValidator(_with_offset)]
Day = Annotated[str, BeforeValidator(_iso_text), AfterValidator(_day)]
TimeZone = Annotated[str, AfterValidator(_known_zone)]
Choice = Annotated[T, Strict(False)]
"""`Choice[Role]` is one of that enumeration's values."""

ConductRef = Annotated[int, row_in("conduct")]
DrawRef = Annotated[int, row_in("draws")]
DrawRefOrZero = Annotated[int, row_in("draws", or_none=True)]
"""0 is a draft that was dropped, or the time before the first draw."""
EntryRef = Annotated[int, row_in("entries")]
MatchRef = Annotated[int, row_in("matches")]
PaymentRef = Annotated[int, row_in("payments")]
StaffRef = Annotated[int, row_in("staff")]
StageRef = Annotated[int, row_in("stages")]

Layout = list[list[EntryRef | None]]
"""A draw's first matches or its groups, with None for a bye."""
Occupant = EntryRef | Literal["bye"] | None
"""None where it is not known yet."""
