"""The desk at the door: who has come, who has paid, and who waits."""

from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django.core.paginator import Paginator
from django.http import HttpResponse

from tournaments.models import Entry
from tournaments.models.entry import EntryQuerySet
from tournaments.money.amounts import reais
from tournaments.queries.entries.capacity import Capacity
from tournaments.queries.entries.search import find_at_the_desk
from tournaments.queries.money.fees import handles_money
from tournaments.services.entries.attendance import mark
from tournaments.services.setup.tournaments import change_settings
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_action, organizer_page
from tournaments.web.components.basics import Button, Link, Pager, Tag, pager_for
from tournaments.web.components.offers import OfferForm, offer_form
from tournaments.web.entries.category_labels import has_own_fees, places_left
from tournaments.web.entries.narrowing import Narrowing
from tournaments.web.forms import SwitchForm, read_buttons_form
from tournaments.web.frame import Live, Page
from tournaments.web.money.taking import Till, back_to_the_desk, tills_for
from tournaments.web.visit import Visit

ENTRIES_PER_PAGE = 100
_POLL_SECONDS = 5


class MarksForm(forms.Form):
    """A button sends the value that it should come to, so pressing it twice is harmless."""

    present = forms.NullBooleanField()
    paid = forms.NullBooleanField()


@dataclass(frozen=True, slots=True)
class DeskRow:
    entry: Entry
    url: str
    detail: str
    tags: list[Tag]
    marks_url: str
    give_url: str
    till: Till | None
    """None where it owes nothing."""
    is_free: bool


@dataclass(frozen=True)
class DeskPage(Page):
    template: ClassVar[str] = "entries/desk.html"
    counts: str
    cash_url: str
    check_in: Button | None
    explains_check_in: bool
    categories: list[Link]
    category: str | None
    typed: str
    focuses_search: bool
    offer: OfferForm | None
    rows: list[DeskRow]
    when_empty: str
    pager: Pager | None
    waiting: list[DeskRow]
    places_left: str


@organizer_page
def desk(visit: Visit) -> HttpResponse:
    tournament, request = visit.tournament, visit.request
    typed = request.GET.get("q", "")
    narrowing, is_early = Narrowing(visit), tournament.awaits_a_first_draw
    entries, shows_fees = narrowing.of(tournament.entries.all()), has_own_fees(tournament)
    found = find_at_the_desk(tournament, entries.signed_up(), typed).order_by("folded_name")
    page = Paginator(found, ENTRIES_PER_PAGE).get_page(request.GET.get("page"))
    waiting = find_at_the_desk(tournament, entries.waiting_list(), typed)[:ENTRIES_PER_PAGE]
    tills = tills_for(visit, [*page, *waiting])
    nobody_matches = _("Nobody matches “{typed}”.").format(typed=typed)
    shown = DeskPage(
        counts=_counts(entries),
        cash_url=visit.url("organizer-cash") if handles_money(tournament) else "",
        check_in=_check_in_button(visit) if is_early else None,
        explains_check_in=tournament.check_in and is_early,
        categories=narrowing.links(),
        category=narrowing.category,
        typed=typed,
        # After a mark, the page opens at that row, and the focus would pull it back up.
        focuses_search=bool(typed) or "marked" not in request.GET,
        offer=offer_form(visit, "organizer-desk"),
        rows=[_row(visit, entry, tills.get(entry.id), shows_fee=shows_fees) for entry in page],
        when_empty=nobody_matches if typed else _("Nobody has signed up yet."),
        pager=pager_for(request, page),
        waiting=[
            _row(visit, entry, tills.get(entry.id), shows_fee=shows_fees) for entry in waiting
        ],
        places_left=places_left(Capacity(tournament).free_in(narrowing.category or "")),
    )
    return visit.show(shown, Live(poll_seconds=_POLL_SECONDS))


@organizer_action(on="organizer-desk")
def mark_entry(visit: Visit, entry_id: int) -> HttpResponse:
    sent = read_buttons_form(MarksForm, visit.sent).cleaned_data
    marks = {name: value for name, value in sent.items() if value is not None}
    entry = mark(visit.tournament.id, visit.actor, entry_id, **marks)
    return back_to_the_desk(visit, entry, _("Saved: {name}.").format(name=entry.name))


@organizer_action(on="organizer-desk")
def switch_check_in(visit: Visit) -> HttpResponse:
    is_open = read_buttons_form(SwitchForm, visit.sent).cleaned_data["is_on"]
    change_settings(visit.tournament.id, visit.actor, check_in=is_open)
    return visit.go_to("organizer-desk", saying=_("Saved."))


def _counts(entries: EntryQuerySet) -> str:
    holding = entries.holding_places()
    return _("Of {total}: {present} present, {paid} paid.").format(
        total=holding.count(),
        present=holding.filter(present=True).count(),
        paid=holding.filter(paid=True).count(),
    )


def _check_in_button(visit: Visit) -> Button:
    url = visit.url("organizer-check-in")
    if visit.tournament.check_in:
        return Button(_("Stop asking for a check-in"), url, name="is_on", value="false")
    return Button(_("Open the check-in"), url, "btn--gold", "is_on", "true")


def _row(visit: Visit, entry: Entry, till: Till | None, *, shows_fee: bool) -> DeskRow:
    """`shows_fee` is for where entries owe different amounts."""
    is_unusual = shows_fee or entry.own_fee is not None or entry.amount_paid != 0
    due = _("owes {amount}").format(amount=reais(entry.amount_due))
    owed = due if entry.amount_due and is_unusual else ""
    is_free = entry.is_charged and not entry.fee
    if is_free or (shows_fee and not entry.fee):
        owed = _("no fee")
    tags = [Tag(_("Withdrew"))] if entry.is_withdrawn else []
    if entry.shares_paid:
        said = _("Only {names} paid").format(names=", ".join(entry.shares_paid))
        tags.append(Tag(said, "tag--live"))
    return DeskRow(
        entry=entry,
        url=visit.url("organizer-entry", entry.number),
        detail=dotted(entry.category, owed, entry.lineup, entry.contact),
        tags=tags,
        marks_url=f"{visit.url('organizer-mark', entry.id)}?{visit.request.GET.urlencode()}",
        give_url=visit.url("organizer-give-places") if entry.waiting else "",
        till=till,
        is_free=is_free,
    )
