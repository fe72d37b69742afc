"""Signing up, editing and removing entries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from django.db.models import Max

from tournaments.formats.sources import MAX_ENTRANTS
from tournaments.models import Entry, LogEntry, Player, Staff
from tournaments.models.entry import EntryQuerySet
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.services.accounts.allowances import check_room_for_entries
from tournaments.services.accounts.staff import give_link
from tournaments.services.confirmation import UNASKED, Consent, plain
from tournaments.services.draws.redrawing import discard_drafts_for
from tournaments.services.effects import Intention
from tournaments.services.entries.answers import answers_for
from tournaments.services.entries.capacity import WAIT_INSTEAD, keep_to_the_places
from tournaments.services.entries.categories import category_for, refuse_one_with_no_stage
from tournaments.services.entries.eligibility import ask_about_the_age, birth_dates_for
from tournaments.services.entries.late_entries import seat_late, take_the_place_of
from tournaments.services.entries.own_details import own_details_for
from tournaments.services.entries.teams import refuse_another_club
from tournaments.services.money.settling import follow_fees
from tournaments.services.money.ticks import set_own_fee
from tournaments.services.problems import Conflict, Malformed, NotAllowed, NotFound
from tournaments.services.typed_text import clean_name, clean_optional_name, clean_text
from tournaments.services.writing import Write, writing
from tournaments.text.spelling import fold_name, name_from_players, tidy
from tournaments.text.wording import gettext as _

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
    category: str = ""
    birth_dates: Sequence[date | None] = ()
    answers: Mapping[str, object] = field(default_factory=dict)
    underage: bool = False
    """The organizer admits a player who is younger than the category's minimum."""
    venue: str = ""
    """Its home, in a season."""
    fee: int | None = None
    """Its own, in centavos."""


def details_of(entry: Entry) -> EntryDetails:
    return EntryDetails(
        entry.player_names,
        entry.own_name,
        entry.seed,
        entry.club,
        entry.reserves,
        contact=entry.contact,
        category=entry.category,
        venue=entry.venue,
        birth_dates=entry.born_on,
        answers=entry.answers,
        fee=entry.own_fee,
    )


def details_with(entry: Entry, players: Sequence[str]) -> EntryDetails:
    """Its own, with those players in place of the ones that it has."""
    birth_dates, answers = own_details_for(entry, players)
    return replace(details_of(entry), players=players, birth_dates=birth_dates, answers=answers)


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


def renew_link(tournament_id: int, actor: Actor, entry_id: int) -> Staff:
    with writing(tournament_id, actor) as write:
        entry = find_entry(write, entry_id, or_waiting=True)
        write.intention = Intention(
            title=_("Give {name} another link?").format(name=entry.name),
            confirm_label=_("Make a new link"),
            passages=plain(_("Its link, code and printed card stop working at once.")),
            is_always_asked=True,
        )
        link = give_link(write, entry)
        write.log(LogEntry.Kind.STAFF, staff=link.id, role=link.role, entry=entry_id)
        write.change_layout()  # so that a page opened with the old link hears of it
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


def _refuse_once_drawn(write: Write, category: str) -> None:
    if FirstStages(write.tournament).is_drawn_for(category):
        message = _(
            "Once the draw is published, seeds are fixed, and a dupla leaves by withdrawing."
        )
        raise Conflict("already_drawn", message)


def cleaned(details: EntryDetails) -> EntryDetails:
    """As they are stored. It refuses what is wrong whoever else has signed up."""
    if details.seed is not None and not 1 <= details.seed <= MAX_ENTRANTS:
        message = _("A seed goes from 1 to {n}.").format(n=MAX_ENTRANTS)
        raise Malformed("invalid", message, field="seed")
    if len(details.reserves) > MAX_RESERVES:
        message = _("An entry has at most {n} reserves.").format(n=MAX_RESERVES)
        raise Malformed("invalid", message, field="reserves")
    players = [clean_name(player, "players") for player in details.players]
    # Its players' names together may be longer than a name that is typed.
    is_named = tidy(details.name) not in ("", name_from_players(players))
    return replace(
        details,
        players=players,
        name=clean_name(details.name, "name") if is_named else name_from_players(players),
        club=clean_optional_name(details.club, "club"),
        venue=clean_optional_name(details.venue, "venue"),
        reserves=[clean_name(name, "reserves") for name in details.reserves],
        contact=clean_text(details.contact, "contact"),
    )


def fill_in(entry: Entry, details: EntryDetails) -> list[Player]:
    """Check the details and set them, saving nothing."""
    size = entry.tournament.ruleset.side_size
    if len(details.players) != size:
        message = _("An entry has {n} players in this game.").format(n=size)
        raise Malformed("invalid", message, field="players")
    details = cleaned(details)
    entry.name, entry.folded_name = details.name, fold_name(details.name)
    entry.seed, entry.club, entry.contact = details.seed, details.club, details.contact
    entry.category = category_for(entry.tournament, details.category, kept=entry.category)
    entry.reserves, entry.venue = [*details.reserves], details.venue
    entry.birth_dates = birth_dates_for(size, details.birth_dates)
    entry.answers = answers_for(entry, details.answers)
    return [
        Player(entry=entry, position=position, name=name, folded_name=fold_name(name))
        for position, name in enumerate(details.players)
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
        **({"category": entry.category} if entry.category else {}),
    )


def _save(write: Write, entry: Entry, details: EntryDetails) -> Entry:
    players = fill_in(entry, details)
    rivals = FirstStages(write.tournament).rivals_for(entry.category).listed()
    _refuse_repeats(entry, rivals.exclude(number=entry.number))
    if not details.namesakes:
        _ask_about_namesakes(write, entry, [player.name for player in players], rivals)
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


def _refuse_repeats(entry: Entry, others: EntryQuerySet) -> None:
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


def _ask_about_namesakes(
    write: Write, entry: Entry, players: Sequence[str], rivals: EntryQuerySet
) -> None:
    """In another category, the same name is the same person."""
    folded = [fold_name(player) for player in players]
    had = [fold_name(player) for player in entry.player_names] if entry.pk else []
    if sorted(folded) == sorted(had):
        return
    namesakes = Player.objects.filter(
        entry__in=rivals,
        folded_name__in=set(folded) - set(had),
    ).select_related("entry")[:3]
    if namesakes and write.author is None:  # a stranger learns nothing of who has signed up
        message = _(
            "Someone of that name has signed up already. If that is you, ask the organizer for "
            "your link. Confirm if this is another person."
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
