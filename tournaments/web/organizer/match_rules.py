"""A stage's match options, for all its rounds and for each one."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rules.game import Json
from rules.terms import Terms
from tournaments.formats.fixtures import Phase, RoundId, Section
from tournaments.formats.ranked import Ranked
from tournaments.models import Stage, Tournament
from tournaments.queries.plans import rounds_by_stage
from tournaments.queries.titles import round_title, section_title
from tournaments.services.tournaments import MAX_MINUTES, change_settings
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import Form

GAMES = [(1, _("One game")), (3, _("Best of 3")), (5, _("Best of 5"))]
MOST_ROUNDS_LISTED = 40


def games_field(initial: int) -> forms.Field:
    return forms.TypedChoiceField(
        label=_("Each match"),
        choices=_games(initial),
        coerce=int,
        initial=initial,
        widget=forms.RadioSelect,
    )


def _games(current: int | None) -> list[tuple[Any, Any]]:
    """With whatever other figure was set through the API."""
    return [*GAMES, *([(current, current)] if current and current > 5 else [])]


def _minutes(seconds: int | None) -> int | None:
    return seconds and max(1, seconds // 60)


class MatchRulesForm(Form):
    def __init__(self, tournament: Tournament, stage: Stage, *args: Any) -> None:
        super().__init__(*args)
        self.plan, ruleset = stage.plan, tournament.ruleset
        options = stage.format.match_options(ruleset, RoundId(Section.MAIN, 0))
        options = Terms.of(ruleset, options).options.model_dump()
        self.fields["best_of"] = games_field(options["best_of"])
        self.fields["time_limit"] = forms.IntegerField(
            label=_("Time limit, in minutes")
            if isinstance(stage.format, Ranked)
            else _("Time limit before the semifinals, in minutes"),
            help_text=_("Empty means no limit."),
            required=False,
            min_value=1,
            max_value=MAX_MINUTES,
            initial=_minutes(options["time_limit"]),
        )
        self.fields["at_time_limit"] = forms.ChoiceField(
            label=_("When the time is up"),
            choices=[
                ("finish_hand", _("The hand is finished, and the leader wins")),
                ("play_on", _("The clock only alerts; the referee calls time")),
            ],
            initial=options["at_time_limit"],
        )
        self.rounds = {
            each.names[-1]: section_title(each.section)
            if each.is_second_chance and each.phase is Phase.ROUND
            else round_title(each)
            for each in rounds_by_stage(tournament)[stage][-MOST_ROUNDS_LISTED:]
        }
        for name in self.rounds:
            self._add_round(name, self.plan["round_options"].get(name, {}))

    def _add_round(self, name: str, kept: Json) -> None:
        self.fields[f"{name}:best_of"] = forms.TypedChoiceField(
            label=_("Games"),
            choices=[("", _("Like the others")), *_games(kept.get("best_of"))],
            coerce=int,
            empty_value=None,
            required=False,
            initial=kept.get("best_of"),
        )
        self.fields[f"{name}:time_limit"] = forms.IntegerField(
            label=_("Minutes"),
            required=False,
            min_value=1,
            max_value=MAX_MINUTES,
            initial=_minutes(kept.get("time_limit")),
        )
        self.fields[f"{name}:target"] = forms.IntegerField(
            label=gettext("tentos").capitalize(),
            required=False,
            min_value=1,
            initial=kept.get("target"),
        )

    def round_rows(self) -> Iterator[tuple[str, list[forms.BoundField]]]:
        for name, title in self.rounds.items():
            yield title, [self[field] for field in self.fields if field.startswith(f"{name}:")]

    def stage(self) -> Json:
        """Only what was changed here, so that the rest stays exactly as it was set."""
        options = dict(self.plan["options"])
        by_round = {name: dict(kept) for name, kept in self.plan["round_options"].items()}
        for field in self.changed_data:
            name, _colon, option = field.rpartition(":")
            value = self.cleaned_data[field]
            target = by_round.setdefault(name, {}) if name else options
            target[option] = value * 60 if value and option == "time_limit" else value
            if name and value is None:
                del target[option]
        return {
            **self.plan,
            "options": options,
            "round_options": {k: v for k, v in by_round.items() if v},
        }


@organizer_page
def match_rules(visit: Visit, number: int) -> HttpResponse:
    tournament = visit.tournament
    stage = get_object_or_404(tournament.stages, number=number)
    form = MatchRulesForm(tournament, stage, visit.request.POST or None)
    if form.is_valid():
        stages = [form.stage() if each == stage else each.plan for each in tournament.stages.all()]
        with form.explaining():
            change_settings(tournament.id, visit.actor, stages=stages)
            return visit.go_to("organizer-settings", saying=gettext("Saved."))
    return visit.render("organizer/match_rules.html", form=form, stage=stage)
