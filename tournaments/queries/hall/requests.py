"""What waits for an answer."""

from django.db.models import F, Q, QuerySet

from tournaments.formats.advancement import Status
from tournaments.models import Call, Match, Report, Staff, Tournament
from tournaments.models.match import MatchQuerySet


def open_calls(tournament: Tournament, referee: Staff) -> list[Call]:
    calls = tournament.calls.filter(answered_at=None).select_related(
        "match", "entry", "answered_by"
    )
    return [call for call in calls if referee.covers(call.match.table)]


def waiting_reports() -> QuerySet[Report]:
    """One lapses when its match's record grows, but see services/matches/standing_reports.py."""
    return Report.objects.filter(
        answered_at=None,
        sheet=F("match__sheet"),
        expected=F("match__event_count"),
        match__status__in=[Status.READY, Status.PLAYING],
    )


def waiting_report(match: Match) -> Report | None:
    return waiting_reports().filter(match=match).last()


def unsettled_report(match: Match) -> Report | None:
    """One that waits or was disputed, for the referee who is called to settle it."""
    if not match.is_on:
        return None
    current = match.reports.filter(sheet=match.sheet, expected=match.event_count)
    return current.filter(Q(answered_at=None) | Q(answered_by__isnull=False, agreed=False)).last()


def under_appeal(tournament: Tournament) -> MatchQuerySet:
    return tournament.matches.published().filter(state__open_appeals__0__isnull=False).with_sides()
