"""One entry's form, for the organizer and for the public sign-up."""

from collections.abc import Callable
from typing import Any, TypeVar

from django import forms
from django.utils.translation import gettext as _

from tournaments.models import Entry, Tournament
from tournaments.services.entries import EntryDetails, details_of
from tournaments.services.problems import Problem
from tournaments.web.forms import Form

Saved = TypeVar("Saved")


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
        if self.size == 1:
            self.fields["player_0"].label = _("Name")
            self.fields["name"].widget = forms.HiddenInput()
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
        self.fields["contact"] = forms.CharField(
            label=_("Contact"),
            help_text=_("Only the organizers see it."),
            required=False,
            initial=known.contact,
        )
        self.fields["seed"] = forms.IntegerField(
            label=_("Seed"),
            help_text=_("Optional. 1 is the favourite; byes go to the top seeds."),
            required=False,
            disabled=tournament.published,
            initial=known.seed,
        )
        self.focus("player_0")

    def saved_by(self, save: Callable[[EntryDetails], Saved]) -> Saved | None:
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
                    typed.get("seed"),
                    typed["club"],
                    reserves,
                    "namesakes" in self.data,
                    typed["contact"],
                )
            )
        except Problem as problem:
            if problem.code == "player_repeated":
                self.namesake_question = problem.message
                self.focus(None)
            else:
                self.explain(problem)
        return None
