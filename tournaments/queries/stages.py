"""One stage as a page shows it: a bracket, or tables of standings with their matches."""

from dataclasses import dataclass, field

from django.db.models import Min

from rules.phrases import Phrase
from tournaments.formats.advancement import Status
from tournaments.formats.course import Course
from tournaments.models import Draw, Stage, Tournament
from tournaments.queries.brackets import Lane, Round, lanes_of, rounds_of
from tournaments.queries.standings import StandingsTable, tables_of

MOST_MATCHES_LISTED = 30
"""Past this, a group shows one round at a time."""


@dataclass(frozen=True, slots=True)
class StageView:
    stage: Stage
    draws: list[Draw]
    lanes: list[Lane] = field(default_factory=list)
    tables: list[StandingsTable] = field(default_factory=list)
    group_count: int = 0
    rounds: list[Round] = field(default_factory=list)
    round_numbers: list[int] = field(default_factory=list)
    """Those to choose from, where one round is shown at a time."""

    @property
    def described(self) -> list[Phrase]:
        return [*self.stage.format.described(is_last=True)]


def stage_view(
    tournament: Tournament,
    course: Course,
    stage: Stage,
    group: int | None,
    round_number: int | None,
) -> StageView:
    draws = list(Draw.objects.published_in(tournament).filter(stage=stage))
    matches = stage.matches.published().with_sides()
    tables = tables_of(tournament, course, stage.number)
    if not tables and not stage.format.is_drawn_by_round:
        return StageView(stage, draws, lanes_of(matches))
    group_count = len(tables)
    if group_count > 1:
        if group not in range(1, group_count + 1):
            return StageView(stage, draws, tables=tables, group_count=group_count)
        tables, matches = (
            [table for table in tables if table.group == group],
            matches.filter(group=group),
        )

    numbers: list[int] = []
    if stage.format.is_drawn_by_round or matches.count() > MOST_MATCHES_LISTED:
        numbers = sorted(set(matches.values_list("round", flat=True)))
        to_play = matches.exclude(status__in=[Status.FINISHED, Status.SKIPPED])
        current = to_play.aggregate(first=Min("round"))["first"] or numbers[-1]
        matches = matches.filter(
            round=round_number if round_number and round_number in numbers else current
        )
    return StageView(stage, draws, [], tables, group_count, rounds_of(matches), numbers)
