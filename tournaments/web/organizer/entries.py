"""Adding and editing duplas."""

from dataclasses import asdict
from functools import partial

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from tournaments.models import Entry
from tournaments.queries.cards import MatchCard
from tournaments.queries.titles import group_title
from tournaments.services.entries import (
    add_entry,
    edit_entry,
    remove_entry,
)
from tournaments.services.withdrawals import withdraw
from tournaments.web.access import Visit, organizer_page
from tournaments.web.entry_form import EntryForm
from tournaments.web.forms import number_in
from tournaments.web.organizer.imports import ListForm
from tournaments.web.questions import ask, with_consent


def place_given_to(late: Entry) -> str:
    matches = late.tournament.matches.published().filter(sides__entry=late)
    first = matches.with_sides().first()
    if first is None:
        return ""
    if first.group and (count := matches.count()) > 1:
        said = _("It goes into {group}, with {n} matches to play.")
        said = said.format(group=group_title(first.group), n=count)
    else:
        said = _("Its first match is number {n}: {names}.")
        said = said.format(n=first.number, names=MatchCard(first).names)
    return f" {said} {_('Print the bracket and score sheets again.')}"


@organizer_page
def entries(visit: Visit) -> HttpResponse:
    tournament, signed_up = visit.tournament, visit.tournament.entries.signed_up()
    replaced = signed_up.filter(number=number_in(visit.request.GET, "replaces") or 0).first()
    form = EntryForm(tournament, visit.request.POST or None)
    add = partial(add_entry, tournament.id, visit.actor, replaces=replaced.id if replaced else None)
    if added := form.saved_by(add):
        said = _("Dupla {n} signed up: {name}.").format(n=added.number, name=added.name)
        return visit.go_to("organizer-entries", saying=said + place_given_to(added))
    listed = signed_up.prefetch_related("players").reverse()
    list_form = None if listed else ListForm(tournament.ruleset.side_size)
    if list_form and not form.is_bound:
        form.focus(None)
        list_form.focus("text")
    waiting = tournament.entries.waiting_list().count()
    return visit.render(
        "organizer/entries.html",
        form=form,
        entries=listed,
        replaced=replaced,
        list_form=list_form,
        waiting=waiting,
    )


@organizer_page
def entry(visit: Visit, number: int) -> HttpResponse:
    tournament, posted = visit.tournament, visit.request.POST
    found = get_object_or_404(tournament.entries.listed(), number=number)
    if "remove" in posted:
        remove_entry(tournament.id, visit.actor, found.id)
        return visit.go_to(
            "organizer-entries", saying=_("{name} was removed.").format(name=found.name)
        )
    if "withdrawn" in posted:
        return _withdraw(visit, found, withdrawn=posted["withdrawn"] == "yes")
    form = EntryForm(tournament, posted or None, entry=found)
    if form.saved_by(lambda new: edit_entry(tournament.id, visit.actor, found.id, **asdict(new))):
        return visit.go_to("organizer-entries", saying=_("Saved."))
    has_played = tournament.matches.published().begun().filter(sides__entry=found).exists()
    return visit.render("organizer/entry.html", form=form, entry=found, has_played=has_played)


def _withdraw(visit: Visit, found: Entry, *, withdrawn: bool) -> HttpResponse:
    if withdrawn and "sure" not in visit.request.POST:
        return ask(visit, "withdrawal", {"sure": "1"}, entry=found)
    change = partial(withdraw, visit.tournament.id, visit.actor, found.id, withdrawn=withdrawn)
    said = _("{name} has withdrawn.") if withdrawn else _("{name} is back in the tournament.")
    return with_consent(visit, change) or visit.go_to(
        "organizer-entries", saying=said.format(name=found.name)
    )
