"""Who is missing, before their first draw."""

from tournaments.models import Tournament
from tournaments.models.entry import EntryQuerySet
from tournaments.queries.draws.first_stages import FirstStages


def absent_from(tournament: Tournament, stage: int | None = None) -> EntryQuerySet:
    absent = still_to_draw(tournament, stage).signed_up().filter(present=False)
    return absent if tournament.check_in else absent.none()


def unpaid_in(tournament: Tournament, stage: int | None = None) -> EntryQuerySet:
    return still_to_draw(tournament, stage).signed_up().owing()


def still_to_draw(tournament: Tournament, stage: int | None = None) -> EntryQuerySet:
    """Even those removed or waiting."""
    first_stages = FirstStages(tournament)
    return first_stages.entries_of(*(n for n in first_stages.undrawn if stage in (None, n)))
