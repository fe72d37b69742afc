"""The TV's slides of standings, and of clubs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from tournaments.queries.draws.club_columns import ClubTable
from tournaments.queries.draws.standings import RankedEntry, Standings
from tournaments.queries.draws.titles import group_title
from tournaments.text.joining import dotted
from tournaments.web.components.standings import USUAL_COLUMNS, Column, row_style

Item = TypeVar("Item")

RANKED_AT_ONCE = 9
MOST_SLIDES = 32
"""Of each kind, or a turn would outlast a match."""


@dataclass(frozen=True, slots=True)
class TvRow:
    position: str
    name: str
    figures: Sequence[int | str]
    number: int | None = None
    club: str = ""
    remark: str = ""
    style: str = ""
    is_ticked: bool = False
    destination: str = ""


@dataclass(frozen=True, slots=True)
class TvStandings:
    title: str
    columns: list[Column]
    rows: list[TvRow]
    warnings: list[str]

    @property
    def is_wide(self) -> bool:
        return len(self.columns) > USUAL_COLUMNS


Slide = Sequence[TvStandings]


def in_parts(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    starts = range(0, len(items), size)[:MOST_SLIDES]
    return [items[first : first + size] for first in starts]


def standings_slides(
    stage: str, by_group: Sequence[Standings], destinations: Mapping[int, str], alone: str
) -> list[Slide]:
    """Small groups go two to a slide. `alone` is the title of a table that is the only one."""
    at_once = 2 if len(by_group) > 1 and len(by_group[0].ranked) <= 4 else 1
    parts = [
        TvStandings(
            dotted(stage, group_title(group.group) if len(by_group) > 1 else alone),
            [Column(*column) for column in group.columns],
            _rows(part, destinations, has_results=group.has_results),
            group.warnings,
        )
        for group in by_group[: MOST_SLIDES * at_once]
        for part in in_parts(group.ranked, RANKED_AT_ONCE)
    ]
    return in_parts(parts, at_once)


def _rows(
    part: Sequence[RankedEntry], destinations: Mapping[int, str], *, has_results: bool
) -> list[TvRow]:
    return [
        TvRow(
            position=f"{each.position}º" if has_results else "",
            name=each.entry.name,
            figures=each.figures,
            number=each.entry.number,
            club=each.entry.club,
            remark=dotted(each.status, each.remark),
            style=row_style(each, destinations) if has_results else "",
            is_ticked=each.qualifies and has_results and not destinations,
            destination=destinations.get(each.goes_to or 0, "") if has_results else "",
        )
        for each in part
    ]


def club_slides(table: ClubTable) -> list[Slide]:
    columns = [Column(*column) for column in table.columns]
    rows = [TvRow(line.place, line.club, line.figures) for line in table.lines]
    return [
        [TvStandings(table.title, columns, [*part], [])] for part in in_parts(rows, RANKED_AT_ONCE)
    ]
