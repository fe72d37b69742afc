"""Erasing contact details."""

from tournaments.models import LogEntry
from tournaments.queries.roles import Actor
from tournaments.services.writing import writing


def erase_contacts(tournament_id: int, actor: Actor) -> None:
    with writing(tournament_id, actor) as write:
        count = write.tournament.entries.exclude(contact="").update(contact="")
        write.tournament.jobs.all().delete()  # uploaded lists and exports hold them too
        write.log(LogEntry.Kind.CONTACTS_ERASED, count=count)
