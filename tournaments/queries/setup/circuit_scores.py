"""A row of a circuit's ranking, whoever it stands for: what adds up, and who comes first."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import TypeVar

from tournaments.models import Circuit
from tournaments.text.spelling import fold_name


@dataclass(frozen=True, slots=True)
class Score:
    """In one tournament."""

    place: int
    points: int


@dataclass(slots=True)
class Scored:
    name: str
    scores: list[Score | None]
    """In each tournament that is over."""
    best: int | None
    position: int = 0

    @property
    def places(self) -> list[int | None]:
        return [score.place if score else None for score in self.scores]

    @property
    def dropped(self) -> list[int]:
        """The indexes of the scores that do not count. Of two equal ones, the later goes."""
        if self.best is None:
            return []
        had = sorted((-s.points, s.place, n) for n, s in enumerate(self.scores) if s)
        return sorted(n for _points, _place, n in had[self.best :])

    @property
    def points(self) -> int:
        dropped = self.dropped
        return sum(s.points for n, s in enumerate(self.scores) if s and n not in dropped)

    @property
    def merit(self) -> tuple[int, list[float]]:
        """More points, then the better best place, then the better second best."""
        return -self.points, sorted(place or inf for place in self.places)


Row = TypeVar("Row", bound=Scored)


def points_for(circuit: Circuit, place: int) -> int:
    return int(circuit.points[min(place, len(circuit.points)) - 1])


def in_order(rows: Sequence[Row]) -> list[Row]:
    """It gives each its position. Those level share one: 1, 2, 2, 4."""
    ranked = sorted(rows, key=lambda row: (row.merit, fold_name(row.name)))
    for n, row in enumerate(ranked):
        row.position = ranked[n - 1].position if n and ranked[n - 1].merit == row.merit else n + 1
    return ranked
