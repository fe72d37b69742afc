"""Signing up, editing and removing entries."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Max
from django.utils.translation import gettext as _

from tournaments.models import Entry, LogEntry, Player
from tournaments.models.entry import fold_name
from tournaments.queries.roles import Actor
from tournaments.services.draws import discard_draft
from tournaments.services.names import clean_name, tidy
from tournaments.services.problems import Conflict, Malformed, NotFound
from tournaments.services.writing import Write, writing

MAX_ENTRIES = 4096


@dataclass(frozen=True, slots=True)
class EntryDetails:
    players: Sequence[str]
    name: str = ""
    seed: int | None = None
    namesakes: bool = False
    """The organizer confirms that a repeated player's name is another person's."""


def name_from_players(players: Sequence[str]) -> str:
    """In Portuguese whoever types it, as it is stored and printed for the whole hall."""
    return " e ".join(filter(None, [", ".join(players[:-1]), players[-1]]))


def add_entry(tournament_id: int, actor: Actor, details: EntryDetails) -> Entry:
    with writing(tournament_id, actor) as write:
        _refuse_once_drawn(write)
        entries = write.tournament.entries
        if entries.signed_up().count() >= MAX_ENTRIES:
            message = _("A tournament holds at most {n} entries.").format(n=MAX_ENTRIES)
            raise Conflict("too_many_entries", message)
        number = (entries.aggregate(last=Max("number"))["last"] or 0) + 1
        discard_draft(write)
        return _save(write, Entry(tournament=write.tournament, number=number), details)


def edit_entry(tournament_id: int, actor: Actor, entry_id: int, details: EntryDetails) -> Entry:
    with writing(tournament_id, actor) as write:
        entry = _find(write, entry_id)
        if details.seed != entry.seed:
            _refuse_once_drawn(write)
            discard_draft(write)
        return _save(write, entry, details)


def remove_entry(tournament_id: int, actor: Actor, entry_id: int) -> None:
    with writing(tournament_id, actor) as write:
        entry = _find(write, entry_id)
        _refuse_once_drawn(write)
        discard_draft(write)
        entry.removed = True
        entry.save()
        write.log(LogEntry.Kind.ENTRY_REMOVED, entry=entry.id)


def _find(write: Write, entry_id: int) -> Entry:
    entry = write.tournament.entries.signed_up().filter(id=entry_id).first()
    if entry is None:
        raise NotFound("not_found", _("There is no such entry."))
    return entry


def _refuse_once_drawn(write: Write) -> None:
    if write.tournament.published:
        message = _("The draw is published. Take it back to change who plays.")
        raise Conflict("already_drawn", message)


def _save(write: Write, entry: Entry, details: EntryDetails) -> Entry:
    size = write.tournament.ruleset.side_size
    if len(details.players) != size:
        message = _("An entry has {n} players in this game.").format(n=size)
        raise Malformed("invalid", message, field="players")
    players = [clean_name(player, "players") for player in details.players]
    entry.name = (
        clean_name(details.name, "name") if tidy(details.name) else name_from_players(players)
    )
    entry.folded_name, entry.seed = fold_name(entry.name), details.seed
    _refuse_repeats(write, entry)
    if not details.namesakes:
        _ask_about_namesakes(write, entry, players)
    entry.save()
    Player.objects.bulk_create(
        [
            Player(entry=entry, position=position, name=name, folded_name=fold_name(name))
            for position, name in enumerate(players)
        ],
        update_conflicts=True,
        unique_fields=["entry", "position"],
        update_fields=["name", "folded_name"],
    )
    write.log(
        LogEntry.Kind.ENTRY,
        entry=entry.id,
        number=entry.number,
        name=entry.name,
        players=players,
        seed=entry.seed,
    )
    write.change_layout()
    return entry


def _refuse_repeats(write: Write, entry: Entry) -> None:
    others = write.tournament.entries.signed_up().exclude(number=entry.number)
    if twin := others.filter(folded_name=entry.folded_name).first():
        message = _("Dupla {number} is already called “{name}”. Give this one another name.")
        raise Conflict(
            "name_taken", message.format(number=twin.number, name=twin.name), field="name"
        )
    if entry.seed is None:
        return
    if not 1 <= entry.seed <= MAX_ENTRIES:
        message = _("A seed goes from 1 to {n}.").format(n=MAX_ENTRIES)
        raise Malformed("invalid", message, field="seed")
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
    if namesakes:
        plays = _("{player} already plays in “{entry}”.")
        found = [plays.format(player=each.name, entry=each.entry.name) for each in namesakes]
        message = " ".join([*found, _("Confirm if this is another person.")])
    elif len(set(folded)) < len(folded):
        message = _("The partners have the same name. Confirm if they are two people.")
    else:
        return
    raise Conflict("player_repeated", message, confirm_with="namesakes")
