"""What an organizer may choose in any counted game."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from pydantic import Field, field_validator

from rules.game import Options
from rules.sanctions import Offence, Sanction

SANCTIONS = (
    Sanction.NOTE,
    Sanction.WARNING,
    Sanction.POINTS,
    Sanction.VOID_HAND,
    Sanction.MATCH,
    Sanction.DISQUALIFY,
)
MOST_OFFENCES = 40


Offences = Annotated[list[Offence], Field(max_length=MOST_OFFENCES)]


class CountedOptions(Options):
    sanctions: ClassVar[Sequence[Sanction]] = SANCTIONS

    penalty: Annotated[int, Field(ge=1, le=9999)] = 1
    """What a sanction in points or lives takes, where its infraction names no figure."""
    offences: Offences | None = None
    """In place of the ruleset's list. Being an option, it travels with the record."""

    @field_validator("offences")
    @classmethod
    def _usable(cls, offences: list[Offence] | None) -> list[Offence] | None:
        codes = [offence.code for offence in offences or ()]
        if len({*codes}) < len(codes):
            raise ValueError("a code is repeated")
        if any(offence.sanction not in (None, *cls.sanctions) for offence in offences or ()):
            raise ValueError("no such sanction in this game")
        return offences
