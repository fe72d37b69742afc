"""What someone has in the bin, the last removed first."""

from django.db.models import QuerySet

from tournaments.models import Circuit, Role, Tournament
from tournaments.queries.accounts.roles import Actor, staff_held_even_in_the_bin


def binned_tournaments_of(actor: Actor) -> QuerySet[Tournament]:
    held = staff_held_even_in_the_bin(actor).filter(role=Role.ORGANIZER)
    own = Tournament.with_binned.filter(id__in=held.values("tournament"))
    return own.exclude(binned_at=None).order_by("-binned_at")


def binned_circuits_of(actor: Actor) -> QuerySet[Circuit]:
    own = Circuit.with_binned.filter(owner=actor.user_id)
    return own.exclude(binned_at=None).order_by("-binned_at")
