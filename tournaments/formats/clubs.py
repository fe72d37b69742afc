"""Ranking clubs, cities or firms by what their entries did."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import Annotated, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, model_validator

from tournaments.formats.sources import MAX_ENTRANTS, Count

Rival = TypeVar("Rival")


@dataclass(frozen=True, slots=True)
class Showing:
    """What one entry did."""

    place: int | None
    wins: int


class ClubRanking(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    by: Literal["places", "wins"] = "places"
    points: Annotated[
        list[Annotated[int, Field(ge=0, le=99_999)]], Field(max_length=MAX_ENTRANTS)
    ] = []
    """From first place down. A place past the list scores nothing."""
    best: Count | None = None
    """How many of a club's entries count. None for all."""

    @model_validator(mode="after")
    def _goes_by_one_thing(self) -> Self:
        if bool(self.points) != (self.by == "places"):
            raise ValueError("either the points of each place, or by wins")
        return self

    def worth(self, showing: Showing) -> int:
        if self.by == "wins":
            return showing.wins
        place = showing.place or 0
        return self.points[place - 1] if 1 <= place <= len(self.points) else 0

    def merit(self, showings: Sequence[Showing]) -> tuple[int, float]:
        """A club's points, then its best place. The higher is the better."""
        counted = sorted(showings, key=self._best_first)[: self.best]
        return sum(map(self.worth, counted)), -min(each.place or inf for each in showings)

    def _best_first(self, showing: Showing) -> float:
        return -showing.wins if self.by == "wins" else showing.place or inf


def places_by_merit(merits: Mapping[Rival, tuple[float, ...]]) -> dict[Rival, int]:
    """The best first. Those level share a place: 1, 2, 2, 4."""
    places: dict[Rival, int] = {}
    first_with: dict[tuple[float, ...], int] = {}
    for position, each in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
        places[each] = first_with.setdefault(merits[each], position)
    return places
