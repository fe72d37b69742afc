"""Adding and editing duplas."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from tournaments.models import Entry, Tournament
from tournaments.services.entries import (
    EntryDetails,
    add_entry,
    details_of,
    edit_entry,
    remove_entry,
)
from tournaments.services.problems import Problem
from tournaments.services.withdrawals import withdraw
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import Form, number_in
from tournaments.web.questions import ask, with_consent


class EntryForm(Form):
    def __init__(self, tournament: Tournament, *args: Any, entry: Entry | None = None) -> None:
        super().__init__(*args)
        self.size = tournament.ruleset.side_size
        self.namesake_question = ""
        known = details_of(entry) if entry else EntryDetails([""] * self.size)
        for position, player in enumerate(known.players):
            label = _("Player {n}").format(n=position + 1)
            self.fields[f"player_{position}"] = forms.CharField(label=label, initial=player)
        self.fields["name"] = forms.CharField(
            label=_("The dupla's name"),
            help_text=_("Optional. Without one, the players' names are used."),
            required=False,
            initial=known.name,
        )
        self.fields["club"] = forms.CharField(
            label=_("Club"),
            help_text=_("Optional. The draw keeps duplas of one club apart."),
            required=False,
            initial=known.club,
        )
        self.fields["reserves"] = forms.CharField(
            label=_("Reserves"),
            help_text=_("Optional. Separate them with commas."),
            required=False,
            initial=", ".join(known.reserves),
        )
        self.fields["seed"] = forms.IntegerField(
            label=_("Seed"),
            help_text=_("Optional. 1 is the favourite; byes go to the top seeds."),
            required=False,
            disabled=tournament.published,
            initial=known.seed,
        )
        self.focus("player_0")

    def saved_by(self, save: Callable[[EntryDetails], Entry]) -> Entry | None:
        if not self.is_valid():
            return None
        typed = self.cleaned_data
        players = [typed[f"player_{position}"] for position in range(self.size)]
        reserves = [name for name in typed["reserves"].split(",") if name.strip()]
        try:
            return save(
                EntryDetails(
                    players,
                    typed["name"],
                    typed["seed"],
                    typed["club"],
                    reserves,
                    "namesakes" in self.data,
                )
            )
        except Problem as problem:
            if problem.code == "player_repeated":
                self.namesake_question = problem.message
                self.focus(None)
            else:
                self.explain(problem)
        return None


@organizer_page
def entries(visit: Visit) -> HttpResponse:
    tournament, signed_up = visit.tournament, visit.tournament.entries.signed_up()
    replaced = signed_up.filter(number=number_in(visit.request.GET, "replaces") or 0).first()
    form = EntryForm(tournament, visit.request.POST or None)
    add = partial(add_entry, tournament.id, visit.actor, replaces=replaced.id if replaced else None)
    if added := form.saved_by(add):
        said = _("Dupla {n} signed up: {name}.").format(n=added.number, name=added.name)
        if first := tournament.matches.published().filter(sides__entry=added).first():
            said += " " + _("Its first match is number {n}.").format(n=first.number)
        return visit.go_to("organizer-entries", saying=said)
    listed = signed_up.prefetch_related("players").reverse()
    return visit.render("organizer/entries.html", form=form, entries=listed, replaced=replaced)


@organizer_page
def entry(visit: Visit, number: int) -> HttpResponse:
    tournament, posted = visit.tournament, visit.request.POST
    found = get_object_or_404(tournament.entries.signed_up(), number=number)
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
