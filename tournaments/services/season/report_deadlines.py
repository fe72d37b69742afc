"""Keeping the moment at which a season's next unanswered report comes to stand."""

from tournaments.queries.season.report_clock import standing_times
from tournaments.services.writing import Write


def note_the_next_report_due(write: Write) -> None:
    """A season calls nobody, so the moment of its next call holds this instead."""
    write.tournament.next_call_at = min(standing_times(write.tournament).values(), default=None)
