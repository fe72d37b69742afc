"""The parts of a player's page that its stream keeps current, with no request from the phone.

They are read for many entries at once, and hold no CSRF token. Each field of `Parts` has a template
of its own name in templates/player/parts/.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import starmap
from typing import NamedTuple, TypedDict

from tournaments.formats.advancement import Status
from tournaments.models import Call, Entry, Match, Staff, Substitution, Tournament
from tournaments.models.tournament import TableScoring
from tournaments.money.amounts import reais
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.queries.entries.categories import has_begun_for
from tournaments.queries.entries.journeys import Journey, Journeys, awaited_by
from tournaments.queries.hall.requests import waiting_reports
from tournaments.queries.hall.withdrawn_calls import withdrawn_calls_in
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.queries.season.pending import pending_about
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.cached_reverse import cached_reverse
from tournaments.web.components import journeys as shown
from tournaments.web.components.bars import Bar, BarClock, bar_clock
from tournaments.web.components.basics import Link, Notice
from tournaments.web.components.pix import Pix, pix_for
from tournaments.web.components.record_lines import RecordLine
from tournaments.web.components.referee_calls import reason_for
from tournaments.web.components.scoreboards import Scoreboard
from tournaments.web.components.tiles import Tile, tile
from tournaments.web.following import fingerprint_of
from tournaments.web.player.notices import about_a_disqualification, about_withdrawn_calls
from tournaments.web.player.recent import recent_lines
from tournaments.web.player.season import OwnSeason, Waiting


@dataclass(frozen=True, slots=True)
class Fee:
    amount: str
    share_paid: str
    pix: Pix | None


@dataclass(frozen=True, slots=True)
class CallMade:
    status: str
    detail: str


@dataclass(frozen=True, slots=True)
class News:
    alerts: list[Notice]
    notices: list[Notice]
    check_in_url: str
    fee: Fee | None
    is_paid: bool
    code: str
    awaited: list[Tile]
    calls: list[CallMade]


class MatchParts(NamedTuple):
    """Those that are the same for every side of a match."""

    clock: BarClock | None = None
    now: shown.MatchNow | None = None
    scoreboard: Scoreboard | None = None
    lines: Sequence[RecordLine] = ()


def match_parts(journeys: Journeys, summaries: Collection[MatchSummary]) -> dict[int, MatchParts]:
    """By match id."""
    seated = [summary.match for summary in summaries if summary.is_at_a_table]
    lines = recent_lines(journeys.tournament, seated)
    return {
        summary.match.id: MatchParts(
            clock=bar_clock(summary) if summary.is_at_a_table else None,
            now=shown.match_now(journeys, summary),
            scoreboard=shown.score_now(journeys.tournament, summary),
            lines=lines.get(summary.match.id, ()),
        )
        for summary in summaries
    }


class SeenMatch(TypedDict):
    """The state that goes with a tap or a reported result."""

    id: int
    address: str
    events: int
    entries: list[int | None]


@dataclass(frozen=True, slots=True)
class Parts:
    bar: Bar
    clock: BarClock | None
    announcements: list[Notice]
    ticket: shown.Ticket
    now: shown.MatchNow | None
    scoreboard: Scoreboard | None
    news: News
    seen: SeenMatch | None
    lines: Sequence[RecordLine]
    path: shown.Path
    can_call: bool
    waiting: Sequence[Waiting] = ()


class MatchAtTable(NamedTuple):
    """What stays the same while a match is played at its table."""

    match_id: int
    table: int | None
    entries: list[int | None]
    removed: list[int]

    @classmethod
    def at(cls, summary: MatchSummary) -> "MatchAtTable | None":
        match = summary.match
        seat = cls(match.id, match.table, match.entry_ids, match.state["removed"])
        return seat if summary.is_at_a_table else None


@dataclass(frozen=True, slots=True)
class OwnPage:
    parts: Parts
    lineup_fingerprint: str
    scoring_fingerprint: str
    match_ids: frozenset[int]
    """Its own, and those whose result it waits for."""
    seat: MatchAtTable | None

    @property
    def fingerprint(self) -> str:
        """Of the rest of the page, which is its forms."""
        return self.lineup_fingerprint + self.scoring_fingerprint


def own_pages(journeys: Journeys, of_links: Mapping[Staff, Journey]) -> Iterator[OwnPage]:
    """In the order of the links, whose entries have had their players read."""
    if journeys.tournament.is_a_season:
        return _season_pages(journeys, of_links)
    shared = _Shared(journeys, [*of_links.values()])
    return starmap(shared.page_of, of_links.items())


def _season_pages(journeys: Journeys, of_links: Mapping[Staff, Journey]) -> Iterator[OwnPage]:
    tournament = journeys.tournament
    summaries = {m.match.id: m.summary for journey in of_links.values() for m in journey.matches}
    pending = dict(zip(summaries, pending_about(tournament, summaries.values()), strict=True))
    seasons = [
        OwnSeason(tournament, journey.entry, [pending[each.match.id] for each in journey.matches])
        for journey in of_links.values()
    ]
    ahead = [*map(OwnSeason.looking_ahead, seasons, of_links.values())]
    shared = _Shared(journeys, ahead)
    for link, season, journey in zip(of_links, seasons, ahead, strict=True):
        page, coming = shared.page_of(link, journey), journey.current
        links = season.links_for(coming.match.number) if coming and coming.match.is_on else []
        parts = replace(
            page.parts,
            ticket=replace(page.parts.ticket, links=links),
            path=season.leading_to_its_pages(page.parts.path, journey),
            can_call=False,
            waiting=season.waiting(),
        )
        # So the page is fetched again when the mode changes, and when it first has matches.
        rest = fingerprint_of(tournament.mode, bool(journey.matches))
        yield replace(page, parts=parts, scoring_fingerprint=rest)


def scored_match(tournament: Tournament, journey: Journey) -> Match | None:
    """The one whose score its players may enter now."""
    is_seated = journey.current is not None and journey.current.summary.is_at_a_table
    may_score = tournament.table_scoring != TableScoring.OFF and not tournament.is_held_elsewhere
    return journey.current.match if journey.current and is_seated and may_score else None


def folds_the_ticket(tournament: Tournament, match: Match) -> bool:
    return tournament.table_scoring == TableScoring.HANDS and match.status == Status.PLAYING


def scoring_fingerprint(tournament: Tournament, match: Match, report_id: int | None) -> str:
    """Nothing in it follows the clock, so starting every clock makes no page ask."""
    scoring, state = tournament.table_scoring, match.state
    played: object = state["games"]
    if scoring == TableScoring.HANDS:
        played = {**state, "clock": None}
    names = [side.entry and side.entry.name for side in match.side_rows]
    return fingerprint_of(scoring, match.id, match.options, names, report_id, played)


def waiting_report_ids(matches: Sequence[Match]) -> dict[int, int]:
    """By match id."""
    return dict(waiting_reports().filter(match__in=matches).values_list("match", "id"))


class _Shared:
    """What the pages need, read in one query of each kind."""

    def __init__(self, journeys: Journeys, of_each: list[Journey]) -> None:
        self._journeys, self._tournament = journeys, journeys.tournament
        current = {each.current.match.id: each.current.summary for each in of_each if each.current}
        matches = [summary.match for summary in current.values()]
        self._of_matches = match_parts(journeys, current.values())
        self._openings = FirstStages(self._tournament)
        self._awaited = awaited_by(matches)
        self._reports = waiting_report_ids(matches)
        unanswered = self._tournament.calls.filter(answered_at=None)
        self._calls = [*unanswered.select_related("entry", "answered_by")]
        self._substitutions = defaultdict(list)
        for asked in Substitution.objects.filter(entry__in=[each.entry for each in of_each]):
            self._substitutions[asked.entry_id].append(asked)
        is_a_season = self._tournament.is_a_season
        self._withdrawn_calls = [] if is_a_season else withdrawn_calls_in(self._tournament)
        self._announcements = shown.announcements_of(self._tournament)
        public = cached_reverse("public", self._tournament.slug)
        self._back = Link(_("See the bracket"), public, icon="logo")

    def page_of(self, link: Staff, journey: Journey) -> OwnPage:
        entry, scored = journey.entry, scored_match(self._tournament, journey)
        is_folded = scored is not None and folds_the_ticket(self._tournament, scored)
        of_match = self._of_matches[journey.current.match.id] if journey.current else MatchParts()
        parts = Parts(
            bar=self._bar(journey),
            announcements=self._announcements,
            ticket=replace(shown.ticket(self._journeys, journey), is_folded=is_folded),
            clock=of_match.clock,
            now=of_match.now,
            scoreboard=of_match.scoreboard,
            news=self._news(link, journey),
            seen=self._seen(entry, scored) if scored else None,
            lines=of_match.lines,
            path=shown.path(self._journeys, journey, self._substitutions[entry.id]),
            can_call=bool(journey.current or journey.latest)
            and not self._tournament.is_held_elsewhere,
        )
        followed = [*(each.summary for each in journey.matches), *self._awaited_by(journey)]
        return OwnPage(
            parts=parts,
            lineup_fingerprint=fingerprint_of(
                entry.player_names, entry.reserves, self._tournament.custody
            ),
            scoring_fingerprint=self._scoring_fingerprint(scored) if scored else "",
            match_ids=frozenset(summary.match.id for summary in followed),
            seat=MatchAtTable.at(journey.current.summary) if journey.current else None,
        )

    def _scoring_fingerprint(self, match: Match) -> str:
        return scoring_fingerprint(self._tournament, match, self._reports.get(match.id))

    def _awaited_by(self, journey: Journey) -> list[MatchSummary]:
        return self._awaited[journey.current.match.id] if journey.current else []

    def _bar(self, journey: Journey) -> Bar:
        entry, players = journey.entry, ", ".join(journey.entry.player_names)
        if journey.current is None or not journey.current.summary.is_at_a_table:
            return Bar(entry.name, players, self._back)
        return Bar(entry.name, dotted(journey.current.summary.where, players), self._back)

    def _seen(self, entry: Entry, match: Match) -> SeenMatch:
        address = cached_reverse("player-taps", self._tournament.slug, entry.number, match.number)
        return SeenMatch(
            id=match.id, address=address, events=match.event_count, entries=match.entry_ids
        )

    def _news(self, link: Staff, journey: Journey) -> News:
        tournament, entry = self._tournament, journey.entry
        is_early = self._is_early(entry)
        entry.tournament = tournament  # or each entry would read it again
        owes = bool(entry.fee) and not entry.waiting
        must_check_in = is_early and tournament.check_in and not entry.present
        own_matches = {each.match.id for each in journey.matches}
        return News(
            alerts=[
                *about_withdrawn_calls(journey, self._withdrawn_calls),
                *about_a_disqualification(tournament, journey),
            ],
            notices=[*self._notices(journey)],
            check_in_url=cached_reverse("player-check-in", tournament.slug, entry.number)
            if must_check_in and not tournament.is_held_elsewhere
            else "",
            fee=self._fee(entry) if owes and not entry.paid else None,
            is_paid=owes and entry.paid and is_early,
            code=link.spaced_code if is_early else "",
            awaited=[
                tile(tournament, summary, "public-match") for summary in self._awaited_by(journey)
            ],
            calls=[*self._calls_about(own_matches)],
        )

    def _calls_about(self, matches: Collection[int]) -> Iterator[CallMade]:
        for call in (each for each in self._calls if each.match_id in matches):
            if not self._tournament.is_a_season:
                yield _call_made(call)
            elif call.reason != Call.Reason.DISPUTE:  # which is shown with what waits
                detail = f"{call.entry.name}: {reason_for(call)}"
                yield CallMade(_("The organizer has been told."), detail)

    def _notices(self, journey: Journey) -> Iterator[Notice]:
        tournament = self._tournament
        yield from shown.queue_notices(tournament, journey)
        if self._journeys.is_offered_a_place(journey.entry):
            said = _(
                "There is a place, and you are next for it. Talk to the organizer, who confirms it."
            )
            yield Notice(said, "success", "bell", role="status")
        if tournament.check_in and journey.entry.present and self._is_early(journey.entry):
            yield Notice(_("You are checked in."), "success", "check")

    def _is_early(self, entry: Entry) -> bool:
        return not has_begun_for(self._openings, entry.category)

    def _fee(self, entry: Entry) -> Fee:
        said = _("The share of {names} is paid, and {due} is still due.")
        share_paid = said.format(names=", ".join(entry.shares_paid), due=reais(entry.amount_due))
        if not entry.shares_paid:
            said = _("{name} has paid {amount} of its fee.")
            share_paid = said.format(name=entry.name, amount=reais(entry.amount_paid))
        return Fee(
            amount=reais(entry.fee),
            share_paid=share_paid if entry.amount_paid > 0 else "",
            pix=pix_for(self._tournament, entry.amount_due, entry.pix_reference),
        )


def _call_made(call: Call) -> CallMade:
    status = _("A referee has been called.")
    if call.answered_by:
        status = _("{name} is on the way.").format(name=call.answered_by.name)
    return CallMade(status, f"{call.entry.name}: {reason_for(call)}")
