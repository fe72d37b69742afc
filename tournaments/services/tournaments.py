"""Creating a tournament, and changing its settings."""

from collections.abc import Sequence

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _

from rules.catalogue import find_ruleset
from tournaments.formats.plans import read_plan
from tournaments.models import LogEntry, Role, Staff, Stage, Tournament
from tournaments.queries.roles import Actor
from tournaments.services.draws import discard_draft, refresh_match_options
from tournaments.services.names import clean_name
from tournaments.services.problems import Conflict, Malformed, NotAllowed, refusals_as
from tournaments.services.staff import new_link_token
from tournaments.services.tables import fit_tables
from tournaments.services.writing import Write, writing

MAX_TABLES = 2048


def create_tournament(
    actor: Actor,
    *,
    name: str,
    ruleset: str,
    stages: Sequence[object],
    slug: str = "",
    tables: int | None = None,
) -> Tournament:
    if actor.user_id is None:
        raise NotAllowed("not_allowed", _("Creating a tournament takes an organizer's account."))
    user = User.objects.get(id=actor.user_id)
    founder = Staff(role=Role.ORGANIZER, name=user.username, user=user)
    return found_tournament(
        founder, name=name, ruleset=ruleset, stages=stages, slug=slug, tables=tables
    )


@transaction.atomic
def found_tournament(
    founder: Staff,
    *,
    name: str,
    ruleset: str,
    stages: Sequence[object],
    slug: str,
    tables: int | None,
) -> Tournament:
    """A founder with no account gets a private link."""
    with refusals_as(Malformed):
        frozen = find_ruleset(ruleset).model_dump(mode="json")
    name = clean_name(name, "name")
    try:
        with transaction.atomic():
            tournament = Tournament.objects.create(
                slug=slug.lower() or free_slug(name),
                name=name,
                frozen_ruleset=frozen,
                created_at=timezone.now(),
            )
    except IntegrityError as error:
        message = _("Another tournament already uses that address.")
        raise Conflict("slug_taken", message, field="slug") from error
    founder.tournament = tournament
    founder.token = None if founder.user_id else new_link_token()
    founder.save()
    return change_settings(
        tournament.id, Actor(link_ids=(founder.id,)), name=name, tables=tables, stages=stages
    )


def free_slug(name: str) -> str:
    stem = slugify(name)[:50].strip("-_") or "torneio"
    taken = set(Tournament.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    candidates = (stem if n == 1 else f"{stem}-{n}" for n in range(1, len(taken) + 2))
    return next(slug for slug in candidates if slug not in taken)


def change_settings(
    tournament_id: int, actor: Actor, *, name: str, tables: int | None, stages: Sequence[object]
) -> Tournament:
    with writing(tournament_id, actor) as write:
        tournament = write.tournament
        if tables is not None and not 1 <= tables <= MAX_TABLES:
            message = _("A hall has from 1 to {n} tables.").format(n=MAX_TABLES)
            raise Malformed("invalid", message, field="tables")
        tournament.name, tournament.table_count = clean_name(name, "name"), tables
        plans = _replan(write, stages)
        write.log(LogEntry.Kind.SETTINGS, name=tournament.name, tables=tables, stages=plans)
        fit_tables(write)
        write.change_layout()
    return tournament


def _replan(write: Write, raw_stages: Sequence[object]) -> list[object]:
    with refusals_as(Malformed):
        formats = read_plan(write.tournament.ruleset, raw_stages)
    plans: list[object] = []
    for number, new in enumerate(formats, 1):
        plan = new.model_dump(mode="json")
        plans.append(plan)
        stage = write.tournament.stages.filter(number=number).first()
        if stage is None:
            Stage.objects.create(tournament=write.tournament, number=number, plan=plan)
            continue
        match_options = {"options", "round_options"}
        if stage.format.model_dump(exclude=match_options) != new.model_dump(exclude=match_options):
            if stage.matches.published().exists():
                message = _("A published stage keeps its shape. Take back its draw to change it.")
                raise Conflict("already_drawn", message, field="stages")
            discard_draft(write)
        stage.plan, stage.format = plan, new
        stage.save()
        refresh_match_options(write, stage)
    return plans
