"""What falls due with nobody touching anything. Safe to run twice at once."""

from django.utils import timezone

from tournaments.models import Match, Tournament
from tournaments.services.tables import hand_out_tables
from tournaments.services.writing import Write, alert_kind, writing_as_system


def sweep() -> None:
    now = timezone.now()
    calls = Tournament.objects.filter(next_call_at__lte=now).values_list("id", flat=True)
    alerts = Match.objects.published().filter(alert_at__lte=now).order_by()
    for tournament_id in {*calls, *alerts.values_list("tournament", flat=True)}:
        with writing_as_system(tournament_id) as write:
            _alert(write)
            if (due := write.tournament.next_call_at) and due <= write.now:
                hand_out_tables(write)


def _alert(write: Write) -> None:
    """Log each clock and grace period that has run out, and wake the pages that show it."""
    for match in write.tournament.matches.published().filter(alert_at__lte=write.now):
        write.log(alert_kind(match), match)
        write.save(match)
