"""A stage's tables of standings, with their entries."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules.phrases import Voice
from scoring.standings import Criterion, Row
from tournaments.formats.course import Course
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

    figures: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class StandingsTable:
    group: int
    lines: list[Line]
    criteria: Sequence[Criterion]

    @property
    def columns(self) -> list[tuple[str, str]]:
        """What each of a line's figures is, short and in full."""
        short = {
            Criterion.PLACING_POINTS: _("Pts"),
            Criterion.WINS: _("W"),
            Criterion.GAME_DIFFERENCE: _("GD"),
            Criterion.TENTO_DIFFERENCE: _("Dif"),
            Criterion.TENTOS_SCORED: _("For"),
        }
        return [
            (_("M"), _("matches")),
            *((short[each], Voice(_).say(each.label)) for each in self.criteria),
        ]

    @property
    def has_results(self) -> bool:
        return any(line.row.tally.played for line in self.lines)


def tables_of(tournament: Tournament, course: Course, number: int) -> list[StandingsTable]:
    stage, history = course[number - 1]
    tables = stage.standings(history) if history.layouts else []
    if not tables:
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
                    (row.tally.played, *row.tally.figures(stage.columns)),
                )
                for n, row in enumerate(rows, 1)
            ],
            stage.columns,
        )
        for group, rows in enumerate(tables, 1)
    ]
