"""What is typed about an entry, and how it is checked and stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from tournaments.formats.sources import MAX_ENTRANTS
from tournaments.models import Entry, Player
from tournaments.services.entries.answers import answers_for
from tournaments.services.entries.categories import category_for
from tournaments.services.entries.eligibility import birth_dates_for
from tournaments.services.entries.own_details import own_details_for
from tournaments.services.problems import Malformed
from tournaments.services.typed_text import clean_name, clean_optional_name, clean_text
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
