"""A hand, as it was said at the table."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from rules.counted.events import Figures, FinalScore, Hand, RunningScore
from rules.events import Event, Side

_MOST_CALLS = 8


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)

    accepted: bool = True
    """The answer to the last call."""
    winner: Side
    """Where the last call was refused, the side that made it."""


class Truco(Part):
    calls: Annotated[
        list[Literal["truco", "retruco", "vale_quatro"]], Field(max_length=_MOST_CALLS)
    ] = []


class Envido(Part):
    calls: Annotated[list[Literal["envido", "real", "falta"]], Field(max_length=_MOST_CALLS)] = []


class Flor(Part):
    calls: Annotated[
        list[Literal["flor", "contraflor", "resto"]], Field(max_length=_MOST_CALLS)
    ] = []
    flores: int | None = None


class SaidHand(Hand):
    envido: Envido | None = None
    flor: Flor | None = None
    truco: Truco | None = None
    tentos: Figures | None = None
    """In their place, from a table that has done its own sum."""


class SetScore(RunningScore):
    testa: Annotated[int, Field(ge=0, le=3)] | None = None
    """Which hand of a testa comes next, or 0 for everyone together."""


EVENTS: dict[str, type[Event]] = {"game": FinalScore, "score": SetScore, "hand": SaidHand}
