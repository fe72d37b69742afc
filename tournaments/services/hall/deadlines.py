"""What falls due with nobody touching anything. Safe to run twice at once."""

import logging

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from tournaments.models import Match, Tournament
from tournaments.models.tournament import ELSEWHERE
from tournaments.services.hall.table_assignment import hand_out_tables
from tournaments.services.season.unanswered import let_reports_stand
from tournaments.services.writing import Write, alert_kind, writing_as_system

logger = logging.getLogger(__name__)


def is_a_deadline_due() -> bool:
    return bool(_tournaments_with_a_deadline())


def _tournaments_with_a_deadline() -> set[int]:
    now = timezone.now()
    calls = Tournament.objects.filter(next_call_at__lte=now).exclude(custody__in=ELSEWHERE)
    alerts = Match.objects.published().filter(alert_at__lte=now).order_by()
    alerts = alerts.exclude(tournament__custody__in=ELSEWHERE)
    return {*calls.values_list("id", flat=True).union(alerts.values_list("tournament", flat=True))}


def handle_deadlines() -> None:
    for tournament_id in sorted(_tournaments_with_a_deadline()):
        try:
            _handle_those_of(tournament_id)
        except (OperationalError, InterfaceError):
            raise  # the database is down for all of them
        except Exception:  # one tournament's fault must not stop the calls of all the others
            logger.exception("The deadlines of tournament %s were not handled", tournament_id)


def _handle_those_of(tournament_id: int) -> None:
    with writing_as_system(tournament_id) as write:
        _alert(write)
        if (due := write.tournament.next_call_at) and due <= write.now:
            (let_reports_stand if write.tournament.is_a_season else hand_out_tables)(write)


def _alert(write: Write) -> None:
    """Log each clock and grace period that has run out, and wake the pages that show it."""
    for match in write.tournament.matches.published().filter(alert_at__lte=write.now):
        write.log(alert_kind(match), match)
        write.save(match)
