"""Adding and editing duplas."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from tournaments.models import Entry, Tournament
from tournaments.services.entries import (
    EntryDetails,
    add_entry,
    edit_entry,
    name_from_players,
    remove_entry,
)
from tournaments.services.problems import Problem
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import Form


class EntryForm(Form):
    def __init__(self, tournament: Tournament, *args: Any, entry: Entry | None = None) -> None:
        super().__init__(*args)
        self.size = tournament.ruleset.side_size
        self.namesake_question = ""
        players = entry.player_names if entry else [""] * self.size
        for position, player in enumerate(players):
            label = _("Player {n}").format(n=position + 1)
            self.fields[f"player_{position}"] = forms.CharField(label=label, initial=player)
        self.fields["name"] = forms.CharField(
            label=_("The dupla's name"),
            help_text=_("Optional. Without one, the players' names are used."),
            required=False,
            initial=entry.name if entry and entry.name != name_from_players(players) else "",
        )
        self.fields["seed"] = forms.IntegerField(
            label=_("Seed"),
            help_text=_("Optional. 1 is the favourite; byes go to the top seeds."),
            required=False,
            disabled=tournament.published,
            initial=entry.seed if entry else None,
        )
        self.focus("player_0")

    def saved_by(self, save: Callable[[EntryDetails], Entry]) -> Entry | None:
        if not self.is_valid():
            return None
        typed = self.cleaned_data
        players = [typed[f"player_{position}"] for position in range(self.size)]
        try:
            return save(
                EntryDetails(players, typed["name"], typed["seed"], "namesakes" in self.data)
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
    tournament = visit.tournament
    form = EntryForm(tournament, visit.request.POST or None)
    if added := form.saved_by(lambda details: add_entry(tournament.id, visit.actor, details)):
        said = _("Dupla {n} signed up: {name}.").format(n=added.number, name=added.name)
        return visit.go_to("organizer-entries", saying=said)
    listed = tournament.entries.signed_up().prefetch_related("players").reverse()
    return visit.render("organizer/entries.html", form=form, entries=listed)


@organizer_page
def entry(visit: Visit, number: int) -> HttpResponse:
    tournament = visit.tournament
    found = get_object_or_404(tournament.entries.signed_up(), number=number)
    if "remove" in visit.request.POST:
        remove_entry(tournament.id, visit.actor, found.id)
        return visit.go_to(
            "organizer-entries", saying=_("{name} was removed.").format(name=found.name)
        )
    form = EntryForm(tournament, visit.request.POST or None, entry=found)
    if form.saved_by(lambda details: edit_entry(tournament.id, visit.actor, found.id, details)):
        return visit.go_to("organizer-entries", saying=_("Saved."))
    return visit.render("organizer/entry.html", form=form, entry=found)
