"""What the organizer is told about those who wait."""

from collections.abc import Sequence
from dataclasses import dataclass

from tournaments.models import Entry, Tournament
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.queries.entries.attendance import still_to_draw
from tournaments.queries.entries.waiting_list import next_for_a_place
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext

MOST_NAMED = 8


@dataclass(frozen=True, slots=True)
class Offer:
    """Free places, for the first in line."""

    entry_ids: list[int]
    sentence: str
    label: str


def offer_in(tournament: Tournament) -> Offer | None:
    entries = next_for_a_place(tournament)
    if not entries:
        return None
    sentence = ngettext(
        "There is a place for the first on the waiting list: {names}.",
        "There are places for the first on the waiting list: {names}.",
        len(entries),
    )
    names = names_of(entries, with_contacts=True)
    return Offer([entry.id for entry in entries], sentence.format(names=names), give_label(entries))


def give_label(entries: Sequence[Entry]) -> str:
    return ngettext("Give the place", "Give the places", len(entries))


def who_waits(tournament: Tournament, stage: int | None = None) -> str:
    """A sentence about those whose first draw is still to be published, or nothing."""
    waiting = [*still_to_draw(tournament, stage).waiting_list()]
    said = _("On the waiting list, and not in the draw: {names}.")
    return said.format(names=names_of(waiting)) if waiting else ""


def who_has_no_stage(tournament: Tournament) -> str:
    """A sentence about those whom every draw would leave out, or nothing."""
    left_out = [*FirstStages(tournament).left_out()] if tournament.categories else []
    said = _("No stage takes these, so give them a category that has one: {names}.")
    return said.format(names=names_of(left_out)) if left_out else ""


def names_of(entries: Sequence[Entry], *, with_contacts: bool = False) -> str:
    names = [
        ", ".join(filter(None, [entry.name, entry.category, entry.contact]))
        if with_contacts
        else entry.name
        for entry in entries[:MOST_NAMED]
    ]
    if more := len(entries) - len(names):
        names.append(_("and {n} more").format(n=more))
    return "; ".join(names)
