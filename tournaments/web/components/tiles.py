"""The hall's tables, each as a tile with its match."""

from dataclasses import dataclass

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.urls import reverse

from rules.phrases import Voice
from scoring.summary import ClockState
from tournaments.models import Tournament
from tournaments.queries.hall.status import HallStatus, first_of
from tournaments.queries.matches.summaries import MatchSummary, Situation
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import (
    Attributes,
    Notice,
    Pager,
    Tag,
    day_and_hour,
    pager_for,
)
from tournaments.web.components.match_boxes import MatchList, match_list
from tournaments.web.components.match_status import countdown_of, status_of
from tournaments.web.components.sides import SideScore, side_score

TABLES_PER_PAGE = 128
_NEXT_MATCHES = 12
_LATEST_RESULTS = 6


@dataclass(frozen=True, slots=True)
class Tile:
    url: str
    situation: str
    countdown: Attributes
    where: str
    title: str
    clock: ClockState
    shows_time: bool
    shows_grace: bool
    sides: list[SideScore]
    status: list[Tag]


def tile(tournament: Tournament, summary: MatchSummary, route: str) -> Tile:
    clock = summary.match.state["clock"]
    return Tile(
        url=reverse(route, args=[tournament.slug, summary.match.number]),
        situation=summary.situation,
        countdown=countdown_of(summary),
        where=summary.where,
        title=dotted(summary.numbered, summary.title),
        clock=clock,
        shows_time=bool(clock["limit"] and clock["started"]),
        shows_grace=summary.situation is Situation.CALLED,
        sides=[side_score(side, blank="–") for side in summary.sides],
        status=status_of(summary, in_a_season=tournament.is_a_season),
    )


@dataclass(frozen=True, slots=True)
class HallOverview:
    notice: Notice | None
    legend: str
    tiles: list[Tile]
    pager: Pager | None
    when_empty: str
    lists: list[MatchList]
    has_tables: bool = True


def hall_overview(request: HttpRequest, hall: HallStatus, route: str) -> HallOverview:
    """`route` is where a match leads."""
    tournament = hall.tournament
    if tournament.is_a_season:
        return _season_overview(hall, route)
    page = Paginator(hall.at_tables, TABLES_PER_PAGE).get_page(request.GET.get("page"))
    seated = [MatchSummary(match) for match in page]
    return HallOverview(
        notice=calls_notice(tournament, has_a_queue=hall.queued_count > 0),
        legend=dotted(_("time left"), figures_legend(tournament, seated)),
        tiles=[tile(tournament, summary, route) for summary in seated],
        pager=pager_for(request, page),
        when_empty="" if seated else why_no_table_plays(hall),
        lists=[
            queue_list(hall, route),
            match_list(tournament, _("On hold"), first_of(hall.held), route),
        ],
    )


def _season_overview(hall: HallStatus, route: str) -> HallOverview:
    latest = first_of(hall.finished, _LATEST_RESULTS)
    lists = [
        queue_list(hall, route),
        match_list(hall.tournament, _("On hold"), first_of(hall.held), route),
        match_list(hall.tournament, _("Latest results"), latest, route),
    ]
    return HallOverview(None, "", [], None, "", lists, has_tables=False)


def queue_list(hall: HallStatus, route: str) -> MatchList:
    """A season has no queue, and its matches come by date."""
    if hall.tournament.is_a_season:
        first, total = first_of(hall.to_play, _NEXT_MATCHES), hall.to_play.count()
        return match_list(hall.tournament, _("Matches to play"), first, route, total)
    first = first_of(hall.queue)
    return match_list(hall.tournament, _("In the queue"), first, route, hall.queued_count)


def figures_legend(tournament: Tournament, shown: list[MatchSummary]) -> str:
    unit = Voice(_).say(tournament.ruleset.unit)
    has_games = any(each.match.length.has_games for each in shown)
    return f"({_('games')}) {unit}" if has_games else unit


def why_no_table_plays(hall: HallStatus) -> str:
    if hall.total:
        return _("No match is at a table now.")
    return _("The matches appear here once the bracket is published.")


def calls_notice(tournament: Tournament, *, has_a_queue: bool) -> Notice | None:
    """Why matches that could be called are not."""
    if tournament.is_a_season:
        return None
    if tournament.calls_held:
        return Notice(_("A break: no new match is being called."), icon="pause")
    if not (tournament.next_call_at and has_a_queue):
        return None
    said = _("Some matches wait for a rest, a start time or the time to appeal. Next call: {time}.")
    return Notice(said.format(time=day_and_hour(tournament.next_call_at)), icon="pause")
