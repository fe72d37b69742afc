"""What is asked of a new tournament."""

from typing import Any

from django import forms

from rules.game import Json, Ruleset
from rules.phrases import Voice
from tournaments.formats.planning.named_plans import named_plans
from tournaments.formats.sources import MAX_ENTRANTS
from tournaments.models import Circuit
from tournaments.models.tournament import Mode, is_usually_listed, usual_time_zone
from tournaments.queries.accounts.roles import Actor
from tournaments.services.problems import Problem
from tournaments.services.typed_text import clean_name
from tournaments.text.time_zones import time_zones
from tournaments.text.wording import gettext as _
from tournaments.web.setup.games_field import TWO_GAMES, USUAL_GAMES, GamesField
from tournaments.web.setup.house_rules import rule_field, side_fields
from tournaments.web.setup.kinds import USUAL_CLUB_POINTS, Kind, mode_choices
from tournaments.web.setup.settings import TournamentForm, listed_field

NEW_CIRCUIT = "+"
"""No circuit has that for an address."""


class NewTournamentForm(TournamentForm):
    time_zone = forms.CharField(
        required=False, widget=forms.HiddenInput({"data-own-time-zone": True})
    )

    def __init__(self, ruleset: Ruleset, actor: Actor, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.plans = named_plans(ruleset, Voice(_))
        own = side_fields(ruleset)
        if ruleset.is_named_by_organizer:
            own |= {
                r.option: rule_field(r, None) for r in ruleset.house_rules if r.option == "target"
            }
        self.about_the_game = [*own]
        self.fields |= own
        self._add_the_plan(ruleset)
        self._add_the_circuit(actor)
        if not is_usually_listed():
            self.fields["listed"] = listed_field()
        self.focus("name")

    def _add_the_plan(self, ruleset: Ruleset) -> None:
        self.fields["kind"] = forms.ChoiceField(
            choices=[(kind.value, kind.label) for kind in Kind], initial=Kind.DAY, required=False
        )
        self.fields["plan"] = forms.ChoiceField(
            choices=[(k, k) for k in self.plans], initial=next(iter(self.plans))
        )
        self.fields["mode"] = forms.ChoiceField(
            choices=mode_choices(), initial=Mode.DAY.value, required=False
        )
        self.fields["legs"] = forms.TypedChoiceField(
            label=_("Each pair meets"),
            choices=[(1, _("Once")), (2, _("Twice"))],
            coerce=int,
            initial=1,
            required=False,
            widget=forms.RadioSelect,
        )
        self.fields["best_of"] = GamesField(
            [*USUAL_GAMES, TWO_GAMES], initial=str(ruleset.usual_best_of)
        )
        self.fields["entries"] = forms.IntegerField(
            label=_("Duplas expected"),
            help_text=_("Only for the estimate. It limits nothing."),
            required=False,
            min_value=2,
            max_value=MAX_ENTRANTS,
        )

    def _add_the_circuit(self, actor: Actor) -> None:
        owned = Circuit.objects.filter(owner=actor.user_id).order_by("-id")
        self.circuits = {each.slug: each for each in owned}
        choices = [(slug, each.name) for slug, each in self.circuits.items()]
        self.fields["circuit"] = forms.ChoiceField(
            label=_("Circuit"),
            help_text=_("The places of this tournament add up in its ranking."),
            choices=[*choices, (NEW_CIRCUIT, _("A new circuit"))],
            initial=next(iter(self.circuits), NEW_CIRCUIT),
            required=False,
        )
        self.fields["circuit_name"] = forms.CharField(
            label=_("The circuit's name"),
            help_text=_("Its points for each place are set on its page, under “Circuits”."),
            required=False,
        )

    def clean_time_zone(self) -> str:
        """A browser with no scripts sends none. The settings show which was taken."""
        sent: str = self.cleaned_data["time_zone"]
        return sent if sent in time_zones() else usual_time_zone()

    def clean(self) -> None:
        if isinstance(name := self.circuit(), str) and "circuit" not in self.errors:
            try:
                clean_name(name, "circuit_name")
            except Problem as problem:
                self.explain(problem)

    def listing_fields(self) -> list[forms.BoundField]:
        return [self["listed"]] if "listed" in self.fields else []

    def game_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.about_the_game]

    def answer(self, name: str) -> Any:
        """Whatever the other fields hold. One that is empty or wrong counts as it first was."""
        field = self.fields[name]
        try:
            typed = field.clean(self[name].value())
        except forms.ValidationError:
            typed = None
        return typed or field.clean(field.initial)

    def circuit(self) -> Circuit | str | None:
        """One of the organizer's, or the name of a new one."""
        if self.answer("kind") != Kind.CIRCUIT:
            return None
        return self.circuits.get(self.answer("circuit")) or str(self.answer("circuit_name"))

    def stages(self) -> list[Json]:
        key, chosen = self.answer("plan"), {"options": self.answer("best_of")}
        if key == Kind.LEAGUE.own_plan:
            chosen["legs"] = self.answer("legs")
        return [stage | chosen for stage in self.plans[key].stages]

    def is_a_season(self) -> bool:
        return bool(self.answer("kind") == Kind.LEAGUE and self.answer("mode") == Mode.SEASON)

    def ranks_clubs(self) -> bool:
        """A league of teams has a table of its own."""
        return bool(
            self.answer("kind") == Kind.TEAMS and self.answer("plan") != Kind.TEAMS.own_plan
        )

    def settings(self) -> Json:
        typed = self.cleaned_data
        plain = ("name", "tables", "game_name", "time_zone", "listed")
        return {
            **{name: typed[name] for name in plain if name in typed},
            **({"club_ranking": {"points": USUAL_CLUB_POINTS}} if self.ranks_clubs() else {}),
            **({"mode": Mode.SEASON.value} if self.is_a_season() else {}),
            "stages": self.stages(),
            "house_rules": {name: typed[name] for name in ("side_size", "target") if name in typed},
        }
