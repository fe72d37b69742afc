"""When and where a season's match is, and the calendar that phones subscribe to."""

from dataclasses import dataclass

from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from tournaments.formats.advancement import Status
from tournaments.models import Entry, Proposal, Tournament
from tournaments.queries.entries.journeys import OwnMatch
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.queries.season.spelling import spell_date, when_and_where
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _


def date_line(tournament: Tournament, summary: MatchSummary) -> str:
    """Empty for a tournament of one day, and where no date is to come."""
    match = summary.match
    is_undated_for_good = match.status == Status.FINISHED and match.scheduled_at is None
    if not tournament.is_a_season or match.status == Status.SKIPPED or is_undated_for_good:
        return ""
    return when_and_where(match)


def home_or_away(played: OwnMatch) -> str:
    if played.summary.has_many_sides:
        return ""
    return _("Away") if played.own.index else _("At home")


def spell_proposal(proposal: Proposal) -> str:
    """With its year where that is another, since a slip there would be accepted unseen."""
    years = {timezone.localtime(each).year for each in (proposal.scheduled_at, proposal.asked_at)}
    return dotted(spell_date(proposal.scheduled_at, with_year=len(years) > 1), proposal.venue)


@dataclass(frozen=True, slots=True)
class CalendarLinks:
    address: str
    webcal: str
    """A phone offers to subscribe to this one. Empty with no origin."""


def calendar_links(
    tournament: Tournament, origin: str, entry: Entry | None = None
) -> CalendarLinks:
    query = {"entry": entry.number} if entry else {}
    address = origin + reverse("calendar-feed", args=[tournament.slug], query=query)
    return CalendarLinks(address, f"webcal:{address.partition(':')[2]}" if origin else "")


def public_calendar_links(
    tournament: Tournament, entry: Entry | None = None
) -> CalendarLinks | None:
    """A page that is kept for everyone cannot go by the address that one of them typed."""
    if not tournament.is_a_season:
        return None
    return calendar_links(tournament, settings.PUBLIC_URL, entry)
