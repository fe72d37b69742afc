"""A made-up event in full swing, loaded from `seeds/` through the ordinary services."""

import json
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from rules.catalogue import DEFAULT, find_ruleset
from tournaments.installation import paths
from tournaments.models import Role, Staff, Tournament
from tournaments.queries.accounts.roles import Actor, creator_of
from tournaments.services.accounts.staff import invite_official
from tournaments.services.draws.drawing import draw
from tournaments.services.entries.details import EntryDetails
from tournaments.services.entries.editing import add_entry
from tournaments.services.matches.events import Submission, submit
from tournaments.services.setup.slugs import free_slug
from tournaments.services.setup.tournaments import create_tournament_for

STAYS_LIVELY = timedelta(minutes=30)


@transaction.atomic
def load_demo(ruleset: str = DEFAULT) -> Tournament:
    """An old demo's clocks have run out, so a later start loads another beside it."""
    seed = json.loads((paths.SEEDS / f"{ruleset}.json").read_bytes())
    now = timezone.now()
    recent = Tournament.objects.filter(name=seed["name"], created_at__gt=now - STAYS_LIVELY).last()
    # Only the demo's creator has a link, so a real tournament's links are never printed.
    if recent and (creator := creator_of(recent)) and creator.token:
        return recent

    organizer = Staff(role=Role.ORGANIZER, name=seed["organizer"])
    tournament = create_tournament_for(
        organizer,
        name=seed["name"],
        slug=free_slug("demo"),
        ruleset=find_ruleset(ruleset),
        tables=seed["tables"],
        stages=seed["stages"],
        **seed["settings"],
    )
    as_organizer = Actor(link_ids=(organizer.id,))
    for entry in seed["entries"]:
        add_entry(tournament.id, as_organizer, EntryDetails(**entry))
    referee = invite_official(tournament.id, as_organizer, seed["referee"])
    draw(tournament.id, as_organizer, seed=seed["draw_seed"], publish=True)
    for played in seed["matches"]:
        events = [
            {**event, "at": (now - timedelta(minutes=minutes_ago)).isoformat()}
            for minutes_ago, event in played["events"]
        ]
        match = tournament.matches.get(number=played["number"])
        submit(tournament.id, Actor(link_ids=(referee.id,)), match.id, Submission(events))
    invite_official(tournament.id, as_organizer, seed["committee"], Role.COMMITTEE)
    return tournament
