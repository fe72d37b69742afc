"""One stage as a page shows it: a bracket, or tables of standings with their matches."""

from dataclasses import dataclass, field, replace
from typing import TypeVar

from django.core.paginator import Paginator
from django.db.models import Min

from rules.phrases import Phrase
from tournaments.formats.advancement import Status
from tournaments.formats.course import Course
from tournaments.models import Draw, Stage, Tournament
from tournaments.queries.brackets import Lane, Round, lanes_of, rounds_of
from tournaments.queries.parts import part_of
from tournaments.queries.standings import StandingsTable, tables_of

Item = TypeVar("Item")
LINES_PER_PAGE = 128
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
    page: int = 1
    page_count: int = 1

    @property
    def is_held(self) -> bool:
        return any(draw.held for draw in self.draws)

    @property
    def described(self) -> list[Phrase]:
        return [*self.stage.format.described(is_last=True)]


@dataclass(frozen=True, slots=True)
class Wanted:
    group: int | None = None
    round: int | None = None
    page: int | None = None
    match: int | None = None


def stage_view(tournament: Tournament, course: Course, stage: Stage, wanted: Wanted) -> StageView:
    draws = list(Draw.objects.published_in(tournament).filter(stage=stage))
    matches = stage.matches.published()
    tables = tables_of(tournament, course, stage.number)
    if not tables and not stage.format.is_drawn_by_round:
        part = part_of(matches, wanted.page, wanted.match)
        lanes = lanes_of(part.matches.with_sides())
        return StageView(stage, draws, lanes, page=part.number, page_count=part.count)
    group_count = len(tables)
    if group_count > 1 and wanted.group not in range(1, group_count + 1):
        pages = Paginator(tables, max(1, LINES_PER_PAGE // len(tables[0].lines)))
        page = pages.get_page(wanted.page)
        return StageView(
            stage, draws, [], [*page], group_count, page=page.number, page_count=pages.num_pages
        )
    if group_count > 1:
        tables = [table for table in tables if table.group == wanted.group]
        matches = matches.filter(group=wanted.group)
    numbers: list[int] = []
    if stage.format.is_drawn_by_round or matches.count() > MOST_MATCHES_LISTED:
        numbers = sorted(set(matches.values_list("round", flat=True)))
        to_play = matches.exclude(status__in=[Status.FINISHED, Status.SKIPPED])
        current = to_play.aggregate(first=Min("round"))["first"] or numbers[-1]
        matches = matches.filter(
            round=wanted.round if wanted.round and wanted.round in numbers else current
        )
    # A long table and its round's matches are cut into the same number of pages.
    seats = matches.count() * stage.format.most_sides
    count = -(-(len(tables[0].lines) if tables else seats) // LINES_PER_PAGE)
    number = min(wanted.page or 1, count)
    shown = [replace(table, lines=_share(table.lines, number, count)) for table in tables]
    rounds = rounds_of(
        matches.filter(
            id__in=_share([*matches.values_list("id", flat=True)], number, count)
        ).with_sides()
    )
    return StageView(stage, draws, [], shown, group_count, rounds, numbers, number, count)


def _share(items: list[Item], number: int, count: int) -> list[Item]:
    return items[len(items) * (number - 1) // count : len(items) * number // count]
