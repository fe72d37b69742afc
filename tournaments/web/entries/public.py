"""The entries as anyone sees them: a search, and where each one is."""

from dataclasses import dataclass
from typing import ClassVar

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from tournaments.models import Entry, Tournament
from tournaments.queries.entries.journeys import Journey, Journeys, Outcome
from tournaments.queries.entries.search import find_entries
from tournaments.queries.matches.conduct import ruling_summaries
from tournaments.queries.matches.summaries import Situation
from tournaments.queries.season.spelling import spell_date
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import public_page
from tournaments.web.components import journeys as shown
from tournaments.web.components.basics import Attributes, Notice, Pager, Tag, pager_for
from tournaments.web.components.dates import CalendarLinks, public_calendar_links
from tournaments.web.components.notifying import notifying
from tournaments.web.components.record_lines import Ruling, ruling
from tournaments.web.components.scoreboards import Scoreboard
from tournaments.web.frame import Live, Page, show

ENTRIES_PER_PAGE = 64


@dataclass(frozen=True, slots=True)
class FoundEntry:
    url: str
    name: str
    detail: str
    belongs_to: str
    tag: Tag | None


@dataclass(frozen=True)
class SearchPage(Page):
    template: ClassVar[str] = "entries/search.html"
    typed: str
    entries: list[FoundEntry]
    pager: Pager | None


@public_page
def search(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    typed = request.GET.get("q", "")
    found = find_entries(tournament.entries.signed_up(), typed).order_by("folded_name")
    page = Paginator(found, ENTRIES_PER_PAGE).get_page(request.GET.get("page"))
    entries = [_found(tournament, journey) for journey in Journeys(tournament).of([*page])]
    return show(
        request, SearchPage(typed, entries, pager_for(request, page)), tournament, live=Live()
    )


def number_and_players(entry: Entry) -> str:
    return dotted(_number_and_lineup(entry), entry.club)


def _number_and_lineup(entry: Entry) -> str:
    return dotted(_("No. {n}").format(n=entry.number), entry.lineup)


def _found(tournament: Tournament, journey: Journey) -> FoundEntry:
    entry = journey.entry
    url = reverse("public-entry", args=[tournament.slug, entry.number])
    return FoundEntry(
        url,
        entry.name,
        _number_and_lineup(entry),
        dotted(entry.category, entry.club),
        _where_it_is(tournament, journey),
    )


def _where_it_is(tournament: Tournament, journey: Journey) -> Tag | None:
    if journey.is_disqualified:
        return Tag(_("Disqualified"), "tag--out")
    if journey.entry.is_withdrawn:
        return Tag(_("Withdrew"))
    if journey.current is None:
        return _where_it_ended(journey.outcome) if journey.outcome else None
    summary = journey.current.summary
    if tournament.is_a_season and summary.match.scheduled_at:
        return Tag(spell_date(summary.match.scheduled_at))
    if not summary.is_at_a_table:
        return Tag(_("Waiting"))
    style = "tag--call" if summary.situation is Situation.CALLED else "tag--live"
    return Tag(summary.where, f"tag--big {style}")


def _where_it_ended(outcome: Outcome) -> Tag:
    whose = _("Club") if outcome.is_its_clubs else outcome.title
    return Tag(dotted(_("Place {n}").format(n=outcome.place), whose), "tag--place" if whose else "")


@dataclass(frozen=True)
class JourneyPage(Page):
    template: ClassVar[str] = "entries/journey.html"
    name: str
    detail: str
    announcements: list[Notice]
    ticket: shown.Ticket
    now: shown.MatchNow | None
    scoreboard: Scoreboard | None
    notices: list[Notice]
    path: shown.Path
    rulings: list[Ruling]
    notifying: Attributes
    calendar: CalendarLinks | None


@public_page
def journey(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    entry = get_object_or_404(tournament.entries.signed_up(), number=number)
    journeys = Journeys(tournament)
    (own,) = journeys.of([entry])
    rulings = ruling_summaries(tournament, entry.conduct.filter(annulled=False))
    page = JourneyPage(
        name=entry.name,
        detail=_number_and_lineup(entry),
        announcements=shown.announcements_of(tournament),
        ticket=shown.ticket(journeys, own),
        now=shown.match_now(journeys, own.current.summary) if own.current else None,
        scoreboard=shown.score_now(tournament, own.current.summary) if own.current else None,
        notices=shown.queue_notices(tournament, own),
        path=shown.path(journeys, own, entry.substitutions.filter(approved=True)),
        rulings=[ruling(each, with_note=False) for each in rulings],
        notifying=notifying(tournament, entry),
        calendar=public_calendar_links(tournament, entry),
    )
    return show(request, page, tournament, live=Live())
