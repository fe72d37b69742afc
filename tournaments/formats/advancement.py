"""A match's status, and who leaves it at each rank."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Final, Literal

from scoring.state import Reason
from scoring.summary import StateSummary

BYE: Final = "bye"
Occupant = int | Literal["bye"] | None
"""An entry id; a bye, where nobody will ever come; or None, where it is not known yet."""


class Status(StrEnum):
    WAITING = "waiting"
    READY = "ready"
    PLAYING = "playing"
    FINISHED = "finished"
    SKIPPED = "skipped"


def second_final_needed(final: StateSummary) -> bool:
    """Unless the unbeaten side, which is the first, has won the final."""
    return bool(final["winner"] != 0)


def status_of(
    occupants: Sequence[Occupant],
    state: StateSummary,
    *,
    begun: bool,
    held: bool,
    needed: bool = True,
) -> Status:
    if not needed or sum(occupant != BYE for occupant in occupants) < 2:
        return Status.SKIPPED
    if state["status"] == "finished":
        return Status.FINISHED
    if begun:
        return Status.PLAYING
    return Status.WAITING if held or None in occupants else Status.READY


def finishers_of(
    occupants: Sequence[Occupant], state: StateSummary, status: Status
) -> list[Occupant]:
    """From the winner down, or by seat after a draw.

    When nobody came, nobody goes on, and the bye passes along.
    """
    if status is Status.SKIPPED:
        return sorted(occupants, key=lambda occupant: occupant == BYE)
    if status is not Status.FINISHED:
        return [None] * len(occupants)
    if state["winner"] is None and state["reason"] != Reason.DRAW:
        return [BYE] * len(occupants)
    return [occupants[side] for side in state["placings"]]
