"""Signing up, editing and removing entries."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.db.models import Max

from tournaments.formats.sources import MAX_ENTRANTS
from tournaments.models import Entry, LogEntry, Player
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.services.accounts.allowances import check_room_for_entries
from tournaments.services.accounts.staff import give_link
from tournaments.services.confirmation import UNASKED, Consent
from tournaments.services.draws.redrawing import discard_drafts_for
from tournaments.services.effects import Intention
from tournaments.services.entries.capacity import WAIT_INSTEAD, keep_to_the_places
from tournaments.services.entries.categories import category_for, refuse_one_with_no_stage
from tournaments.services.entries.details import EntryDetails, details_with, fill_in
from tournaments.services.entries.eligibility import ask_about_the_age
from tournaments.services.entries.late_entries import seat_late, take_the_place_of
from tournaments.services.entries.repeats import ask_about_namesakes, refuse_repeats
from tournaments.services.entries.teams import refuse_another_club
from tournaments.services.money.settling import follow_fees
from tournaments.services.money.ticks import set_own_fee
from tournaments.services.problems import Conflict, NotFound
from tournaments.services.writing import Write, writing
from tournaments.text.spelling import tidy
from tournaments.text.wording import gettext as _


def add_entry(
    tournament_id: int,
    actor: Actor,
    details: EntryDetails,
    *,
    replaces: int | None = None,
    consent: Consent = UNASKED,
) -> Entry:
    """After the draw it is a late entry, or takes the place of one that has not played."""
    with writing(tournament_id, actor) as write:
        write.intention = Intention(
            title=_("This sign-up changes the draw"), confirm_label=_("Sign it up")
        )
        replaced = None if replaces is None else _remove(write, replaces)
        if replaced and not details.category:
            details = replace(details, category=replaced.category)
        waits = consent.has(WAIT_INSTEAD) and replaced is None
        entry = enter(write, replace(details, seed=None) if waits else details, waiting=waits)
        if not details.underage:
            ask_about_the_age(entry, consent)
        if waits:
            return entry
        keep_to_the_places(write, consent, entry.category, may_wait=replaced is None)
        first_stages = FirstStages(write.tournament)
        if replaced and not replaced.waiting and first_stages.is_drawn_for(replaced.category):
            take_the_place_of(write, replaced, entry)
        elif first_stages.is_drawn_for(entry.category):
            seat_late(write, entry)
    return entry


def enter(write: Write, details: EntryDetails, *, waiting: bool = False) -> Entry:
    """With its link. The caller finds it a place in a published draw."""
    number = make_room(write, [details])
    if not waiting:
        discard_drafts_for(write, details.category)
    entry = _save(
        write,
        Entry(tournament=write.tournament, number=number, waiting=waiting, waiting_since=write.now),
        details,
    )
    give_link(write, entry)
    return entry


def make_room(write: Write, newcomers: Sequence[EntryDetails]) -> int:
    """Gives the next free number."""
    entries, count = write.tournament.entries, len(newcomers)
    if entries.listed().count() + count > MAX_ENTRANTS:
        message = _("A tournament holds at most {n} entries.").format(n=MAX_ENTRANTS)
        raise Conflict("too_many_entries", message)
    check_room_for_entries(write.tournament.owner_id, count)
    for category in {each.category for each in newcomers if each.seed is not None}:
        _refuse_once_drawn(write, category)
    return (entries.aggregate(last=Max("number"))["last"] or 0) + 1


def edit_entry(tournament_id: int, actor: Actor, entry_id: int, **changes: Any) -> Entry:
    """`changes` are fields of `EntryDetails`. Answers that it does not name stay."""
    consent = Consent(answers=actor.answers)
    with writing(tournament_id, actor) as write:
        entry = find_entry(write, entry_id, or_waiting=True)
        category, birth_dates = entry.category, entry.birth_dates
        kept = details_with(entry, changes.get("players", entry.player_names))
        changes["answers"] = {**kept.answers, **changes.get("answers", {})}
        details = replace(kept, **changes)
        change_details(write, entry, details)
        has_a_new_date = not {*entry.birth_dates} <= {*birth_dates, None}
        if (has_a_new_date or entry.category != category) and not details.underage:
            ask_about_the_age(entry, consent)
        if entry.category != category and not entry.waiting:
            keep_to_the_places(write, consent, entry.category)
    return entry


def change_details(write: Write, entry: Entry, details: EntryDetails) -> Entry:
    category = category_for(write.tournament, details.category, kept=entry.category)
    first_stages = FirstStages(write.tournament)
    moves = category != entry.category and not entry.waiting
    moves = moves and first_stages.line_for(category) != first_stages.line_for(entry.category)
    if moves and first_stages.is_drawn_for(entry.category):
        message = _("Its category is drawn. Withdraw it, and sign it up again in the other one.")
        raise Conflict("already_drawn", message, field="category")
    if details.seed != entry.seed or (moves and details.seed is not None):
        _refuse_once_drawn(write, category)
    refuse_another_club(entry, details.club)
    if moves or details.seed != entry.seed or tidy(details.club) != entry.club:
        discard_drafts_for(write, entry.category)
        discard_drafts_for(write, category)
    if tidy(details.venue) != entry.venue:  # so that pages and calendars show its matches anew
        write.tournament.matches.filter(sides__entry=entry).update(version=write.tournament.version)
    _save(write, entry, details)
    if moves and first_stages.is_drawn_for(category):
        seat_late(write, entry)
    return entry


def remove_entry(tournament_id: int, actor: Actor, entry_id: int) -> None:
    with writing(tournament_id, actor) as write:
        name = find_entry(write, entry_id, or_waiting=True).name
        title = _("Remove {name}?").format(name=name)
        write.intention = Intention(title=title, confirm_label=_("Remove from the tournament"))
        take_off_the_list(write, entry_id)


def take_off_the_list(write: Write, entry_id: int) -> None:
    entry = _remove(write, entry_id)
    if not entry.waiting:
        _refuse_once_drawn(write, entry.category)
        discard_drafts_for(write, entry.category)
    write.change_layout()


def find_entry(write: Write, entry_id: int, *, or_waiting: bool = False) -> Entry:
    entry = write.tournament.entries.listed().filter(id=entry_id).first()
    if entry is None or (entry.waiting and not or_waiting):
        raise NotFound("not_found", _("There is no such entry."))
    return entry


def _remove(write: Write, entry_id: int) -> Entry:
    entry = find_entry(write, entry_id, or_waiting=True)
    entry.links.update(revoked=True)
    entry.removed = True
    entry.save()
    write.log(LogEntry.Kind.ENTRY_REMOVED, entry=entry.id)
    return entry


def _refuse_once_drawn(write: Write, category: str) -> None:
    if FirstStages(write.tournament).is_drawn_for(category):
        message = _(
            "Once the draw is published, seeds are fixed, and a dupla leaves by withdrawing."
        )
        raise Conflict("already_drawn", message)


def logged(write: Write, entry: Entry, players: Sequence[Player]) -> LogEntry:
    return write.log_entry(
        LogEntry.Kind.ENTRY,
        entry=entry.id,
        number=entry.number,
        name=entry.name,
        players=[player.name for player in players],
        seed=entry.seed,
        club=entry.club,
        reserves=entry.reserves,
        **({"category": entry.category} if entry.category else {}),
    )


def _save(write: Write, entry: Entry, details: EntryDetails) -> Entry:
    players = fill_in(entry, details)
    rivals = FirstStages(write.tournament).rivals_for(entry.category).listed()
    refuse_repeats(entry, rivals.exclude(number=entry.number))
    if not details.namesakes:
        ask_about_namesakes(write, entry, [player.name for player in players], rivals)
    refuse_one_with_no_stage(entry)
    entry.save()
    Player.objects.bulk_create(
        players,
        update_conflicts=True,
        unique_fields=["entry", "position"],
        update_fields=["name", "folded_name"],
    )
    logged(write, entry, players).save()
    set_own_fee(write, entry, details.fee)
    follow_fees(write, [entry])
    write.change_layout()
    return entry
