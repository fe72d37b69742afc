"""Who has signed up, on the public page before the draw."""

from dataclasses import dataclass

from django.core.paginator import Paginator
from django.http import HttpRequest

from tournaments.models import Tournament
from tournaments.text.joining import dotted
from tournaments.web.components.basics import Pager, pager_for, spell_entries

ENTRIES_PER_PAGE = 128


@dataclass(frozen=True, slots=True)
class ListedEntry:
    name: str
    lineup: str
    belongs_to: str


@dataclass(frozen=True, slots=True)
class SignedUp:
    count: str
    entries: list[ListedEntry]
    pager: Pager | None


def signed_up_in(request: HttpRequest, tournament: Tournament) -> SignedUp | None:
    """None if it is hidden, or empty. Those on the waiting list are not in it."""
    if not tournament.lists_entries:
        return None
    entries = tournament.entries.holding_places().prefetch_related("players")
    page = Paginator(entries, ENTRIES_PER_PAGE).get_page(request.GET.get("page"))
    listed = [
        ListedEntry(
            each.name, each.lineup if each.own_name else "", dotted(each.category, each.club)
        )
        for each in page
    ]
    count = page.paginator.count
    counted = spell_entries(count)
    return SignedUp(counted, listed, pager_for(request, page)) if count else None
