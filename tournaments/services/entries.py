"""Signing up, editing and removing entries."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import Max
from django.utils.translation import gettext as _

from tournaments.formats.format import MAX_ENTRANTS
from tournaments.models import Entry, LogEntry, Player, Staff
from tournaments.queries.roles import Actor
from tournaments.services.late_entries import seat_late, take_the_place_of
from tournaments.services.names import clean_name, clean_text
from tournaments.services.problems import Conflict, Malformed, NotAllowed, NotFound
from tournaments.services.redrawing import discard_draft
from tournaments.services.staff import give_link
from tournaments.services.writing import Write, writing
from tournaments.spelling import fold_name, name_from_players, tidy

MAX_RESERVES = 10


@dataclass(frozen=True, slots=True)
class EntryDetails:
    players: Sequence[str]
    name: str = ""
    seed: int | None = None
    club: str = ""
    reserves: Sequence[str] = ()
    namesakes: bool = False
    """The organizer confirms that a repeated player's name is another person's."""
    contact: str = ""


def details_of(entry: Entry) -> EntryDetails:
    """With no name where it came from the players', so that it follows a change of theirs."""
    players = entry.player_names
    name = "" if entry.name == name_from_players(players) else entry.name
    return EntryDetails(
        players, name, entry.seed, entry.club, entry.reserves, contact=entry.contact
    )


def add_entry(
    tournament_id: int, actor: Actor, details: EntryDetails, *, replaces: int | None = None
) -> Entry:
    """After the draw it is a late entry, or takes the place of one that has not played."""
    with writing(tournament_id, actor) as write:
        replaced = None if replaces is None else _remove(write, replaces)
        entry = enter(write, details)
        if write.tournament.published and replaced and not replaced.waiting:
            take_the_place_of(write, replaced, entry)
        elif write.tournament.published:
            seat_late(write, entry)
    return entry


def enter(write: Write, details: EntryDetails, *, waiting: bool = False) -> Entry:
    """With its link. The caller finds it a place in a published draw."""
    number = make_room(write, 1, seeded=details.seed is not None)
    if not waiting:
        discard_draft(write)
    entry = _save(
        write,
        Entry(tournament=write.tournament, number=number, waiting=waiting, waiting_since=write.now),
        details,
    )
    give_link(write, entry)
    return entry


def make_room(write: Write, count: int, *, seeded: bool) -> int:
    """Gives the next free number."""
    entries = write.tournament.entries
    if entries.listed().count() + count > MAX_ENTRANTS:
        message = _("A tournament holds at most {n} entries.").format(n=MAX_ENTRANTS)
        raise Conflict("too_many_entries", message)
    if seeded:
        _refuse_once_drawn(write)
    return (entries.aggregate(last=Max("number"))["last"] or 0) + 1


def edit_entry(tournament_id: int, actor: Actor, entry_id: int, **changes: Any) -> Entry:
    """`changes` are fields of `EntryDetails`."""
    with writing(tournament_id, actor) as write:
        entry = find_entry(write, entry_id, or_waiting=True)
        details = replace(details_of(entry), **changes)
        if details.seed != entry.seed:
            _refuse_once_drawn(write)
        if details.seed != entry.seed or tidy(details.club) != entry.club:
            discard_draft(write)
        return _save(write, entry, details)


def remove_entry(tournament_id: int, actor: Actor, entry_id: int) -> None:
    with writing(tournament_id, actor) as write:
        if not _remove(write, entry_id).waiting:
            _refuse_once_drawn(write)
            discard_draft(write)


def renew_link(tournament_id: int, actor: Actor, entry_id: int) -> Staff:
    with writing(tournament_id, actor) as write:
        link = give_link(write, find_entry(write, entry_id, or_waiting=True))
        write.log(LogEntry.Kind.STAFF, staff=link.id, role=link.role, entry=entry_id)
    return link


def find_entry(write: Write, entry_id: int, *, or_waiting: bool = False) -> Entry:
    entry = write.tournament.entries.listed().filter(id=entry_id).first()
    if entry is None or (entry.waiting and not or_waiting):
        raise NotFound("not_found", _("There is no such entry."))
    return entry


def own_link(entry: Entry, actor: Actor) -> Staff:
    link = entry.links.filter(id__in=actor.link_ids, revoked=False).first()
    if link is None:
        raise NotAllowed("not_allowed", _("That is not your dupla."))
    return link


def _remove(write: Write, entry_id: int) -> Entry:
    entry = find_entry(write, entry_id, or_waiting=True)
    entry.links.update(revoked=True)
    entry.removed = True
    entry.save()
    write.log(LogEntry.Kind.ENTRY_REMOVED, entry=entry.id)
    return entry


def _refuse_once_drawn(write: Write) -> None:
    if write.tournament.published:
        message = _(
            "Once the draw is published, seeds are fixed, and a dupla leaves by withdrawing."
        )
        raise Conflict("already_drawn", message)


def fill_in(entry: Entry, details: EntryDetails) -> list[Player]:
    """Check the details and set them, saving nothing."""
    size = entry.tournament.ruleset.side_size
    if len(details.players) != size:
        message = _("An entry has {n} players in this game.").format(n=size)
        raise Malformed("invalid", message, field="players")
    if details.seed is not None and not 1 <= details.seed <= MAX_ENTRANTS:
        message = _("A seed goes from 1 to {n}.").format(n=MAX_ENTRANTS)
        raise Malformed("invalid", message, field="seed")
    if len(details.reserves) > MAX_RESERVES:
        message = _("An entry has at most {n} reserves.").format(n=MAX_RESERVES)
        raise Malformed("invalid", message, field="reserves")
    players = [clean_name(player, "players") for player in details.players]
    entry.name = (
        clean_name(details.name, "name") if tidy(details.name) else name_from_players(players)
    )
    entry.folded_name, entry.seed = fold_name(entry.name), details.seed
    entry.club = clean_name(details.club, "club") if tidy(details.club) else ""
    entry.reserves = [clean_name(name, "reserves") for name in details.reserves]
    entry.contact = clean_text(details.contact, "contact")
    return [
        Player(entry=entry, position=position, name=name, folded_name=fold_name(name))
        for position, name in enumerate(players)
    ]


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
    )


def _save(write: Write, entry: Entry, details: EntryDetails) -> Entry:
    players = fill_in(entry, details)
    _refuse_repeats(write, entry)
    if not details.namesakes:
        _ask_about_namesakes(write, entry, [player.name for player in players])
    entry.save()
    Player.objects.bulk_create(
        players,
        update_conflicts=True,
        unique_fields=["entry", "position"],
        update_fields=["name", "folded_name"],
    )
    logged(write, entry, players).save()
    write.change_layout()
    return entry


def _refuse_repeats(write: Write, entry: Entry) -> None:
    others = write.tournament.entries.listed().exclude(number=entry.number)
    if twin := others.filter(folded_name=entry.folded_name).first():
        message = _("Dupla {number} is already called “{name}”. Give this one another name.")
        raise Conflict(
            "name_taken", message.format(number=twin.number, name=twin.name), field="name"
        )
    if entry.seed is None:
        return
    if rival := others.filter(seed=entry.seed).first():
        message = _("“{name}” is already seed {seed}.").format(name=rival.name, seed=entry.seed)
        raise Conflict("seed_taken", message, field="seed")


def _ask_about_namesakes(write: Write, entry: Entry, players: Sequence[str]) -> None:
    folded = [fold_name(player) for player in players]
    had = [fold_name(player) for player in entry.player_names] if entry.pk else []
    if sorted(folded) == sorted(had):
        return
    namesakes = Player.objects.filter(
        entry__tournament=write.tournament,
        entry__removed=False,
        folded_name__in=set(folded) - set(had),
    ).select_related("entry")[:3]
    if namesakes and write.author is None:  # a stranger learns nothing of who has signed up
        message = _(
            "Someone of that name has signed up already. Confirm if this is another person."
        )
    elif namesakes:
        plays = _("{player} already plays in “{entry}”.")
        found = [plays.format(player=each.name, entry=each.entry.name) for each in namesakes]
        message = " ".join([*found, _("Confirm if this is another person.")])
    elif len(set(folded)) < len(folded):
        message = _("The partners have the same name. Confirm if they are two people.")
    else:
        return
    raise Conflict("player_repeated", message, confirm_with="namesakes")
