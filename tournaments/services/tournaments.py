"""Creating a tournament, and changing its settings."""

import re
from typing import Any

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _

from rules.catalogue import find_ruleset
from rules.game import Ruleset
from tournaments.models import Circuit, LogEntry, Role, Staff, Tournament
from tournaments.pix import plain_letters, read_pix_key
from tournaments.queries.roles import Actor
from tournaments.services.house_rules import set_house_rules
from tournaments.services.names import clean_name, clean_text
from tournaments.services.plans import replan
from tournaments.services.problems import Conflict, Malformed, NotAllowed, refusals_as
from tournaments.services.staff import new_link_token
from tournaments.services.tables import fit_tables
from tournaments.services.writing import writing

MAX_TABLES = 2048
MAX_MINUTES = 24 * 60
PLAIN_SETTINGS = (
    "rest_minutes",
    "first_grace_minutes",
    "grace_minutes",
    "calls_held",
    "move_up",
    "table_scoring",
    "details",
    "signup_open",
    "signup_cap",
    "entry_fee",
    "pix_key",
    "pix_name",
    "pix_city",
    "check_in",
    "prizes",
    "announcements",
    "wifi_name",
    "wifi_password",
)
MAX_FEE = 10**8
MAX_LINES = 16
_TEXTS = {"details", "pix_name", "pix_city"}
_LISTS = {"prizes", "announcements"}


def create_tournament(actor: Actor, *, name: str, ruleset: str, **settings: Any) -> Tournament:
    """`settings` are an optional `slug`, and those of `change_settings`, with `stages` required."""
    with refusals_as(Malformed):
        found = find_ruleset(ruleset)
    first = settings["stages"][0] if settings["stages"] else None
    options = first.get("options") if isinstance(first, dict) else None
    if isinstance(options, dict) and "side_size" in options:  # it cannot differ between stages
        settings["house_rules"] = {
            "side_size": options["side_size"],
            **settings.get("house_rules", {}),
        }
    return found_tournament(founder_for(actor), name=name, ruleset=found, **settings)


def founder_for(actor: Actor) -> Staff:
    """Unsaved."""
    if actor.user_id is None:
        raise NotAllowed("not_allowed", _("Creating a tournament takes an organizer's account."))
    user = User.objects.get(id=actor.user_id)
    return Staff(role=Role.ORGANIZER, name=user.username, user=user)


@transaction.atomic
def found_tournament(
    founder: Staff, *, name: str, ruleset: Ruleset, slug: str = "", **settings: Any
) -> Tournament:
    """A founder with no account gets a private link."""
    name = clean_name(name, "name")
    try:
        with transaction.atomic():
            tournament = Tournament.objects.create(
                slug=slug.lower() or free_slug(name),
                name=name,
                frozen_ruleset=ruleset.model_dump(mode="json"),
                created_at=timezone.now(),
            )
    except IntegrityError as error:
        message = _("Another tournament already uses that address.")
        raise Conflict("slug_taken", message, field="slug") from error
    founder.tournament = tournament
    founder.token = None if founder.user_id else new_link_token()
    founder.save()
    return change_settings(tournament.id, Actor(link_ids=(founder.id,)), name=name, **settings)


def free_slug(name: str, among: type[Tournament | Circuit] = Tournament) -> str:
    stem = slugify(name)[:50].strip("-_") or "torneio"
    taken = set(among.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    candidates = (stem if n == 1 else f"{stem}-{n}" for n in range(1, len(taken) + 2))
    return next(slug for slug in candidates if slug not in taken)


def change_settings(tournament_id: int, actor: Actor, **changes: Any) -> Tournament:
    """`changes`: `name`, `tables`, `stages`, `house_rules`, `game_name` or `PLAIN_SETTINGS`."""
    with writing(tournament_id, actor) as write:
        tournament = write.tournament
        tables = changes.get("tables", tournament.table_count)
        if tables is not None and not 1 <= tables <= MAX_TABLES:
            message = _("A hall has from 1 to {n} tables.").format(n=MAX_TABLES)
            raise Malformed("invalid", message, field="tables")
        tournament.table_count = tables
        tournament.name = clean_name(changes.get("name", tournament.name), "name")
        for setting in changes.keys() - {"name", "tables", "stages", "house_rules", "game_name"}:
            assert setting in PLAIN_SETTINGS
            setattr(tournament, setting, _cleaned(setting, changes[setting]))
        _check_pix(tournament)
        if changes.keys() & {"house_rules", "game_name"}:
            set_house_rules(write, changes.get("house_rules", {}), changes.get("game_name", ""))
        if "house_rules" in changes and "stages" not in changes:
            replan(write, [stage.plan for stage in tournament.stages.all()])
        if "stages" in changes:
            changes["stages"] = replan(write, changes["stages"])
        changes.pop("wifi_password", None)
        write.log(LogEntry.Kind.SETTINGS, **changes)
        fit_tables(write)
        write.change_layout()
    return tournament


def _cleaned(setting: str, value: Any) -> Any:
    if setting in _TEXTS:
        return clean_text(value, setting)
    if setting in _LISTS:
        if len(value) > MAX_LINES:
            message = _("This takes at most {n} lines.").format(n=MAX_LINES)
            raise Malformed("invalid", message, field=setting)
        place = r"^[0-9]+[ºª°o]( lugar)?\s*[:–-]?\s*" if setting == "prizes" else "^"
        return [re.sub(place, "", clean_text(line, setting)) for line in value]
    if setting == "pix_key" and value:
        with refusals_as(Malformed, field=setting):
            read_pix_key(value)  # kept as typed: its punctuation tells a CPF from a phone
    return value


def _check_pix(tournament: Tournament) -> None:
    for field in ("pix_name", "pix_city"):
        if tournament.pix_key and not plain_letters(getattr(tournament, field)):
            message = _("A Pix code needs the name and the city of whoever receives it.")
            raise Malformed("invalid", message, field=field)
