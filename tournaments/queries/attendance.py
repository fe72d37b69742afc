"""Who is missing, before the first draw."""

from tournaments.models import Entry, Tournament
from tournaments.models.entry import EntryQuerySet


def absent_from(tournament: Tournament) -> EntryQuerySet:
    absent = tournament.entries.signed_up().filter(present=False)
    return absent if tournament.check_in and not tournament.published else absent.none()


def unpaid_in(tournament: Tournament) -> EntryQuerySet:
    unpaid = tournament.entries.signed_up().filter(paid=False)
    return unpaid if tournament.entry_fee and not tournament.published else unpaid.none()


def free_places(tournament: Tournament) -> int | None:
    if tournament.signup_cap is None:
        return None
    return max(0, tournament.signup_cap - tournament.entries.signed_up().count())


def place_on_waiting_list(entry: Entry) -> int:
    return entry.tournament.entries.waiting_list().filter(number__lte=entry.number).count()
