"""A table of entries, with its ties split by an ordered list of criteria. No floats."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import groupby
from typing import Self

from rules.phrases import Phrase, phrase
from scoring.performances import Performance
from scoring.points import Points


class Criterion(StrEnum):
    PLACING_POINTS = "placing_points"
    POINTS = "points"
    WINS = "wins"
    GAMES_WON = "games_won"
    GAME_DIFFERENCE = "game_difference"
    TENTO_DIFFERENCE = "tento_difference"
    TENTOS_SCORED = "tentos_scored"
    TENTOS_CONCEDED = "tentos_conceded"
    HEAD_TO_HEAD = "head_to_head"
    BUCHHOLZ = "buchholz"
    PLAYOFF = "playoff"
    LOT = "lot"

    @property
    def label(self) -> Phrase:
        return _LABELS[self]


_LABELS = {
    Criterion.PLACING_POINTS: phrase("placing points"),
    Criterion.POINTS: phrase("table points"),
    Criterion.WINS: phrase("match wins"),
    Criterion.GAMES_WON: phrase("games won"),
    Criterion.GAME_DIFFERENCE: phrase("game difference"),
    Criterion.TENTO_DIFFERENCE: phrase("difference in {unit}", unit=phrase("tentos")),
    Criterion.TENTOS_SCORED: phrase("{unit} scored", unit=phrase("tentos")),
    Criterion.TENTOS_CONCEDED: phrase("fewest {unit} conceded", unit=phrase("tentos")),
    Criterion.HEAD_TO_HEAD: phrase("head-to-head"),
    Criterion.BUCHHOLZ: phrase("Buchholz (the opponents' results)"),
    Criterion.PLAYOFF: phrase("play-off"),
    Criterion.LOT: phrase("lot"),
}
BY_TENTOS = frozenset(
    {Criterion.TENTO_DIFFERENCE, Criterion.TENTOS_SCORED, Criterion.TENTOS_CONCEDED}
)
DEFAULT_CRITERIA = (
    Criterion.WINS,
    Criterion.GAME_DIFFERENCE,
    Criterion.TENTO_DIFFERENCE,
    Criterion.TENTOS_SCORED,
    Criterion.HEAD_TO_HEAD,
    Criterion.LOT,
)
USUAL_POINTS = Points()


@dataclass(frozen=True, slots=True)
class Tally:
    """A criterion's figure is the field of the same name."""

    played: int
    points: int
    wins: int
    draws: int
    games_won: int
    game_difference: int
    tento_difference: int
    tentos_scored: int
    tentos_conceded: int
    placing_points: int

    @classmethod
    def of(cls, performances: Sequence[Performance], points: Points = USUAL_POINTS) -> Self:
        games_won = sum(each.games[0] for each in performances)
        scored = sum(each.tentos[0] for each in performances)
        conceded = sum(each.tentos[1] for each in performances)
        return cls(
            played=len(performances),
            points=sum(each.worth(points) for each in performances),
            wins=sum(each.won for each in performances),
            draws=sum(each.drew for each in performances),
            games_won=games_won,
            game_difference=games_won - sum(each.games[1] for each in performances),
            tento_difference=scored - conceded,
            tentos_scored=scored,
            tentos_conceded=conceded,
            placing_points=sum(each.placing_points for each in performances),
        )

    def figures(self, columns: Iterable[str]) -> tuple[int, ...]:
        return tuple(getattr(self, each) for each in columns)

    def merits(self, criteria: Iterable[Criterion]) -> tuple[int, ...]:
        """Of those that are a figure. The higher is always the better."""
        return tuple(
            -self.tentos_conceded if each is Criterion.TENTOS_CONCEDED else getattr(self, each)
            for each in criteria
            if hasattr(self, each)
        )

    def averages(self, criteria: Iterable[Criterion]) -> tuple[Fraction, ...]:
        """For comparing across groups, which may differ in size."""
        return tuple(Fraction(merit, self.played or 1) for merit in self.merits(criteria))


@dataclass(frozen=True, slots=True)
class Row:
    entry: int
    tally: Tally
    buchholz: int
    split_by: Criterion | None
    """What told it from the last entries level with it; None if the first criterion did."""
    hangs_on_tentos: bool
    """It was still level with another entry when their tentos were compared."""
    level_for_playoff: frozenset[int]
    """Itself and those still level with it when a play-off's turn came, if it came."""


def standings(
    entries: Sequence[int],
    performances: Iterable[Performance],
    criteria: Sequence[Criterion],
    lots: Mapping[int, int],
    points: Points = USUAL_POINTS,
    playoffs: Sequence[Performance] = (),
) -> list[Row]:
    """`lots` differ for all entries, the highest winning, and settle what the criteria leave."""
    own = _by_entry(entries, performances)
    in_playoffs = _by_entry(entries, playoffs)
    tallies = {entry: Tally.of(own[entry], points) for entry in entries}
    leading = [Criterion.POINTS] if Criterion.POINTS in criteria else []
    among_the_level = [*leading, *DEFAULT_CRITERIA]
    strength = {entry: tally.merits(among_the_level)[0] for entry, tally in tallies.items()}
    buchholz = {
        entry: sum(strength.get(each.opponent or 0, 0) for each in own[entry]) for entry in entries
    }
    order = [*criteria, Criterion.LOT]

    def measure(criterion: Criterion, level: set[int]) -> Callable[[int], tuple[int, ...]]:
        match criterion:
            case Criterion.HEAD_TO_HEAD | Criterion.PLAYOFF:
                played = in_playoffs if criterion is Criterion.PLAYOFF else own
                return lambda entry: Tally.of(
                    [each for each in played[entry] if each.opponent in level], points
                ).merits(among_the_level)
            case Criterion.BUCHHOLZ:
                return lambda entry: (buchholz[entry],)
            case Criterion.LOT:
                return lambda entry: (lots[entry],)
        return lambda entry: tallies[entry].merits([criterion])

    compared_by_tentos: set[int] = set()
    level_for_playoff: dict[int, frozenset[int]] = {}

    def split(level: list[int], step: int) -> list[Row]:
        criterion = order[step]
        tied = set(level)
        key = measure(criterion, tied)
        if criterion in BY_TENTOS:
            compared_by_tentos.update(level)
        elif criterion is Criterion.HEAD_TO_HEAD:
            # Its mini-table comes to tentos after wins and games.
            before_tentos = len(leading) + 2
            met = {
                e: key(e)[:before_tentos] for e in level if any(p.opponent in tied for p in own[e])
            }
            alike = Counter(met.values())
            compared_by_tentos.update(entry for entry in met if alike[met[entry]] > 1)
        elif criterion is Criterion.PLAYOFF and level[0] not in level_for_playoff:
            level_for_playoff.update(dict.fromkeys(level, frozenset(level)))
        rows = []
        for _, same in groupby(sorted(level, key=key, reverse=True), key):
            first, *others = same
            if others:
                # Fewer entries make another mini-table, which may now tell them apart.
                is_a_mini_table = criterion in (Criterion.HEAD_TO_HEAD, Criterion.PLAYOFF)
                again = is_a_mini_table and len(others) + 1 < len(level)
                rows += split([first, *others], step if again else step + 1)
            else:
                row = Row(
                    first,
                    tallies[first],
                    buchholz[first],
                    split_by=criterion if step else None,
                    hangs_on_tentos=first in compared_by_tentos,
                    level_for_playoff=level_for_playoff.get(first, frozenset()),
                )
                rows.append(row)
        return rows

    return split([*entries], 0)


def _by_entry(
    entries: Sequence[int], performances: Iterable[Performance]
) -> dict[int, list[Performance]]:
    own: dict[int, list[Performance]] = {entry: [] for entry in entries}
    for performance in performances:
        if performance.entry in own:
            own[performance.entry].append(performance)
    return own
