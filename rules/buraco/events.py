"""A hand's count: each side's cards, or the figures that the table made of them."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from rules.counted.events import Hand

Few = Annotated[int, Field(ge=0, le=99)]
Points = Annotated[int, Field(ge=0, le=9999)]
Cards = Annotated[list[str], Field(max_length=108)]


class Counts(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)

    limpas: Few = 0
    sujas: Few = 0
    of_500: Few = 0
    of_1000: Few = 0
    tabled: Points = 0
    held: Points = 0
    """What those cards are worth, not how many they are."""
    held_threes: Few = 0


class SideCount(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)

    melds: Annotated[list[Cards], Field(max_length=36)] = []
    held: Cards = []
    counts: Counts | None = None
    red_threes: Few = 0
    morto: bool = False
    went_out: bool = False


class BuracoHand(Hand):
    sides: Annotated[list[SideCount], Field(min_length=2, max_length=2)] | None = None
