"""The standings of a group, a league or a Swiss stage."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.urls import reverse

from tournaments.models import Tournament
from tournaments.queries.draws.standings import RankedEntry, Standings
from tournaments.web.components.basics import Notice, Tag

USUAL_COLUMNS = 5
"""Of figures. More leave a name no room beside them on a phone."""


@dataclass(frozen=True, slots=True)
class Column:
    short: str
    long: str


@dataclass(frozen=True, slots=True)
class StandingsRow:
    position: str
    goes_on: bool
    url: str
    number: int
    name: str
    club: str
    destination: str
    """The stage to which it would go now, where stages go by names."""
    style: str
    tag: Tag | None
    remark: str
    figures: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ShownStandings:
    columns: list[Column]
    rows: list[StandingsRow]
    warnings: list[Notice]
    how_to_check_the_lot: str

    @property
    def is_wide(self) -> bool:
        return len(self.columns) > USUAL_COLUMNS


def row_style(ranked: RankedEntry, destinations: Mapping[int, str]) -> str:
    """Going to the best of several stages is marked apart from going to another."""
    if ranked.goes_to is None:
        return ""
    return (
        "is-through" if ranked.goes_to == next(iter(destinations), ranked.goes_to) else "is-aside"
    )


def shown_standings(
    tournament: Tournament, standings: Standings, destinations: Mapping[int, str]
) -> ShownStandings:
    """Before the first result, positions would only repeat the lot."""
    has_results = standings.has_results
    rows = [
        StandingsRow(
            position=str(each.position) if has_results else "–",
            goes_on=each.qualifies and has_results,
            url=reverse("public-entry", args=[tournament.slug, each.entry.number]),
            number=each.entry.number,
            name=each.entry.name,
            club=each.entry.club,
            destination=destinations.get(each.goes_to or 0, "") if has_results else "",
            style=row_style(each, destinations) if has_results else "",
            tag=_tag(each),
            remark=each.remark,
            figures=each.figures,
        )
        for each in standings.ranked
    ]
    return ShownStandings(
        columns=[Column(short, long) for short, long in standings.columns],
        rows=rows,
        warnings=[Notice(text, icon="alert") for text in standings.warnings],
        how_to_check_the_lot=standings.how_to_check_the_lot,
    )


def _tag(ranked: RankedEntry) -> Tag | None:
    style = "tag--out" if ranked.is_disqualified else ""
    return Tag(ranked.status, style) if ranked.status else None
