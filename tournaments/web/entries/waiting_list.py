"""Giving free places to those who wait."""

from django.contrib import messages
from django.http import HttpResponse

from tournaments.queries.entries.late_places import place_given_to
from tournaments.queries.entries.offers import MOST_NAMED
from tournaments.services.entries.waiting_list import give_places
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_action
from tournaments.web.forms import numbers_in
from tournaments.web.visit import Visit

_PAGES_WITH_AN_OFFER = ("organizer-desk", "organizer-entries", "organizer-draw", "dashboard")


@organizer_action(on="organizer-desk")
def give(visit: Visit) -> HttpResponse:
    """`?back=` names the page whose button it was."""
    entry_ids = numbers_in(visit.request.POST, "entry")
    placed = give_places(visit.tournament.id, visit.actor, entry_ids)
    for entry in placed[:MOST_NAMED]:
        said = _("{name} has a place.").format(name=entry.name)
        messages.success(visit.request, f"{said} {place_given_to(entry)}".strip())
    back = visit.request.GET.get("back", "")
    return visit.go_to(
        back if back in _PAGES_WITH_AN_OFFER else "organizer-desk",
        saying="" if placed else _("Nobody of these is waiting any more."),
    )
