"""What an organizer may choose in any counted game."""

from typing import Annotated

from pydantic import AfterValidator, Field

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


def _usable(offences: list[Offence]) -> list[Offence]:
    if len({offence.code for offence in offences}) < len(offences):
        raise ValueError("a code is repeated")
    if any(offence.sanction not in (None, *SANCTIONS) for offence in offences):
        raise ValueError("no such sanction in this game")
    return offences


Offences = Annotated[list[Offence], Field(max_length=MOST_OFFENCES), AfterValidator(_usable)]


class CountedOptions(Options):
    penalty: Annotated[int, Field(ge=1, le=9999)] = 1
    """What a sanction in points or lives takes, where its infraction names no figure."""
    offences: Offences | None = None
    """In place of the ruleset's list. Being an option, it travels with the record."""
