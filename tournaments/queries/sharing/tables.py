"""Standings, as a bulletin."""

from collections.abc import Mapping, Sequence

from tournaments.formats.graph import Graph
from tournaments.formats.leagues.teams import TeamLeague
from tournaments.models import Tournament
from tournaments.queries.draws.club_columns import ClubTable, ranking_table, team_table
from tournaments.queries.draws.clubs import latest_club_tables_of
from tournaments.queries.draws.onward import destination_names
from tournaments.queries.draws.standings import RankedEntry, Standings, standings_by_stage
from tournaments.queries.draws.titles import group_title, stage_titles
from tournaments.queries.sharing.bulletins import Block, Name, Standing, TableBulletin
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _

NO_POSITION = "–"


def table_of(tournament: Tournament, graph: Graph, stage: int) -> TableBulletin | None:
    """None for a bracket. In a league of teams it is the clubs'."""
    groups = standings_by_stage(tournament).get(stage)
    if not groups:
        return None
    subtitle = stage_titles(graph)[stage]
    if isinstance(graph[stage], TeamLeague):
        clubs = team_table(latest_club_tables_of(tournament).get(stage, []))
        return _of_clubs(_("Standings"), subtitle, clubs)
    destinations = destination_names(graph, stage)
    blocks = tuple(
        Block(
            group_title(group.group) if len(groups) > 1 else "",
            tuple(_standing(group, each, destinations) for each in group.ranked),
            tuple(short for short, _full in group.columns),
        )
        for group in groups
    )
    note = legend = _legend(groups[0].columns)
    if any(row.goes_on for block in blocks for row in block.rows):
        note += f". {_('Those marked in gold would go on.')}"
    return TableBulletin(_("Standings"), subtitle, blocks, note, legend=legend)


def club_ranking_of(tournament: Tournament) -> TableBulletin | None:
    if not tournament.club_ranking:
        return None
    clubs = ranking_table(tournament, latest_club_tables_of(tournament)[None])
    return _of_clubs(clubs.title, "", clubs)


def _standing(group: Standings, each: RankedEntry, destinations: Mapping[int, str]) -> Standing:
    """Before the first result, positions would only tell the order of the lots."""
    destination = destinations.get(each.goes_to or 0) if group.has_results else None
    detail = [each.entry.club, each.status, each.remark, destination and f"→ {destination}"]
    return Standing(
        position=f"{each.position}º" if group.has_results else NO_POSITION,
        name=Name.of(each.entry, each.entry.name, dotted(*detail)),
        figures=tuple(map(str, each.figures)),
        goes_on=each.qualifies and group.has_results,
    )


def _of_clubs(title: str, subtitle: str, clubs: ClubTable) -> TableBulletin | None:
    rows = tuple(
        Standing(line.place, Name(line.club), tuple(map(str, line.figures))) for line in clubs.lines
    )
    block = Block("", rows, tuple(short for short, _full in clubs.columns))
    legend = _legend(clubs.columns)
    return TableBulletin(title, subtitle, (block,), legend, legend=legend) if rows else None


def _legend(columns: Sequence[tuple[str, str]]) -> str:
    return dotted(*map(" ".join, columns))
