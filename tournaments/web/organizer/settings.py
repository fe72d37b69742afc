"""Creating a tournament, and its general settings."""

from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from rules.catalogue import RULESETS
from tournaments.formats.plans import NAMED_PLANS
from tournaments.services.problems import Problem
from tournaments.services.tournaments import (
    MAX_MINUTES,
    MAX_TABLES,
    create_tournament,
)
from tournaments.web.access import Visit, actor_of, organizer_page
from tournaments.web.forms import Form
from tournaments.web.organizer.match_rules import games_field
from tournaments.web.organizer.settings_form import SettingsForm


def _minutes(label: Any, help_text: Any = "") -> forms.IntegerField:
    return forms.IntegerField(label=label, help_text=help_text, min_value=0, max_value=MAX_MINUTES)


class TournamentForm(Form):
    name = forms.CharField(label=_("The tournament's name"))
    tables = forms.IntegerField(
        label=_("Tables in the hall"),
        help_text=_("Leave it empty if there are enough for everyone."),
        required=False,
        min_value=1,
        max_value=MAX_TABLES,
    )


class NewTournamentForm(TournamentForm):
    plan = forms.ChoiceField(choices=[(key, key) for key in NAMED_PLANS], initial="knockout")
    best_of = games_field(3)


class GeneralForm(SettingsForm, TournamentForm):
    first_grace_minutes = _minutes(
        _("Grace period in the first round, in minutes"),
        _("After it, the referee is offered the walkover."),
    )
    grace_minutes = _minutes(_("Grace period in later rounds, in minutes"))
    rest_minutes = _minutes(_("Least rest between a dupla's matches, in minutes"))
    table_scoring = forms.ChoiceField(
        label=_("What players may enter by their own link"),
        help_text=_("A result counts only once the other dupla confirms it."),
        choices=[
            ("off", _("Nothing")),
            ("result", _("The result")),
            ("hands", _("The result, or each hand")),
        ],
    )
    move_up = forms.BooleanField(
        label=_("When a dupla is disqualified, the others move up in the final places"),
        required=False,
    )


@login_required
def new_tournament(request: HttpRequest) -> HttpResponse:
    form = NewTournamentForm(request.POST or None)
    form.focus("name")
    if form.is_valid():
        typed = form.cleaned_data
        options = {"options": {"best_of": typed["best_of"]}}
        try:
            tournament = create_tournament(
                actor_of(request),
                name=typed["name"],
                ruleset=RULESETS[0].name,
                tables=typed["tables"],
                stages=[stage | options for stage in NAMED_PLANS[typed["plan"]].stages],
            )
        except Problem as problem:
            form.explain(problem)
        else:
            return redirect("organizer-entries", tournament.slug)
    context = {"form": form, "ruleset": RULESETS[0], "plans": NAMED_PLANS}
    return render(request, "organizer/new.html", context)


@organizer_page
def settings(visit: Visit) -> HttpResponse:
    form, stages = GeneralForm(visit), visit.tournament.stages.all()
    return form.saved() or visit.render("organizer/settings.html", form=form, stages=stages)
