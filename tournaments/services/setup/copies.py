"""Next year's tournament, from this one."""

from django.db import transaction

from tournaments.models import Role, Tournament
from tournaments.models.tournament import is_usually_listed
from tournaments.queries.accounts.roles import Actor
from tournaments.services.entries.details import EntryDetails
from tournaments.services.entries.editing import enter
from tournaments.services.setup.settings import PLAIN_SETTINGS
from tournaments.services.setup.tournaments import (
    create_tournament_for,
    creator_for,
)
from tournaments.services.sharing.logos import copy_logos
from tournaments.services.writing import require_role, writing

_OF_THE_DAY = {"calls_held", "signup_open", "check_in", "announcements", "details", "date"}


@transaction.atomic
def copy_tournament(
    source: Tournament, actor: Actor, *, name: str, with_entries: bool
) -> Tournament:
    """Its game, format, settings and organizers. No payment or private detail is copied."""
    require_role(source, actor)
    kept = {each: getattr(source, each) for each in PLAIN_SETTINGS if each not in _OF_THE_DAY}
    kept["listed"] &= is_usually_listed()
    copy = create_tournament_for(
        creator_for(actor),
        name=name,
        ruleset=source.ruleset,
        tables=source.table_count,
        stages=[stage.plan for stage in source.stages.all()],
        categories=source.categories,
        questions=source.questions,
        **kept,
    )
    with writing(copy.id, actor) as write:
        copy_logos(source, write)
        others = source.staff.filter(role=Role.ORGANIZER, revoked=False, user__isnull=False)
        for other in others.exclude(user=actor.user_id):
            copy.staff.create(role=Role.ORGANIZER, name=other.name, user_id=other.user_id)
        for entry in source.entries.signed_up().prefetch_related("players") if with_entries else ():
            is_known = not source.categories or source.category_named(entry.category)
            details = EntryDetails(
                entry.player_names,
                entry.own_name,
                club=entry.club,
                reserves=entry.reserves,
                venue=entry.venue,
                namesakes=True,
                category=entry.category if is_known else "",
            )
            enter(write, details)
    return copy
