"""A stage's tables of standings, with their entries."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from scoring.standings import Row
from tournaments.formats.course import Course
from tournaments.formats.tabled import Tabled
from tournaments.models import Entry, Tournament


@dataclass(frozen=True, slots=True)
class Line:
    stage: int
    group: int
    position: int
    entry: Entry
    row: Row
    qualifies: bool
    """It would go on if the stage ended now."""
    is_disqualified: bool

    @property
    def figures(self) -> list[int]:
        tally = self.row.tally
        differences = [tally.game_difference, tally.tento_difference]
        return [tally.played, tally.wins, *differences, tally.tentos_scored]


@dataclass(frozen=True, slots=True)
class StandingsTable:
    group: int
    lines: list[Line]

    @property
    def columns(self) -> list[tuple[str, str]]:
        """What each of a line's figures is, short and in full."""
        return [
            (_("M"), _("matches")),
            (_("W"), _("match wins")),
            (_("GD"), _("game difference")),
            (_("TD"), _("tento difference")),
            (_("TS"), _("tentos scored")),
        ]

    @property
    def has_results(self) -> bool:
        return any(line.row.tally.played for line in self.lines)


def tables_of(tournament: Tournament, course: Course, number: int) -> list[StandingsTable]:
    stage, history = course[number - 1]
    if not isinstance(stage, Tabled) or not history.layouts:
        return []
    pots = stage.qualifiers(history) if number < len(course) else []
    going_on = {entrant.id for pot in pots for entrant in pot}
    entries = tournament.entries.in_bulk()
    return [
        StandingsTable(
            group,
            [
                Line(
                    number,
                    group,
                    n,
                    entries[row.entry],
                    row,
                    row.entry in going_on,
                    row.entry in history.disqualified,
                )
                for n, row in enumerate(rows, 1)
            ],
        )
        for group, rows in enumerate(stage.standings(history), 1)
    ]
