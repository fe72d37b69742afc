"""Who is missing, before the first draw."""

from tournaments.models import Draw, Entry, Tournament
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


def places_on_offer(tournament: Tournament) -> int | None:
    """To the public. A freed place is owed to those who wait, and a draft is not to be undone."""
    is_drafted = Draw.objects.standing_in(tournament).exists()
    return (
        0 if is_drafted or tournament.entries.waiting_list().exists() else free_places(tournament)
    )


def place_on_waiting_list(entry: Entry) -> int:
    ahead = (
        [*entry.tournament.entries.waiting_list().values_list("id", flat=True)]
        if entry.waiting
        else []
    )
    return ahead.index(entry.id) + 1 if entry.id in ahead else 0
