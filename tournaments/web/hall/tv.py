"""The hall's TV, cut into slides."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from http import HTTPStatus
from typing import ClassVar

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tournaments.installation.addresses import served_origin
from tournaments.models import Entry, Tournament
from tournaments.queries.draws.club_columns import ranking_table, team_table
from tournaments.queries.draws.meetings import ClubMeeting
from tournaments.queries.draws.onward import destination_names, names_its_stages
from tournaments.queries.draws.placings import Title
from tournaments.queries.draws.titles import plan_title, round_title, stage_titles
from tournaments.queries.hall.tv import StageOnTv, on_tv
from tournaments.queries.hall.withdrawn_calls import WithdrawnCall, withdrawn_calls_in
from tournaments.queries.matches.records import voice_of
from tournaments.queries.matches.summaries import MatchSummary, SideSummary
from tournaments.queries.money.prize_words import prizes_in_words
from tournaments.queries.sharing.invitation import spell_fees
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext
from tournaments.web.access import early_public_page
from tournaments.web.components.basics import Attributes, Tag, spell_entries
from tournaments.web.components.match_status import countdown_of, status_of
from tournaments.web.components.podiums import PodiumStep, podium_of
from tournaments.web.components.sides import SideScore, mishap_of, side_score
from tournaments.web.frame import Live, Page, show
from tournaments.web.hall.tv_tables import (
    MOST_SLIDES,
    Slide,
    club_slides,
    in_parts,
    standings_slides,
)

BOARDS_AT_ONCE, MATCHES_AT_ONCE, CALLS_AT_ONCE = 4, 8, 128
ENTRIES_AT_ONCE = 16
SIDES_CALLED_BESIDE = 4
"""More than these take the whole screen."""
MOST_CHANGED_CALLS = 3
_POLL_SECONDS = 20


@dataclass(frozen=True, slots=True)
class TvSide:
    score: SideScore
    style: str
    is_winner: bool
    place: str
    mishap: Tag | None


@dataclass(frozen=True, slots=True)
class TvMatch:
    call: str
    """It changes with each new call, at which the TV starts over."""
    table: str
    countdown: Attributes
    sides: list[TvSide]
    status: list[Tag]
    remark: str
    stage: str = ""


@dataclass(frozen=True, slots=True)
class MatchSlide:
    title: str
    style: str
    matches: list[TvMatch]


@dataclass(frozen=True, slots=True)
class TvPodium:
    title: str
    steps: list[PodiumStep]


@dataclass(frozen=True, slots=True)
class Welcome:
    """What there is to tell while a draw is awaited."""

    facts: list[str]
    entries: list[Sequence[Entry]]


@dataclass(frozen=True)
class TvPage(Page):
    template: ClassVar[str] = "hall/tv.html"
    time_zone: str
    walls: list[MatchSlide]
    wall_size: int
    """How many calls a wall is laid out for."""
    boards: list[MatchSlide]
    rounds: list[MatchSlide]
    standings: list[Slide]
    podiums: list[TvPodium]
    welcome: Welcome | None
    changed_calls: list[str]
    """As "this call was withdrawn". They stay above every slide."""
    calling: str
    called_beside: list[TvMatch]
    next_title: str
    next_up: list[TvMatch]
    address: str
    invitation: str
    announcements: list[str]


@dataclass(frozen=True)
class WaitingTvPage(Page):
    template: ClassVar[str] = "hall/tv_waiting.html"


def tv(request: HttpRequest, slug: str) -> HttpResponse:
    """A tournament that is not announced yet looks like one that does not exist."""
    answer = _slides_of(request, slug)
    if answer.status_code != HTTPStatus.NOT_FOUND:
        return answer
    live = Live(poll_seconds=_POLL_SECONDS)
    return show(request, WaitingTvPage(), live=live, status=HTTPStatus.NOT_FOUND)


@early_public_page
def _slides_of(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    page = _page(tournament, _welcome(tournament))
    return show(request, page, tournament, live=Live(poll_seconds=_POLL_SECONDS))


def _welcome(tournament: Tournament) -> Welcome:
    if tournament.published:  # between two draws
        return Welcome([tournament.details], [])
    entries = tournament.entries.holding_places()
    plan = plan_title(stage.format for stage in tournament.stages.all())
    facts = [
        tournament.details,
        dotted(_(tournament.ruleset.title), plan, spell_entries(entries.count())),
        spell_fees(tournament),
        dotted(
            *(f"{n}º: {prize}" for n, prize in enumerate(prizes_in_words(tournament), 1) if prize)
        ),
    ]
    listed = [*entries[: ENTRIES_AT_ONCE * MOST_SLIDES]] if tournament.lists_entries else []
    return Welcome([*filter(None, facts)], in_parts(listed, ENTRIES_AT_ONCE))


def _page(tournament: Tournament, welcome: Welcome) -> TvPage:
    now = on_tv(tournament)
    fills_the_screen = sum(len(each.sides) for each in now.called) > SIDES_CALLED_BESIDE
    pairs = sum(-(-len(each.sides) // 2) for each in now.called)
    names = stage_titles(now.graph) if names_its_stages(now.graph) else {}
    share = max(2, MOST_SLIDES // max(1, len(now.stages)))
    rounds, standings = list[MatchSlide](), list[Slide]()
    for stage in now.stages:
        name = names.get(stage.number, "")
        rounds += [*_round_slides(stage, name)][:share]
        standings += _table_slides(stage, name, destination_names(now.graph, stage.number))[:share]
    podiums = [_podium(each, is_named=bool(names)) for each in now.titles]
    is_between_draws = not (podiums or now.in_play or rounds or standings)
    if now.club_ranking:
        standings += club_slides(ranking_table(tournament, now.club_ranking))
    walls = [_slide(_("Go to your table"), part) for part in in_parts(now.called, CALLS_AT_ONCE)]
    calling = ngettext("One table is calling.", "{n} tables are calling.", now.called_count)
    return TvPage(
        time_zone=tournament.time_zone,
        walls=walls if fills_the_screen else [],
        wall_size=next((size for size in (8, 18, 32, 64) if pairs <= size), CALLS_AT_ONCE),
        boards=_slides(_("Playing now"), now.in_play, BOARDS_AT_ONCE, blank="–"),
        rounds=rounds,
        standings=standings,
        podiums=podiums,
        welcome=welcome if is_between_draws else None,
        changed_calls=[*map(_changed_call, withdrawn_calls_in(tournament)[:MOST_CHANGED_CALLS])],
        calling=calling.format(n=now.called_count) if now.called_count else "",
        called_beside=[] if fills_the_screen else [*map(_match, now.called)],
        next_title=_("After the break") if tournament.calls_held else _("Next up"),
        next_up=[*map(_match, now.next_up)],
        address=served_origin() + reverse("public", args=[tournament.slug]),
        invitation=_("Sign up here") if tournament.takes_signups else _("Find your table"),
        announcements=[text for text in tournament.announcements if text],
    )


def _round_slides(stage: StageOnTv, name: str) -> Iterator[MatchSlide]:
    for each in stage.rounds:
        yield from _slides(dotted(name, round_title(each.id)), each.summaries, MATCHES_AT_ONCE)
    for part in in_parts(stage.meetings, MATCHES_AT_ONCE):
        title = dotted(name, round_title(part[0].summaries[0].match.round_id))
        yield MatchSlide(title, "", [*map(_meeting, part)])


def _meeting(meeting: ClubMeeting) -> TvMatch:
    figures = [*map(str, meeting.score)] if meeting.score else ["", ""]
    sides = [
        TvSide(
            score=SideScore(None, club, "", figures[side]),
            style="is-winner" if side == meeting.winner else "",
            is_winner=side == meeting.winner,
            place="",
            mishap=None,
        )
        for side, club in enumerate(meeting.clubs)
    ]
    remark = _("so far") if meeting.score and not meeting.is_over else ""
    return TvMatch("", "", {}, sides, [], remark)


def _table_slides(stage: StageOnTv, name: str, destinations: Mapping[int, str]) -> list[Slide]:
    clubs = club_slides(team_table(stage.clubs, dotted(name, _("Clubs")))) if stage.clubs else []
    alone = _("Dupla by dupla") if clubs else _("Standings")
    return [*clubs, *standings_slides(name, stage.standings, destinations, alone)]


def _podium(title: Title, *, is_named: bool) -> TvPodium:
    heading = dotted(
        _("Podium"), is_named and title.name, title.is_provisional and _("provisional")
    )
    return TvPodium(heading, podium_of(title))


def _slides(
    title: str, matches: Sequence[MatchSummary], size: int, blank: str = ""
) -> list[MatchSlide]:
    size = 2 if any(each.has_many_sides for each in matches) else size
    return [_slide(title, part, blank) for part in in_parts(matches, size)]


def _slide(title: str, matches: Sequence[MatchSummary], blank: str = "") -> MatchSlide:
    style = "many" if matches[0].has_many_sides else ""
    return MatchSlide(title, style, [_match(each, blank) for each in matches])


def _match(summary: MatchSummary, blank: str = "") -> TvMatch:
    match = summary.match
    sides = [
        TvSide(
            score=replace(side_score(side, blank=blank), name=side.short_name),
            style=_style(side),
            is_winner=side.is_winner,
            place=f"{side.place}º{' =' * side.is_level}" if side.place else "",
            mishap=mishap_of(side),
        )
        for side in summary.ranked_sides
    ]
    call, table = f"{match.id}:{match.table}", str(match.table or "–")
    remark = f"= {_('Level: the order of the draw decides')}" if match.state["level"] else ""
    remark = _("A draw") if match.is_drawn else remark
    status = status_of(summary, in_a_season=match.tournament.is_a_season)
    return TvMatch(call, table, countdown_of(summary), sides, status, remark, match.stage_label)


def _style(side: SideSummary) -> str:
    return "is-winner" if side.is_winner else "" if side.entry else "is-open"


def _changed_call(call: WithdrawnCall) -> str:
    if call.is_called_again:
        said = _("Table {table} has changed, and is now {names}.")
        return said.format(table=call.table, names=MatchSummary(call.match).names)
    said = _("The call to table {table} was withdrawn: {names}.")
    return said.format(table=call.table, names=" × ".join(voice_of(call.entry_ids).sides))
