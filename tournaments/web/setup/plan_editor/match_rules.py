"""A stage's match options, for all its rounds and for each one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from rules.game import Json
from rules.length import Length
from rules.terms import Terms
from tournaments.formats.fixtures import Phase, RoundId, Section
from tournaments.formats.format import with_overrides
from tournaments.formats.leagues.ranked import Ranked
from tournaments.models import Stage, Tournament
from tournaments.queries.draws.titles import distinct_title, round_title, section_title
from tournaments.queries.setup.candidates import MOST_FIXED_GAMES
from tournaments.queries.setup.plans import rounds_by_stage
from tournaments.services.setup.tournaments import MAX_MINUTES, change_settings
from tournaments.text.wording import gettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.access import organizer_form_page
from tournaments.web.editing_form import EditingForm
from tournaments.web.forms import FieldRow
from tournaments.web.frame import Page
from tournaments.web.setup.conditions import Shown, always, only_when
from tournaments.web.setup.games_field import (
    USUAL_GAMES,
    GamesField,
    games_choices,
    games_option,
    games_value,
)
from tournaments.web.visit import Visit

MOST_ROUNDS_LISTED = 40
MOST_FIXED_HANDS = 999
FIXED = "fixed"
_GAMES_IN_A_ROUND = ("", *USUAL_GAMES, "fixed-2", "fixed-3", "fixed-4")
_WAYS_TO_COUNT = ("best_of", "fixed_games")


def _hands(label: Any, initial: int | None, help_text: Any = "") -> forms.Field:
    return forms.IntegerField(
        label=label,
        help_text=help_text,
        required=False,
        min_value=1,
        max_value=MOST_FIXED_HANDS,
        initial=initial,
    )


def _minutes(seconds: int | None) -> int | None:
    return seconds and max(1, seconds // 60)


class MatchRulesForm(EditingForm):
    def __init__(self, tournament: Tournament, stage: Stage, *args: Any) -> None:
        super().__init__(*args)
        self.plan, ruleset = stage.plan, tournament.ruleset
        options = stage.format.match_options(ruleset, RoundId(Section.MAIN, 0))
        options = Terms.of(ruleset, options).options.model_dump()
        self._add_length(Length.of(options))
        if ruleset.takes_draws and (isinstance(stage.format, Ranked) or options["draws"]):
            self.fields["draws"] = forms.BooleanField(
                label=_("Equal scores are a draw"), required=False, initial=options["draws"]
            )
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

    def _add_length(self, length: Length) -> None:
        best_of = games_choices([*USUAL_GAMES, str(length.best_of)])
        self.fields["best_of"] = forms.ChoiceField(
            label=_("Each match"),
            choices=[*best_of, (FIXED, _("A fixed number"))],
            initial=FIXED if length.fixed_games else str(length.best_of),
            widget=forms.RadioSelect,
        )
        self.fields["fixed_games"] = forms.IntegerField(
            label=_("Games in each match"),
            help_text=_(
                "All are played, whoever leads. A level match is a draw; in a knockout, one more "
                "game decides."
            ),
            required=False,
            min_value=1,
            max_value=MOST_FIXED_GAMES,
            initial=length.fixed_games or 2,
        )
        self.fields["fixed_hands"] = _hands(
            _("Hands in each game"),
            length.fixed_hands,
            _("The game ends after so many, and the higher score takes it. Empty: as usual."),
        )

    def _add_round(self, name: str, kept: Json) -> None:
        self.fields[f"{name}:best_of"] = GamesField(
            _GAMES_IN_A_ROUND,
            initial=games_value(kept) if kept.keys() & {*_WAYS_TO_COUNT} else "",
            label=_("Games"),
            required=False,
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
        if kept.get("fixed_hands") or self.fields["fixed_hands"].initial:
            self.fields[f"{name}:fixed_hands"] = _hands(_("Hands"), kept.get("fixed_hands"))

    def clean(self) -> None:
        typed = self.cleaned_data
        if typed.get("best_of") == FIXED and typed.get("fixed_games", 1) is None:
            self.add_error("fixed_games", self.fields["fixed_games"].error_messages["required"])
        for name in self.rounds:
            both = [f"{name}:fixed_hands", f"{name}:target"]
            if all(map(typed.get, both)) and {*both} & {*self.changed_data}:
                self.add_error(both[0], _("A game ends by tentos or by hands: not both."))

    def length_fields(self) -> list[Shown]:
        return [always(self["best_of"]), only_when(self["fixed_games"], self["best_of"], [FIXED])]

    def rare_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("fixed_hands", "draws") if name in self.fields]

    def uses_rare_fields(self) -> bool:
        return any(field.value() for field in self.rare_fields())

    def round_rows(self) -> Iterator[FieldRow]:
        for name, title in self.rounds.items():
            yield FieldRow(
                title, [self[field] for field in self.fields if field.startswith(f"{name}:")]
            )

    def stage(self) -> Json:
        """Only what was changed here, so that the rest stays exactly as it was set."""
        typed, changed = self.cleaned_data, self.changed_data
        options = self.plan["options"] | {
            name: typed[name] and typed[name] * 60 if name == "time_limit" else typed[name]
            for name in changed
            if ":" not in name and name not in _WAYS_TO_COUNT
        }
        if typed["best_of"] == FIXED and {*_WAYS_TO_COUNT} & {*changed}:
            options = with_overrides(options, {"fixed_games": typed["fixed_games"]})
        elif "best_of" in changed:
            options = with_overrides(options, games_option(typed["best_of"]))
        by_round = self.plan["round_options"] | {
            name: self._round(name, has_hands=bool(options.get("fixed_hands")))
            for name in self.rounds
        }
        return {
            **self.plan,
            "options": options,
            "round_options": {k: v for k, v in by_round.items() if v},
        }

    def _round(self, name: str, *, has_hands: bool) -> Json:
        kept = dict(self.plan["round_options"].get(name, {}))
        changes = {
            field.removeprefix(f"{name}:"): self.cleaned_data[field]
            for field in self.changed_data
            if field.startswith(f"{name}:")
        }
        for option, value in changes.items():
            for replaced in _WAYS_TO_COUNT if option == "best_of" else [option]:
                kept.pop(replaced, None)
            if value and option == "best_of":
                kept |= value
            elif value:
                kept[option] = value * 60 if option == "time_limit" else value
        is_touched = "fixed_hands" in self.changed_data or changes.keys() & {
            "target",
            "fixed_hands",
        }
        if is_touched and not kept.get("fixed_hands"):
            # A round with a target of its own is played to it, and not for the stage's hands.
            kept.pop("fixed_hands", None)
            kept |= {"fixed_hands": None} if has_hands and kept.get("target") else {}
        return kept


@dataclass(frozen=True)
class MatchRulesPage(Page):
    template: ClassVar[str] = "setup/match_rules.html"
    stage_title: str
    form: MatchRulesForm


@organizer_form_page
def match_rules(visit: Visit, number: int) -> HttpResponse:
    tournament = visit.tournament
    stage = get_object_or_404(tournament.stages, number=number)
    form = MatchRulesForm(tournament, stage, visit.sent)
    if form.is_valid():
        stages = [form.stage() if each == stage else each.plan for each in tournament.stages.all()]
        with form.explaining():
            change_settings(tournament.id, visit.actor, stages=stages)
            return visit.go_to("organizer-settings", saying=gettext("Saved."))
    return visit.show(MatchRulesPage(distinct_title(stage), form))
