"""The console that keeps one match, hand by hand or card by card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from django.http import HttpRequest, HttpResponse

from rules.game import Json, Topic
from rules.phrases import spell_score
from scoring.sheet import SheetLine
from tournaments.formats.advancement import Status
from tournaments.models import Match, Report, Tournament
from tournaments.queries.hall.requests import unsettled_report
from tournaments.queries.matches.summaries import MatchSummary, Situation
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import referee_page
from tournaments.web.components.bars import Bar, match_bar
from tournaments.web.components.basics import Attributes, Link, Notice, Tag
from tournaments.web.components.match_status import countdown_of, status_of
from tournaments.web.components.record_lines import RecordLine, record_line
from tournaments.web.components.referee_calls import reason_for
from tournaments.web.components.scoreboards import Scoreboard, scoreboard
from tournaments.web.components.sides import SideLabel, side_labels
from tournaments.web.following import Follower, Kind, fingerprint_of
from tournaments.web.frame import Live
from tournaments.web.matches.game_console import RECENT_LINES, GameConsole, game_console
from tournaments.web.matches.open_match import OpenMatch, Reported
from tournaments.web.matches.pad import RefereePage, SeatedMatch, pad_for, seated_match
from tournaments.web.matches.taps import TapButton
from tournaments.web.matches.taps_from_1_0_0 import take_old_tap
from tournaments.web.visit import Visit

DEPTHS_IN_SESSION = "depths"
MOST_DEPTHS_KEPT = 30


@dataclass(frozen=True, slots=True)
class SideTap:
    label: SideLabel
    event: Json


@dataclass(frozen=True, slots=True)
class OpenCall:
    entry_name: str
    reason: str
    resolve_url: str


@dataclass(frozen=True, slots=True)
class InPlay:
    is_on_paper: bool
    is_paused: bool
    walkovers: list[SideTap]
    """While the grace period runs."""
    first_dealers: list[TapButton]
    """Until the clock starts."""
    game: GameConsole
    game_ended: Notice | None
    lacks_a_dealer: bool
    when_time_is_up: str


@dataclass(frozen=True)
class ConsolePage(RefereePage):
    template: ClassVar[str] = "matches/console.html"
    match: SeatedMatch
    summary: MatchSummary
    style: str
    countdown: Attributes
    scoreboard: Scoreboard
    status: list[Tag]
    is_in_doubt: bool
    may_pause: bool
    calls: list[OpenCall]
    reported: Reported | None
    in_play: InPlay | None
    undo: Json | None
    links: list[Link]
    lines: list[RecordLine]


def console(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    view = take_old_tap if request.method == "POST" else _console
    return view(request, slug, number=number)


@referee_page
def _console(visit: Visit, number: int) -> HttpResponse:
    opened = OpenMatch.numbered(visit, number)
    follower = Follower(Kind.CONSOLE, opened.match.id).token_in(visit.tournament)
    live = Live(follower=follower, fingerprint=console_fingerprint(visit.tournament, opened.match))
    return visit.show(_page(opened), live)


def console_fingerprint(tournament: Tournament, match: Match) -> str:
    """Of all that a console shows. Whatever happens to a match raises its version."""
    entries = [side.entry for side in match.side_rows if side.entry]
    names = [(entry.name, entry.player_names) for entry in entries]
    return fingerprint_of(match.version, match.publication, names, tournament.is_held_elsewhere)


def _page(opened: OpenMatch) -> ConsolePage:
    visit, match, summary = opened.visit, opened.match, opened.summary
    by_card = _is_kept_by_card(opened)
    recent = [line for line in reversed(opened.lines) if by_card or line.topic != Topic.CARD]
    recent = recent[:RECENT_LINES]
    is_waiting = summary.situation in (Situation.ON_HOLD, Situation.IN_THE_QUEUE)
    calls = match.calls.filter(answered_at=None).select_related("entry")
    report = unsettled_report(match)
    return ConsolePage(
        bar=_bar(opened),
        pad=pad_for(visit),
        match=seated_match(visit, summary),
        summary=summary,
        style="by-card" if by_card and match.is_on else "",
        countdown=countdown_of(summary),
        scoreboard=scoreboard(visit.tournament, summary),
        status=status_of(summary, in_a_season=visit.tournament.is_a_season)
        if is_waiting or not match.is_playable
        else [],
        is_in_doubt=match.held and match.status == Status.PLAYING,
        may_pause=match.state["clock"]["running"],
        calls=[
            OpenCall(c.entry.name, reason_for(c), visit.url("resolve-call", c.id)) for c in calls
        ],
        reported=opened.reported(report),
        in_play=_in_play(opened, recent, report, by_card=by_card) if match.is_on else None,
        undo=opened.annulment_of(opened.record.last_standing),
        links=[*_links(opened, by_card=by_card)],
        lines=[record_line(line, author=opened.author_of(line), with_note=True) for line in recent],
    )


def _is_kept_by_card(opened: OpenMatch) -> bool:
    """As this browser last chose with `?depth=` or, failing that, if a hand is open."""
    request, match = opened.visit.request, opened.match
    chosen, asked = request.session.get(DEPTHS_IN_SESSION, {}), request.GET.get("depth")
    if asked in ("card", "hand") and chosen.get(str(match.id)) != asked:
        chosen = dict([*chosen.items()][-MOST_DEPTHS_KEPT:]) | {str(match.id): asked}
        request.session[DEPTHS_IN_SESSION] = chosen
    depth = chosen.get(str(match.id))
    is_wanted = match.state["turn"] is not None if depth is None else depth == "card"
    return is_wanted and opened.visit.tournament.ruleset.is_kept_by_card


def _bar(opened: OpenMatch) -> Bar:
    summary = opened.summary
    back = Link(_("Back to the hall"), opened.visit.url("referee-hall"), icon="back")
    subheading = dotted(opened.match.table and summary.numbered, summary.title)
    menu = Link(_("More: clock, score, walkover"), opened.url("adjust"), icon="more")
    return replace(match_bar(summary.where, summary, back, subheading), menu=menu)


def _in_play(
    opened: OpenMatch, recent: Sequence[SheetLine], report: Report | None, *, by_card: bool
) -> InPlay:
    summary, first_dealers = opened.summary, _first_dealers(opened)
    is_called = summary.situation is Situation.CALLED and report is None
    walkovers = [
        SideTap(side, {"type": "walkover", "absent": [side.index]}) for side in side_labels(summary)
    ]
    return InPlay(
        is_on_paper=summary.is_on_paper,
        is_paused=summary.is_paused,
        walkovers=walkovers if is_called else [],
        first_dealers=first_dealers,
        game=game_console(opened, by_card=by_card),
        game_ended=_game_ended(recent),
        lacks_a_dealer=opened.match.state["dealer"] is None and not first_dealers,
        when_time_is_up=_when_time_is_up(opened) if opened.match.state["clock"]["started"] else "",
    )


def _first_dealers(opened: OpenMatch) -> list[TapButton]:
    record, sides = opened.record, side_labels(opened.summary)
    if not record.accepts({"type": "start"}):
        return []
    return [
        TapButton(name, {"type": "start", "dealer": seat}, sides[seat % len(sides)].style)
        for seat, name in enumerate(opened.voice.seats)
        if seat % len(sides) not in record.state.removed
    ]


def _game_ended(recent: Sequence[SheetLine]) -> Notice | None:
    latest = next((line for line in recent if line.stands), None)
    if latest is None or not latest.ends_game:
        return None
    said = _("Game {n} ended {score}.")
    return Notice.success(said.format(n=latest.game_number, score=spell_score(latest.score or ())))


def _when_time_is_up(opened: OpenMatch) -> str:
    if opened.record.state.time_called or opened.match.options["at_time_limit"] == "finish_hand":
        return _("Time is up: the next hand that leaves a side ahead ends the match.")
    return _("Time is up. Play goes on until you call time.")


def _links(opened: OpenMatch, *, by_card: bool) -> Iterator[Link]:
    if opened.match.is_on:
        yield Link(_("Settle a doubt"), opened.visit.url("checker"))
    if opened.match.is_on and opened.visit.tournament.ruleset.is_kept_by_card:
        yield (
            Link(_("Hand by hand"), "?depth=hand")
            if by_card
            else Link(_("Card by card"), "?depth=card")
        )
    if opened.appealable():
        yield Link(_("Register an appeal"), opened.url("appeal"))
