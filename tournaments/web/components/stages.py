"""The stage that an address asks for, which the public and the organizer see alike."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse

from rules.phrases import Voice
from tournaments.formats.fixtures import Phase, RoundId, Section
from tournaments.formats.graph import Graph
from tournaments.formats.knockouts.knockout import SingleElimination
from tournaments.formats.leagues.ranked import Ranked
from tournaments.formats.leagues.teams import TeamLeague
from tournaments.formats.stage_histories import StageHistories
from tournaments.models import Draw, Stage, Tournament
from tournaments.money.amounts import reais
from tournaments.queries.draws.club_columns import ClubTable, team_table
from tournaments.queries.draws.kept_draws import is_followed_by_a_kept_draw
from tournaments.queries.draws.onward import destination_names, where_they_go
from tournaments.queries.draws.placings import Results, results_of
from tournaments.queries.draws.stages import StageChoice, StageView, stage_to_open_on, stage_view
from tournaments.queries.draws.standings import Standings
from tournaments.queries.draws.titles import (
    group_title,
    short_round_title,
    stage_title,
    stage_titles,
)
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Link, Notice, with_query
from tournaments.web.components.brackets import (
    Bracket,
    Champion,
    ShownRound,
    bracket,
    champion_in,
    shown_round,
)
from tournaments.web.components.dates import CalendarLinks, public_calendar_links
from tournaments.web.components.standings import ShownStandings, shown_standings
from tournaments.web.forms import number_in

_MOST_GROUPS_WITHOUT_A_MENU = 4
_MOST_PARTS_LISTED_OPEN = 9
_MOST_STAGES_LISTED_OPEN = 8


@dataclass(frozen=True, slots=True)
class StageParts:
    """A stage that is too large for one page."""

    title: str
    links: list[Link]
    is_open: bool


@dataclass(frozen=True, slots=True)
class Group:
    title: str
    url: str
    standings: ShownStandings


@dataclass(frozen=True, slots=True)
class Winner:
    champion: Champion
    style: str


@dataclass(frozen=True, slots=True)
class ShownStage:
    """It is a `bracket`, all its `groups`, one `group` with its `rounds`, or only `rounds`."""

    title: str
    number: int
    winners: list[Winner]
    places_url: str
    stages: list[Link]
    folds_stages: bool
    still_to_draw: str
    notices: list[Notice]
    parts: StageParts | None
    bracket: Bracket | None
    clubs: ClubTable | None
    groups: list[Group]
    lists_groups: bool
    group: Group | None
    all_groups_url: str
    round_links: list[Link]
    rounds: list[ShownRound]
    onward: str
    legend: str
    draw_number: str
    draws_url: str
    calendar: CalendarLinks | None


def shown_stage(
    request: HttpRequest,
    tournament: Tournament,
    histories: StageHistories,
    route: str,
    number: int | None = None,
) -> ShownStage | None:
    """That one, the one in the address, or one in play. `route` is where a match leads."""
    planned = zip(tournament.stages.all(), histories, strict=False)
    drawn = {stage.number: stage for stage, (_format, history) in planned if history.layouts}
    if not drawn:
        return None
    choice = StageChoice(*(number_in(request.GET, n) for n in ("group", "round", "page", "match")))
    asked = number or number_in(request.GET, "stage") or _stage_holding(tournament, choice.match)
    stage = drawn.get(asked or 0) or drawn[stage_to_open_on(histories) or min(drawn)]
    view, results = (
        stage_view(tournament, histories, stage, choice),
        results_of(tournament, histories),
    )
    graph, labels = results.graph, _labels(results.graph)
    clubs = next((each.clubs for each in results.titles if each.stages[-1] == stage.number), ())
    annulled = results.annulled.get(stage.number, frozenset())
    destinations = destination_names(graph, stage.number)
    groups = [_group(tournament, view, standings, destinations) for standings in view.standings]
    shows_every_group = view.group_count > 1 and not view.rounds
    links = [Link(labels[n], f"?stage={n}", is_current=n == stage.number) for n in drawn]
    return ShownStage(
        title=stage_title(stage.format) if graph.is_a_chain else labels[stage.number],
        number=stage.number,
        winners=_winners(results, view),
        places_url=reverse("public-places", args=[tournament.slug]),
        stages=links if len(links) > 1 or len(results.titles) > 1 else [],
        folds_stages=len(links) > _MOST_STAGES_LISTED_OPEN,
        still_to_draw=_still_to_draw(results, drawn.keys()),
        notices=[*_notices(view)],
        parts=_parts(request, view),
        bracket=bracket(tournament, view.lanes, route, results) if view.lanes else None,
        clubs=team_table(clubs) if clubs else None,
        groups=groups if shows_every_group else [],
        lists_groups=len(groups) > _MOST_GROUPS_WITHOUT_A_MENU,
        group=groups[0] if groups and not shows_every_group else None,
        all_groups_url=f"?stage={stage.number}" if view.group_count > 1 else "",
        round_links=_round_links(view),
        rounds=[shown_round(tournament, each, route, annulled, clubs) for each in view.rounds],
        onward=" ".join(where_they_go(graph, stage.number)),
        legend="" if view.lanes else _legend(view, graph, names_destinations=bool(destinations)),
        draw_number=draw_number_of(view.draws[-1]),
        draws_url=reverse("public-draws", args=[tournament.slug]),
        calendar=public_calendar_links(tournament),
    )


def draw_number_of(draw: Draw) -> str:
    return "" if draw.by_hand else _("Draw number {seed}.").format(seed=draw.seed)


def reentry_fee_of(stage: Stage) -> str:
    fee = stage.format.reentry_fee if isinstance(stage.format, SingleElimination) else None
    return _("The fee is {fee}.").format(fee=reais(fee)) if fee else ""


def held_notice() -> Notice:
    said = _(
        "The later matches are on hold: an earlier stage has a match to play again, or under "
        "appeal, which may change who goes on."
    )
    return Notice(said, icon="pause")


def _stage_holding(tournament: Tournament, match: int | None) -> int | None:
    if match is None:
        return None
    found = tournament.matches.published().filter(number=match)
    return found.values_list("stage__number", flat=True).first()


def _labels(graph: Graph) -> dict[int, str]:
    """Stages that follow one another are numbered, and those that run at once are named."""
    if graph.is_a_chain:
        return {n: f"{n}. {stage_title(stage)}" for n, stage in enumerate(graph.stages, 1)}
    return stage_titles(graph)


def _winners(results: Results, view: StageView) -> list[Winner]:
    """Of its category's titles. On a wide screen, a bracket shows the only one itself."""
    line = results.graph.line_of(view.stage.number)
    champions = {n: champion for n in line if (champion := champion_in(results, n))}
    is_crowned = bool(view.lanes) and view.lanes[0].is_crowned
    style = "only-phones" if is_crowned and [*champions] == [view.stage.number] else ""
    return [Winner(champion, style) for champion in champions.values()]


def _still_to_draw(results: Results, drawn: Set[int]) -> str:
    """Those next in each line, but not one that too few have come to."""
    graph = results.graph
    if graph.is_a_chain:
        return ""
    settled = {number for each in results.rankings if each.is_over for number in each.stages}
    awaited = [
        title
        for number, title in stage_titles(graph).items()
        if number not in drawn | settled and graph.sources[number].stage in {None, *drawn}
    ]
    return _("Still to be drawn: {stages}.").format(stages="; ".join(awaited)) if awaited else ""


def _notices(view: StageView) -> Iterator[Notice]:
    plan = view.stage.format
    takes_reentries = isinstance(plan, SingleElimination) and plan.repechage == "re-entry"
    if takes_reentries and len(view.draws) == 1:
        said = _("Whoever loses this round may re-enter with the organizer, before the next draw.")
        yield Notice(f"{said} {reentry_fee_of(view.stage)}")
    if view.is_held:
        yield held_notice()
    if is_followed_by_a_kept_draw(view.stage):
        yield Notice(
            _(
                "A result here was corrected after the next draw, which was kept as it was drawn. "
                "Who went on may differ from these standings."
            ),
            icon="alert",
        )


def _parts(request: HttpRequest, view: StageView) -> StageParts | None:
    if view.page_count < 2:
        return None
    links = [
        Link(
            _("The last rounds")
            if view.has_last_rounds and number == view.page_count
            else str(number),
            with_query(request, stage=view.stage.number, page=number, match=None),
            is_current=number == view.page,
        )
        for number in range(1, view.page_count + 1)
    ]
    title = _("Part {n} of {total}").format(n=view.page, total=view.page_count)
    return StageParts(title, links, is_open=view.page_count <= _MOST_PARTS_LISTED_OPEN)


def _group(
    tournament: Tournament, view: StageView, standings: Standings, destinations: Mapping[int, str]
) -> Group:
    alone = _("Dupla by dupla") if isinstance(view.stage.format, TeamLeague) else _("Standings")
    return Group(
        title=group_title(standings.group) if view.group_count > 1 else alone,
        url=f"?stage={view.stage.number}&group={standings.group}",
        standings=shown_standings(tournament, standings, destinations),
    )


def _round_links(view: StageView) -> list[Link]:
    if len(view.round_numbers) < 2:
        return []
    group = view.standings[0].group if view.standings else ""
    shown = {each.id.number for each in view.rounds}
    return [
        Link(
            _round_label(view, n),
            f"?stage={view.stage.number}&group={group}&round={n}#matches",
            n in shown,
        )
        for n in view.round_numbers
    ]


def _round_label(view: StageView, number: int) -> str:
    phase = view.round_choices[number]
    if phase is Phase.ROUND or view.stage.format.most_sides > 2:
        return f"{number}ª"
    title = short_round_title(RoundId(Section.MAIN, number, phase))
    alike = [n for n, other in view.round_choices.items() if other is phase]
    return f"{title} {alike.index(number) + 1}" if len(alike) > 1 else title


def _legend(view: StageView, graph: Graph, *, names_destinations: bool) -> str:
    plan, say = view.stage.format, Voice(_).say
    if not view.standings:
        return " ".join(map(say, view.described))
    columns = dotted(*(f"{short} {long}" for short, long in view.standings[0].columns))
    sentences = [f"{columns}.", _("Under a name is what split its tie.")]
    if names_destinations:
        sentences.append(_("An arrow shows where each would go now."))
    elif plan.advance or graph.followers_of(view.stage.number):
        sentences.append(_("A green mark shows who would go on now."))
    if isinstance(plan, Ranked) and plan.counts_points and not plan.worth.by_games:
        worth = _("A win gives {win}, a draw {draw} and a loss {loss}.")
        sentences.append(worth.format(**plan.worth.model_dump()))
    order = ", ".join(say(each.label) for each in getattr(plan, "tiebreaks", ()))
    return " ".join([*sentences, _("Order:"), f"{order}."])
