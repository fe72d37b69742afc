"""One stage as a page shows it: a bracket, or standings with their matches."""

from collections.abc import Set
from dataclasses import dataclass, field, replace
from typing import TypeVar

from django.core.paginator import Paginator
from django.db.models import Min

from rules.phrases import Phrase
from tournaments.formats.fixtures import Phase
from tournaments.formats.graph import Graph
from tournaments.formats.leagues.teams import TeamLeague
from tournaments.formats.stage_histories import StageHistories, graph_of
from tournaments.models import Draw, Stage, Tournament
from tournaments.queries.draws.bracket_parts import part_of
from tournaments.queries.draws.brackets import Lane, Round, lanes_of, rounds_of
from tournaments.queries.draws.standings import Standings, standings_of
from tournaments.queries.season.turns import this_round

Item = TypeVar("Item")
ROWS_PER_PAGE = 128
MOST_MATCHES_LISTED = 30
"""Past this, a group shows one round at a time."""


@dataclass(frozen=True, slots=True)
class StageView:
    stage: Stage
    draws: list[Draw]
    lanes: list[Lane] = field(default_factory=list)
    standings: list[Standings] = field(default_factory=list)
    group_count: int = 0
    rounds: list[Round] = field(default_factory=list)
    round_choices: dict[int, Phase] = field(default_factory=dict)
    """By number, where one round is shown at a time."""
    page: int = 1
    page_count: int = 1
    has_last_rounds: bool = False

    @property
    def round_numbers(self) -> list[int]:
        return [*self.round_choices]

    @property
    def is_held(self) -> bool:
        return any(draw.held for draw in self.draws)

    @property
    def described(self) -> list[Phrase]:
        return [*self.stage.format.described(is_last=True)]


@dataclass(frozen=True, slots=True)
class StageChoice:
    group: int | None = None
    round: int | None = None
    page: int | None = None
    match: int | None = None


def stages_on_show(graph: Graph, drawn: Set[int]) -> list[int]:
    """Of those drawn, all but the ones that have given way to their followers."""
    return [n for n in sorted(drawn) if graph.ends_a_title(n) or not drawn >= {*graph.closing(n)}]


def stage_to_open_on(histories: StageHistories) -> int | None:
    """The first that is being played or, with none, the first title."""
    graph = graph_of(histories)
    drawn = {n for n, (_stage, history) in enumerate(histories, 1) if history.layouts}

    shown = stages_on_show(graph, drawn)
    if len(shown) < 2:
        return next(iter(shown), None)
    in_play = [n for n in shown if not graph[n].is_over(histories[n - 1][1])]
    return [*in_play, *filter(graph.ends_a_title, shown), *shown][0]


def stage_view(
    tournament: Tournament, histories: StageHistories, stage: Stage, wanted: StageChoice
) -> StageView:
    draws = list(Draw.objects.published_in(tournament).filter(stage=stage))
    matches = stage.matches.published()
    standings = standings_of(tournament, histories, stage.number)
    if not standings and not stage.format.is_drawn_by_round:
        part = part_of(matches, wanted.page, wanted.match)
        lanes = lanes_of(part.matches.read_with_sides())
        return StageView(
            stage,
            draws,
            lanes,
            page=part.number,
            page_count=part.count,
            has_last_rounds=part.has_last_rounds,
        )
    group_count = len(standings)
    if group_count > 1 and wanted.group not in range(1, group_count + 1):
        pages = Paginator(standings, max(1, ROWS_PER_PAGE // len(standings[0].ranked)))
        page = pages.get_page(wanted.page)
        return StageView(
            stage, draws, [], [*page], group_count, page=page.number, page_count=pages.num_pages
        )
    if group_count > 1:
        standings = [group for group in standings if group.group == wanted.group]
        matches = matches.filter(group=wanted.group)
    phases: dict[int, Phase] = {}
    is_by_round = stage.format.is_drawn_by_round or tournament.is_a_season
    if is_by_round or matches.count() > MOST_MATCHES_LISTED:
        rounds_drawn = matches.exclude(phase=Phase.THIRD_PLACE).values_list("round", "phase")
        phases = {n: Phase(phase) for n, phase in rounds_drawn.order_by("round").distinct()}
        to_play = matches.unfinished()
        in_a_season = this_round(matches) if tournament.is_a_season else None
        current = in_a_season or to_play.aggregate(first=Min("round"))["first"] or max(phases)
        matches = matches.filter(
            round=wanted.round if wanted.round and wanted.round in phases else current
        )
    # A long table and its round's matches are cut into the same number of pages.
    seats = matches.count() * stage.format.most_sides
    count = -(-(len(standings[0].ranked) if standings else seats) // ROWS_PER_PAGE)
    number = min(wanted.page or 1, count)
    shown = [replace(group, ranked=_share(group.ranked, number, count)) for group in standings]
    # Nor is a meeting of two clubs cut: it has a match for each entry of a club.
    together = len(draws[0].layout[0]) if isinstance(stage.format, TeamLeague) else 1
    ids = [*matches.values_list("id", flat=True)]
    runs = [ids[first : first + together] for first in range(0, len(ids), together)]
    on_the_page = [each for run in _share(runs, number, count) for each in run]
    rounds = rounds_of(matches.filter(id__in=on_the_page).read_with_sides())
    return StageView(stage, draws, [], shown, group_count, rounds, phases, number, count)


def _share(items: list[Item], number: int, count: int) -> list[Item]:
    return items[len(items) * (number - 1) // count : len(items) * number // count]
