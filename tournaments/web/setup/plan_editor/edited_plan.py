"""A plan while it is edited. The page itself carries its stages until they are saved."""

from collections.abc import Sequence
from typing import Self

from django import forms
from django.http import QueryDict

from rules.game import Json
from tournaments.formats.format import Format
from tournaments.formats.graph import Graph
from tournaments.formats.plans import MAX_STAGES, read_stage
from tournaments.models import Tournament
from tournaments.queries.draws.first_stages import graph_in
from tournaments.services.confirmation import key_for
from tournaments.services.problems import Malformed, refusals_as
from tournaments.text.wording import gettext as _
from tournaments.web.forms import JSONField, read_buttons_form
from tournaments.web.setup.plan_editor.stage_form import GOING_ON, StageForm


class CarriedStagesForm(forms.Form):
    stages = JSONField()

    def clean_stages(self) -> list[Format]:
        if not isinstance(self.cleaned_data["stages"], list):
            raise forms.ValidationError(_("The request could not be read."))
        graph = Graph(read_stages(self.cleaned_data["stages"][:MAX_STAGES]))
        if any((source.stage or 0) >= number for number, source in graph.sources.items()):
            raise forms.ValidationError(_("The request could not be read."))
        return [*graph.stages]


class EditedPlan:
    def __init__(
        self, tournament: Tournament, stages: Sequence[Format], sent: QueryDict | None = None
    ) -> None:
        self.graph, stored = Graph(stages), graph_in(tournament)
        self.categories = [each.name for each in tournament.category_list]
        idle = [_going_on(stored[n]) for n in stored.sources if not stored.sends_qualifiers(n)]
        self.forms = [
            StageForm(
                self.graph,
                number,
                sent,
                categories=self.categories,
                keeps_advance=bool(_going_on(stage)) and _going_on(stage) in idle,
            )
            for number, stage in enumerate(stages, 1)
        ]

    @classmethod
    def sent(cls, tournament: Tournament, sent: QueryDict | None) -> Self:
        stages = read_buttons_form(CarriedStagesForm, sent).cleaned_data["stages"]
        return cls(tournament, stages, sent)

    @property
    def has_errors(self) -> bool:
        return any(form.errors for form in self.forms)

    def as_typed(self) -> list[Format]:
        """Raises `Malformed` for what no stage could hold."""
        return read_stages([form.plan() for form in self.forms])

    def settled(self, stages: Sequence[Format]) -> list[Json]:
        """A stage that has lost the follower of its qualifiers no longer says how many go on."""
        graph, plans = Graph(stages), [stage.model_dump(mode="json") for stage in stages]
        for form, plan in zip(self.forms, plans, strict=True):
            if not graph.sends_qualifiers(form.number) and not form.keeps_advance:
                for name in GOING_ON:
                    plan.pop(name, None)
        return plans


def read_stages(plans: Sequence[Json]) -> list[Format]:
    with refusals_as(Malformed):
        return [read_stage(stage) for stage in plans]


def key_of_stored_plan(tournament: Tournament) -> str:
    return key_for("plan", [stage.plan for stage in tournament.stages.all()])


def _going_on(stage: Format) -> Json:
    figures = stage.model_dump(include={*GOING_ON})
    return figures | {"format": stage.format} if any(figures.values()) else {}
