"""Creating a tournament."""

from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from rules.catalogue import newest_rulesets
from rules.game import Json, Ruleset
from tournaments.formats.plans import named_plans
from tournaments.services.tournaments import create_tournament
from tournaments.web.access import actor_of
from tournaments.web.game_choice import chosen_game
from tournaments.web.organizer.house_rules import rule_field, side_fields
from tournaments.web.organizer.match_rules import games_field
from tournaments.web.organizer.settings import TournamentForm


class NewTournamentForm(TournamentForm):
    def __init__(self, ruleset: Ruleset, *args: Any) -> None:
        super().__init__(*args)
        self.plans = named_plans(ruleset)
        own = side_fields(ruleset)
        if ruleset.is_named_by_organizer:
            own |= {
                r.option: rule_field(r, None) for r in ruleset.house_rules if r.option == "target"
            }
        self.about_the_game = [*own]
        self.fields |= own
        self.fields["plan"] = forms.ChoiceField(
            choices=[(k, k) for k in self.plans], initial=next(iter(self.plans))
        )
        self.fields["best_of"] = games_field(ruleset.usual_best_of)
        self.focus("name")

    def game_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.about_the_game]

    def settings(self) -> Json:
        typed = self.cleaned_data
        options = {"options": {"best_of": typed["best_of"]}}
        return {
            **{name: typed[name] for name in ("name", "tables", "game_name") if name in typed},
            "stages": [stage | options for stage in self.plans[typed["plan"]].stages],
            "house_rules": {name: typed[name] for name in ("side_size", "target") if name in typed},
        }


@login_required
def new_tournament(request: HttpRequest) -> HttpResponse:
    ruleset = chosen_game(request)
    form = NewTournamentForm(ruleset, request.POST or None)
    if form.is_valid():
        with form.explaining():
            tournament = create_tournament(
                actor_of(request), ruleset=ruleset.name, **form.settings()
            )
            return redirect("organizer-entries", tournament.slug)
    context = {"form": form, "ruleset": ruleset, "rulesets": newest_rulesets()}
    return render(request, "organizer/new.html", context)
