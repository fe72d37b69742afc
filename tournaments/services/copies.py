"""Next year's tournament, from this one."""

from dataclasses import replace

from django.db import transaction

from tournaments.models import Role, Tournament
from tournaments.queries.roles import Actor
from tournaments.services.entries import details_of, enter
from tournaments.services.tournaments import PLAIN_SETTINGS, found_tournament, founder_for
from tournaments.services.writing import require_role, writing

_OF_THE_DAY = {"calls_held", "signup_open", "check_in", "announcements", "details"}


@transaction.atomic
def copy_tournament(
    source: Tournament, actor: Actor, *, name: str, with_entries: bool
) -> Tournament:
    """Its game, format, settings and organizers. No payment or contact is copied."""
    require_role(source, actor, Role.ORGANIZER)
    copy = found_tournament(
        founder_for(actor),
        name=name,
        ruleset=source.ruleset,
        tables=source.table_count,
        stages=[stage.plan for stage in source.stages.all()],
        **{each: getattr(source, each) for each in PLAIN_SETTINGS if each not in _OF_THE_DAY},
    )
    with writing(copy.id, actor) as write:
        others = source.staff.filter(role=Role.ORGANIZER, revoked=False, user__isnull=False)
        for other in others.exclude(user=actor.user_id):
            copy.staff.create(role=Role.ORGANIZER, name=other.name, user_id=other.user_id)
        for entry in source.entries.signed_up().prefetch_related("players") if with_entries else ():
            enter(write, replace(details_of(entry), seed=None, contact="", namesakes=True))
    return copy
