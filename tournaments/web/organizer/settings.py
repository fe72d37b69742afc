"""Creating a tournament, and its settings."""

from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rules.catalogue import RULESETS
from rules.game import Json
from rules.phrases import Voice
from tournaments.formats.fixtures import Phase
from tournaments.formats.lots import Entrant
from tournaments.models import Stage, Tournament
from tournaments.queries.cards import round_title
from tournaments.services.problems import Problem
from tournaments.services.tournaments import MAX_TABLES, change_settings, create_tournament
from tournaments.web.access import Visit, actor_of, organizer_page
from tournaments.web.forms import Form

GAMES = [(1, _("One game")), (3, _("Best of 3")), (5, _("Best of 5"))]


def _games_field(label: Any, initial: int) -> forms.Field:
    return forms.TypedChoiceField(
        label=label, choices=GAMES, coerce=int, initial=initial, widget=forms.RadioSelect
    )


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
    best_of = _games_field(_("Each match"), 3)
    third_place = forms.BooleanField(label=_("Play for third place"), required=False, initial=True)


class SettingsForm(TournamentForm):
    def __init__(self, tournament: Tournament, stage: Stage, *args: Any) -> None:
        super().__init__(*args, initial={"name": tournament.name, "tables": tournament.table_count})
        self.plan, ruleset = stage.plan, tournament.ruleset
        options = stage.format.match_options(ruleset, 0, Phase.ROUND)
        options = ruleset.options_model(**options).model_dump()
        self.fields["third_place"] = forms.BooleanField(
            label=_("Play for third place"),
            required=False,
            initial=self.plan["third_place"],
            disabled=tournament.published,
        )
        self.fields["best_of"] = _games_field(_("Each match"), options["best_of"])
        self.rounds = _rounds(tournament, stage)
        for key, title in self.rounds.items():
            self.fields[f"best_of_{key}"] = forms.TypedChoiceField(
                label=title,
                choices=[("", _("Like the others")), *GAMES],
                coerce=int,
                empty_value=None,
                required=False,
                initial=self.plan["round_options"].get(key, {}).get("best_of"),
            )
        self.fields["minutes"] = forms.IntegerField(
            label=_("Time limit before the semifinals, in minutes"),
            help_text=_("The regulation gives 60 (Art. 10 III). Empty means no limit."),
            required=False,
            min_value=1,
            max_value=24 * 60,
            initial=options["time_limit"] and max(1, options["time_limit"] // 60),
        )
        self.fields["at_time_limit"] = forms.ChoiceField(
            label=_("When the time is up"),
            choices=[
                ("finish_hand", _("The hand is finished, and the leader wins")),
                ("play_on", _("The clock only alerts; the referee calls time")),
            ],
            initial=options["at_time_limit"],
        )
        voice = Voice(gettext)
        self.house_rules = [rule.option for rule in ruleset.house_rules]
        for rule in ruleset.house_rules:
            self.fields[rule.option] = forms.ChoiceField(
                label=voice.say(rule.question),
                choices=[(str(value), voice.say(label)) for value, label in rule.answers.items()],
                initial=options[rule.option],
            )

    @property
    def round_fields(self) -> list[forms.BoundField]:
        return [self[f"best_of_{key}"] for key in self.rounds]

    @property
    def reading_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("at_time_limit", *self.house_rules)]

    def stage(self) -> Json:
        typed = self.cleaned_data
        options = {name: typed[name] for name in ("best_of", "at_time_limit", *self.house_rules)}
        options["time_limit"] = typed["minutes"] and typed["minutes"] * 60
        by_round = {key: dict(kept) for key, kept in self.plan["round_options"].items()}
        for key in self.rounds:
            by_round.setdefault(key, {}).pop("best_of", None)
            if typed[f"best_of_{key}"]:
                by_round[key]["best_of"] = typed[f"best_of_{key}"]
        return {
            **self.plan,
            "third_place": typed["third_place"],
            "options": self.plan["options"] | options,
            "round_options": {key: kept for key, kept in by_round.items() if kept},
        }


def _rounds(tournament: Tournament, stage: Stage) -> dict[str, str]:
    """The titles of the rounds that this many entries would play, by their `round_options` key."""
    entrants = [Entrant(n, n) for n in range(max(4, tournament.entries.signed_up().count()))]
    return {
        str(f.round) if f.phase is Phase.ROUND else f.phase.value: round_title(f.phase, f.round)
        for f in stage.format.fixtures(stage.format.draw(entrants, 0))
    }


@login_required
def new_tournament(request: HttpRequest) -> HttpResponse:
    form = NewTournamentForm(request.POST or None)
    form.focus("name")
    if form.is_valid():
        typed = form.cleaned_data
        stage = {
            "format": "single-elimination",
            "third_place": typed["third_place"],
            "options": {"best_of": typed["best_of"]},
        }
        try:
            tournament = create_tournament(
                actor_of(request),
                name=typed["name"],
                ruleset=RULESETS[0].name,
                tables=typed["tables"],
                stages=[stage],
            )
        except Problem as problem:
            form.explain(problem)
        else:
            return redirect("organizer-entries", tournament.slug)
    return render(request, "organizer/new.html", {"form": form, "ruleset": RULESETS[0]})


@organizer_page
def settings(visit: Visit) -> HttpResponse:
    tournament = visit.tournament
    form = SettingsForm(tournament, tournament.stages.get(), visit.request.POST or None)
    if form.is_valid():
        name, tables = form.cleaned_data["name"], form.cleaned_data["tables"]
        try:
            change_settings(
                tournament.id, visit.actor, name=name, tables=tables, stages=[form.stage()]
            )
        except Problem as problem:
            form.explain(problem)
        else:
            return visit.go_to("organizer-settings", saying=gettext("Saved."))
    return visit.render("organizer/settings.html", form=form)
