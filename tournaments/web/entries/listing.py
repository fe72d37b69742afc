"""The list of entries, and adding one by hand."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar
from urllib.parse import urlencode

from django.http import HttpResponse

from tournaments.models import Entry
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.queries.entries.late_places import place_given_to
from tournaments.services.entries.editing import add_entry
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_form_page
from tournaments.web.components.basics import Link, Tag, spell_entries
from tournaments.web.components.offers import OfferForm, offer_form
from tournaments.web.entries.entry_form import EntryForm
from tournaments.web.entries.imports import ListForm
from tournaments.web.entries.narrowing import Narrowing
from tournaments.web.forms import number_in
from tournaments.web.frame import Page
from tournaments.web.visit import Visit


@dataclass(frozen=True, slots=True)
class ListedEntry:
    url: str
    number: int
    name: str
    detail: str
    tags: list[Tag]


@dataclass(frozen=True)
class EntriesPage(Page):
    template: ClassVar[str] = "entries/listing.html"
    heading: str
    may_draw: bool
    categories: list[Link]
    offer: OfferForm | None
    waiting_count: int
    form_heading: str
    form_hint: str
    form: EntryForm
    list_form: ListForm | None
    """It stands where the entries will, until there are some."""
    entries: list[ListedEntry]


@organizer_form_page
def entries(visit: Visit) -> HttpResponse:
    """With `?replaces=`, the new entry takes the place of the one with that number."""
    tournament, asked = visit.tournament, number_in(visit.request.GET, "replaces")
    replaced = tournament.entries.signed_up().filter(number=asked or 0).first()
    narrowing = Narrowing(visit)
    category = replaced.category if replaced else narrowing.category or ""
    form = EntryForm(tournament, visit.sent, category=category)
    add = partial(
        add_entry,
        tournament.id,
        visit.actor,
        replaces=replaced.id if replaced else None,
        consent=visit.consent,
    )
    if added := form.saved_by(add):
        query = f"?{urlencode({'category': added.category})}" if narrowing.category else ""
        return visit.go_to("organizer-entries", saying=_where_it_went(added), suffix=query)
    return visit.show(_page(visit, form, replaced, narrowing))


def _where_it_went(added: Entry) -> str:
    if added.waiting:
        return _("{name} is on the waiting list.").format(name=added.name)
    said = _("Dupla {n} signed up: {name}.").format(n=added.number, name=added.name)
    return f"{said} {place_given_to(added)}".strip()


def _page(
    visit: Visit, form: EntryForm, replaced: Entry | None, narrowing: Narrowing
) -> EntriesPage:
    tournament = visit.tournament
    entries, is_early = narrowing.of(tournament.entries.all()), tournament.awaits_a_first_draw
    listed = [*entries.signed_up().prefetch_related("players").reverse()]
    list_form = None if listed else ListForm(tournament.ruleset.side_size)
    if list_form and not form.is_bound:
        form.focus(None)
        list_form.focus("text")
    form_heading, form_hint = _("Sign up a dupla"), ""
    if replaced:
        form_heading = _("In place of {name}").format(name=replaced.name)
    elif not is_early or (
        narrowing.category and FirstStages(tournament).is_drawn_for(narrowing.category)
    ):
        form_heading = _("Late entry")
        form_hint = _(
            "It takes a free place (a bye, a seat, the smallest group or the next round), while "
            "that changes no played match."
        )
    return EntriesPage(
        heading=spell_entries(entries.holding_places().count()),
        may_draw=len(listed) >= 2 and is_early,
        categories=narrowing.links(),
        offer=offer_form(visit, "organizer-entries"),
        waiting_count=entries.waiting_list().count(),
        form_heading=form_heading,
        form_hint=form_hint,
        form=form,
        list_form=list_form,
        entries=[_listed(visit, entry) for entry in listed],
    )


def _listed(visit: Visit, entry: Entry) -> ListedEntry:
    tags = [Tag(entry.category)] if entry.category else []
    if entry.is_withdrawn:
        tags.append(Tag(_("Withdrew")))
    if entry.seed:
        tags.append(Tag(f"{_('Seed')} {entry.seed}", "tag--call"))
    url = visit.url("organizer-entry", entry.number)
    return ListedEntry(url, entry.number, entry.name, dotted(entry.lineup, entry.club), tags)
