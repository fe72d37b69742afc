"""Leaving the event, and coming back to it."""

from django.utils.translation import gettext as _

from tournaments.models import Draw, LogEntry
from tournaments.queries.roles import Actor
from tournaments.services.advancement import Advancement
from tournaments.services.consequences import Consent, conclude
from tournaments.services.entries import find_entry
from tournaments.services.late_entries import seat_late
from tournaments.services.problems import Conflict
from tournaments.services.writing import writing


def withdraw(
    tournament_id: int, actor: Actor, entry_id: int, consent: Consent, *, withdrawn: bool = True
) -> None:
    """Its results stand, it keeps a place, and its matches to come are walkovers."""
    with writing(tournament_id, actor) as write:
        entry, latest = find_entry(write, entry_id), Draw.objects.latest_id_in(write.tournament)
        if withdrawn == entry.is_withdrawn:
            return
        if withdrawn and not latest:
            raise Conflict("not_drawn", _("Before the draw, remove the dupla instead."))
        advancement = Advancement(write)
        advancement.changed_draws.add(entry.withdrawn_after or latest)
        entry.withdrawn_after = latest if withdrawn else None
        entry.save()
        write.log(LogEntry.Kind.WITHDRAWAL, entry=entry.id, withdrawn=withdrawn)
        write.change_layout()
        advancement.revisit(write.tournament.matches.filter(sides__entry=entry))
        conclude(advancement, consent)
        has_a_match = write.tournament.matches.published().filter(sides__entry=entry).exists()
        if latest and not withdrawn and not has_a_match:
            seat_late(write, entry)  # the draw was made again without it
