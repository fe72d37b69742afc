"""A table of entries, with its ties split by an ordered list of criteria. No floats."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import groupby
from typing import Self

from rules.phrases import Phrase, phrase
from scoring.performances import Performance


class Criterion(StrEnum):
    PLACING_POINTS = "placing_points"
    WINS = "wins"
    GAME_DIFFERENCE = "game_difference"
    TENTO_DIFFERENCE = "tento_difference"
    TENTOS_SCORED = "tentos_scored"
    HEAD_TO_HEAD = "head_to_head"
    BUCHHOLZ = "buchholz"
    LOT = "lot"

    @property
    def label(self) -> Phrase:
        return _LABELS[self]


_LABELS = {
    Criterion.PLACING_POINTS: phrase("placing points"),
    Criterion.WINS: phrase("match wins"),
    Criterion.GAME_DIFFERENCE: phrase("game difference"),
    Criterion.TENTO_DIFFERENCE: phrase("difference in {unit}", unit=phrase("tentos")),
    Criterion.TENTOS_SCORED: phrase("{unit} scored", unit=phrase("tentos")),
    Criterion.HEAD_TO_HEAD: phrase("head-to-head"),
    Criterion.BUCHHOLZ: phrase("Buchholz (the opponents' wins)"),
    Criterion.LOT: phrase("lot"),
}
DEFAULT_CRITERIA = tuple(
    each for each in Criterion if each not in (Criterion.BUCHHOLZ, Criterion.PLACING_POINTS)
)


@dataclass(frozen=True, slots=True)
class Tally:
    played: int
    wins: int
    game_difference: int
    tento_difference: int
    tentos_scored: int
    placing_points: int

    @classmethod
    def of(cls, performances: Sequence[Performance]) -> Self:
        return cls(
            played=len(performances),
            wins=sum(each.won for each in performances),
            game_difference=sum(each.games[0] - each.games[1] for each in performances),
            tento_difference=sum(each.points[0] - each.points[1] for each in performances),
            tentos_scored=sum(each.points[0] for each in performances),
            placing_points=sum(each.placing_points for each in performances),
        )

    def figures(self, criteria: Iterable[Criterion]) -> tuple[int, ...]:
        return tuple(getattr(self, each) for each in criteria if hasattr(self, each))

    def averages(self, criteria: Iterable[Criterion]) -> tuple[Fraction, ...]:
        """For comparing across groups, which may differ in size."""
        return tuple(Fraction(figure, self.played or 1) for figure in self.figures(criteria))


@dataclass(frozen=True, slots=True)
class Row:
    entry: int
    tally: Tally
    buchholz: int
    split_by: Criterion | None
    """What told it from the last entries level with it; None if the first criterion did."""


def standings(
    entries: Sequence[int],
    performances: Iterable[Performance],
    criteria: Sequence[Criterion],
    lots: Mapping[int, int],
) -> list[Row]:
    """`lots` differ for all entries, the highest winning, and settle what the criteria leave."""
    own: dict[int, list[Performance]] = {entry: [] for entry in entries}
    for performance in performances:
        if performance.entry in own:
            own[performance.entry].append(performance)
    tallies = {entry: Tally.of(own[entry]) for entry in entries}
    buchholz = {
        entry: sum(tallies[p.opponent].wins for p in own[entry] if p.opponent and p.opponent in own)
        for entry in entries
    }
    order = [*criteria, Criterion.LOT]

    def measure(criterion: Criterion, level: set[int]) -> Callable[[int], tuple[int, ...]]:
        match criterion:
            case Criterion.HEAD_TO_HEAD:
                return lambda entry: Tally.of(
                    [p for p in own[entry] if p.opponent in level]
                ).figures(DEFAULT_CRITERIA)
            case Criterion.BUCHHOLZ:
                return lambda entry: (buchholz[entry],)
            case Criterion.LOT:
                return lambda entry: (lots[entry],)
        return lambda entry: tallies[entry].figures([criterion])

    def split(level: list[int], step: int) -> list[Row]:
        criterion = order[step]
        key = measure(criterion, set(level))
        rows = []
        for _, same in groupby(sorted(level, key=key, reverse=True), key):
            first, *others = same
            if others:
                # Fewer entries make another mini-table, which may now tell them apart.
                again = criterion is Criterion.HEAD_TO_HEAD and len(others) + 1 < len(level)
                rows += split([first, *others], step if again else step + 1)
            else:
                rows.append(
                    Row(first, tallies[first], buchholz[first], criterion if step else None)
                )
        return rows

    return split([*entries], 0)
