"""When a season's unanswered reports come to stand."""

from datetime import datetime, timedelta

from django.db.models import Max

from tournaments.models import Publication, Tournament
from tournaments.queries.hall.requests import waiting_reports


def standing_times(tournament: Tournament) -> dict[int, datetime]:
    """By the report's id. A call for the organizer stops the clock, and its end restarts it."""
    if not tournament.report_hours:
        return {}
    with_a_call = tournament.calls.filter(answered_at=None).values("match")
    reports = (
        waiting_reports()
        .filter(tournament=tournament, match__publication=Publication.PUBLISHED)
        .exclude(match__in=with_a_call)
        .values_list("id", "asked_at")
        .annotate(restarted_at=Max("match__calls__answered_at"))
    )
    time_to_answer = timedelta(hours=tournament.report_hours)
    return {
        report_id: max(asked_at, restarted_at or asked_at) + time_to_answer
        for report_id, asked_at, restarted_at in reports
    }
