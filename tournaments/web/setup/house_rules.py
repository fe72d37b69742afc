"""The game's house rules, and its list of infractions."""

import json
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.http import HttpResponse

from rules.game import HouseRule, Json, Ruleset
from rules.phrases import Voice
from rules.sanctions import Offence, Sanction
from rules.terms import Terms
from tournaments.services.setup.tournaments import change_settings
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_form_page
from tournaments.web.editing_form import EditingForm
from tournaments.web.frame import Page
from tournaments.web.visit import Visit

BLANK_ROWS = 2
_PARTS = ("title", "sanction", "points")


def rule_field(rule: HouseRule, value: object) -> forms.Field:
    voice = Voice(_)
    if not rule.answers:
        return forms.IntegerField(
            label=voice.say(rule.question), required=False, initial=value, min_value=0
        )
    choices = {json.dumps(each): voice.say(label) for each, label in rule.answers.items()}
    choices.setdefault(json.dumps(value), str(value))  # whatever else was set through the API
    return forms.TypedChoiceField(
        label=voice.say(rule.question),
        choices=choices,
        coerce=json.loads,
        initial=json.dumps(value),
    )


def side_fields(ruleset: Ruleset) -> dict[str, forms.Field]:
    """What is settled before anyone signs up."""
    fields: dict[str, forms.Field] = {}
    if ruleset.is_named_by_organizer:
        fields["game_name"] = forms.CharField(
            label=_("The game's name"), help_text=_("As Sueca or dominoes.")
        )
    if len(ruleset.side_sizes) > 1:
        fields["side_size"] = forms.TypedChoiceField(
            label=_("Players on each side"),
            choices=[(n, n) for n in ruleset.side_sizes],
            coerce=int,
            initial=ruleset.side_size,
            widget=forms.RadioSelect,
        )
    return fields


class HouseRulesForm(EditingForm):
    def __init__(self, terms: Terms, *args: Any) -> None:
        super().__init__(*args, initial={"game_name": terms.ruleset.title})
        self.terms, self.options = terms, terms.options.model_dump(mode="json")
        self.fields |= side_fields(terms.ruleset)
        for rule in terms.ruleset.house_rules:
            self.fields[rule.option] = rule_field(rule, self.options[rule.option])
        self.rules = [*self.fields]
        self.offences: list[Offence | None] = []
        if "offences" in self.options:
            self.offences = [*terms.offences, *[None] * BLANK_ROWS]
        for n, offence in enumerate(self.offences):
            self._add_offence(n, offence)

    def _add_offence(self, n: int, offence: Offence | None) -> None:
        sanctions = [
            (each.value, Voice(_).say(each.label)) for each in self.terms.ruleset.sanctions
        ]
        self.fields[f"title_{n}"] = forms.CharField(
            label=_("Infraction") if offence else _("Another infraction"),
            required=False,
            max_length=120,
            initial=offence and _(offence.title),
        )
        self.fields[f"sanction_{n}"] = forms.ChoiceField(
            label=_("Sanction"),
            choices=[("", _("The referee decides")), *sanctions],
            required=False,
            initial=offence and offence.sanction,
        )
        self.fields[f"points_{n}"] = forms.IntegerField(
            label=_("How many"),
            required=False,
            min_value=1,
            max_value=9999,
            initial=offence and offence.points,
        )

    def clean(self) -> dict[str, Any] | None:
        for n in range(len(self.offences)):
            self._check_offence(*(f"{part}_{n}" for part in _PARTS))
        return super().clean()

    def _check_offence(self, title: str, sanction: str, points: str) -> None:
        shown = self.shown_in(self[title])
        has_moved = self.data.get(f"shown-{title}", shown) != shown
        if has_moved and {title, sanction, points} & {*self.changed_data}:
            said = _("The list of infractions has changed meanwhile. Check this line, and save.")
            self.add_error(title, said)
        chosen = self.cleaned_data.get(sanction)
        is_idle = chosen and not Sanction(chosen).has_a_figure
        if is_idle and self.cleaned_data.get(points) and points in self.changed_data:
            self.add_error(points, _("This sanction takes no figure. Leave it empty."))

    def rule_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.rules]

    def offence_rows(self) -> list[list[forms.BoundField]]:
        return [[self[f"{part}_{n}"] for part in _PARTS] for n in range(len(self.offences))]

    def changes(self) -> Json:
        typed = self.cleaned_data
        rules = {name: typed[name] for name in self.rules if name in self.changed_data}
        named = {"game_name": rules.pop("game_name")} if "game_name" in rules else {}
        if {*self.changed_data} - {*self.rules}:
            rules["offences"] = [each.model_dump(mode="json") for each in self._edited_offences()]
        return {"house_rules": rules, **named}

    def _edited_offences(self) -> Iterator[Offence]:
        """An emptied title deletes its line. An untouched one stays translatable."""
        for n, old in enumerate(self.offences):
            title, sanction, points = (self.cleaned_data[f"{p}_{n}"] for p in _PARTS)
            if title := " ".join(title.split()):
                article = self.terms.ruleset.offences[0].article
                kept = old or Offence(
                    code=f"house_{secrets.token_hex(4)}", article=article, title="-", frequent=True
                )
                change = {"sanction": Sanction(sanction) if sanction else None, "points": points}
                yield kept.model_copy(
                    update=change | ({"title": title} if f"title_{n}" in self.changed_data else {})
                )


@dataclass(frozen=True)
class HouseRulesPage(Page):
    template: ClassVar[str] = "setup/house_rules.html"
    game: str
    form: HouseRulesForm


@organizer_form_page
def house_rules(visit: Visit) -> HttpResponse:
    tournament = visit.tournament
    form = HouseRulesForm(tournament.terms, visit.sent)
    if form.is_valid():
        with form.explaining():
            change_settings(tournament.id, visit.actor, **form.changes())
            return visit.go_to("organizer-settings", saying=_("Saved."))
    return visit.show(HouseRulesPage(_(tournament.ruleset.title), form))
