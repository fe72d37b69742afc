"""The numbers of places that the organizer set, for the tournament and for its categories."""

from collections.abc import Collection
from typing import NamedTuple

from tournaments.models import LogEntry
from tournaments.queries.entries.capacity import Capacity
from tournaments.services.confirmation import Alternative, Consent, Question, key_for
from tournaments.services.writing import Write
from tournaments.text.wording import gettext as _

WAIT_INSTEAD = "wait"


class Excess(NamedTuple):
    category: str
    """Empty for the whole tournament."""
    places: int
    held: int


def keep_to_the_places(
    write: Write, consent: Consent, category: str, *, may_wait: bool = False
) -> None:
    """Once an entry has been given one. The API, which is asked nothing, may go over."""
    if not consent.can_be_asked:
        return
    wait = Alternative(WAIT_INSTEAD, _("Put it on the waiting list"))
    for excess in excesses_in(write, [category]):
        title = _("All {n} places are taken.")
        if excess.category:
            title = _("All {n} places in {category} are taken.")
        consent.require(
            Question(
                key=key_for("places", excess.category, excess.held),
                title=title.format(n=excess.places, category=excess.category),
                confirm_label=_("Make it {n} places").format(n=excess.held),
                alternative=wait if may_wait else None,
                is_grave=True,
            )
        )
        add_places(write, excess)


def excesses_in(write: Write, categories: Collection[str]) -> list[Excess]:
    """In those categories, and then in the tournament."""
    places = Capacity(write.tournament)
    found = [
        Excess(name, cap, places.held[name])
        for name, cap in places.caps.items()
        if name in categories
    ]
    if places.total is not None:
        found.append(Excess("", places.total, places.held.total()))
    return [each for each in found if each.held > each.places]


def add_places(write: Write, excess: Excess) -> None:
    tournament = write.tournament
    if excess.category:
        tournament.categories = [
            each | {"cap": excess.held} if each["name"] == excess.category else each
            for each in tournament.categories
        ]
        write.log(LogEntry.Kind.SETTINGS, categories=tournament.categories)
    else:
        tournament.signup_cap = excess.held
        write.log(LogEntry.Kind.SETTINGS, signup_cap=excess.held)
