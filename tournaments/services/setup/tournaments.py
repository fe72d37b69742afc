"""Creating a tournament, and changing its settings."""

import re
from typing import Any, Unpack
from zoneinfo import ZoneInfo

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.utils import timezone

from rules.catalogue import find_ruleset
from rules.game import Ruleset
from rules.refusal import read_as
from tournaments.formats.clubs import ClubRanking
from tournaments.models import LogEntry, Role, Staff, Tournament
from tournaments.models.tournament import usual_time_zone
from tournaments.money.pix import plain_letters, read_pix_key
from tournaments.money.shares import MAX_PRIZES, are_prize_shares
from tournaments.queries.accounts.organizers import name_of
from tournaments.queries.accounts.roles import Actor
from tournaments.services.accounts.allowances import check_room_for_a_tournament
from tournaments.services.accounts.staff import new_link_token
from tournaments.services.confirmation import Consent
from tournaments.services.hall.table_assignment import fit_tables
from tournaments.services.installation.clock_jumps import clock_reading
from tournaments.services.money.settling import settle_everyone
from tournaments.services.problems import Conflict, Malformed, NotAllowed, refusals_as
from tournaments.services.season.dating import date_matches, keep_the_hours
from tournaments.services.setup.categories import follow_renamings, set_categories
from tournaments.services.setup.house_rules import set_house_rules
from tournaments.services.setup.plans import replan
from tournaments.services.setup.questions import set_questions
from tournaments.services.setup.settings import PLAIN_SETTINGS, Settings
from tournaments.services.setup.slugs import free_slug
from tournaments.services.typed_text import clean_name, clean_text
from tournaments.services.writing import writing
from tournaments.text.time_zones import time_zones
from tournaments.text.wording import gettext as _

MAX_TABLES = 2048
MAX_MINUTES = 24 * 60
MAX_REPORT_HOURS = 30 * 24
MAX_LINES = 16
_TEXTS = {"city", "details", "pix_name", "pix_city"}
_LISTS = {"prizes", "announcements"}


def create_tournament(
    actor: Actor, *, ruleset: str, slug: str = "", **settings: Unpack[Settings]
) -> Tournament:
    """The `name` and the `stages` are required."""
    with refusals_as(Malformed):
        found = find_ruleset(ruleset)
    first = settings["stages"][0] if settings["stages"] else None
    options = first.get("options") if isinstance(first, dict) else None
    if isinstance(options, dict) and "side_size" in options:  # it cannot differ between stages
        settings["house_rules"] = {
            "side_size": options["side_size"],
            **settings.get("house_rules", {}),
        }
    return create_tournament_for(creator_for(actor), ruleset=found, slug=slug, **settings)


def creator_for(actor: Actor) -> Staff:
    """Unsaved."""
    if actor.user_id is None:
        raise NotAllowed("not_allowed", _("Creating a tournament takes an organizer's account."))
    user = User.objects.get(id=actor.user_id)
    return Staff(role=Role.ORGANIZER, name=name_of(user), user=user)


@transaction.atomic
def create_tournament_for(
    creator: Staff, *, ruleset: Ruleset, slug: str = "", **settings: Unpack[Settings]
) -> Tournament:
    """A creator with no account gets a private link."""
    name = settings["name"] = clean_name(settings["name"], "name")
    zone = ZoneInfo(_cleaned("time_zone", settings.get("time_zone", usual_time_zone())))
    check_room_for_a_tournament(creator.user_id)
    try:
        with transaction.atomic():
            tournament = Tournament.objects.create(
                slug=slug.lower() or free_slug(name),
                name=name,
                owner_id=creator.user_id,
                date=timezone.localdate(timezone=zone),
                frozen_ruleset=ruleset.model_dump(mode="json"),
                created_at=timezone.now(),
                clock_reading=clock_reading(),
            )
    except IntegrityError as error:
        message = _("Another tournament already uses that address.")
        raise Conflict("slug_taken", message, field="slug") from error
    creator.tournament = tournament
    creator.token = None if creator.user_id else new_link_token()
    creator.save()
    return change_settings(tournament.id, Actor(link_ids=(creator.id,)), **settings)


def change_settings(tournament_id: int, actor: Actor, **changes: Unpack[Settings]) -> Tournament:
    with writing(tournament_id, actor) as write:
        tournament = write.tournament
        tables = changes.get("tables", tournament.table_count)
        if tables is not None and not 1 <= tables <= MAX_TABLES:
            message = _("A hall has from 1 to {n} tables.").format(n=MAX_TABLES)
            raise Malformed("invalid", message, field="tables")
        tournament.table_count = tables
        earlier_mode, earlier_zone = tournament.mode, tournament.time_zone
        tournament.name = clean_name(changes.get("name", tournament.name), "name")
        for setting, value in changes.items():
            if setting in PLAIN_SETTINGS:
                setattr(tournament, setting, _cleaned(setting, value))
        tournament.fold_title()
        _check_pix(tournament)
        if changes.get("listed") and tournament.barred:
            message = _("Whoever runs this server took the tournament off the first page.")
            raise NotAllowed("barred", message, field="listed")
        if "categories" in changes:
            changes["categories"] = follow_renamings(write, changes["categories"])
        if changes.keys() & {"house_rules", "game_name"}:
            set_house_rules(write, changes.get("house_rules", {}), changes.get("game_name", ""))
        if "house_rules" in changes and "stages" not in changes:
            replan(write, [stage.plan for stage in tournament.stages.all()])
        if "stages" in changes:
            changes["stages"] = replan(write, changes["stages"])
        if "categories" in changes:
            set_categories(write, changes["categories"])
            changes["categories"] = tournament.categories
        if changes.keys() & {"entry_fee", "categories"}:
            settle_everyone(write)
        may_erase = changes.pop("erase_answers", False)
        if "questions" in changes:
            consent = Consent(answers=actor.answers)
            set_questions(write, changes["questions"], consent, may_erase=may_erase)
            changes["questions"] = tournament.questions
        changes.pop("wifi_password", None)
        day = {"date": str(changes["date"])} if "date" in changes else {}
        write.log(LogEntry.Kind.SETTINGS, **{**changes, **day})
        if tournament.time_zone != earlier_zone:
            keep_the_hours(write, earlier_zone)
        if tournament.mode != earlier_mode:
            for stage in tournament.stages.all():
                date_matches(write, stage, again=True)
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
    if setting == "prize_shares" and not are_prize_shares(value):
        message = _("Give up to {n} whole percentages that add up to 100, as: 50 30 20.")
        raise Malformed("invalid", message.format(n=MAX_PRIZES), field=setting)
    if setting == "time_zone" and value not in time_zones():
        message = _("There is no such time zone. Write it as: America/Manaus.")
        raise Malformed("invalid", message, field=setting)
    if setting == "club_ranking" and value is not None:
        with refusals_as(Malformed, field=setting):
            read_as(ClubRanking, value, "invalid")
    if setting == "pix_key" and value:
        with refusals_as(Malformed, field=setting):
            read_pix_key(value)
        return clean_text(value, setting)  # as typed: its punctuation tells a CPF from a phone
    return value


def _check_pix(tournament: Tournament) -> None:
    for field in ("pix_name", "pix_city"):
        if tournament.pix_key and not plain_letters(getattr(tournament, field)):
            message = _("A Pix code needs the name and the city of whoever receives it.")
            raise Malformed("invalid", message, field=field)
