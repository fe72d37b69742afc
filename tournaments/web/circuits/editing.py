"""The form with which a circuit's owner makes and changes it."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from tournaments.models import Circuit
from tournaments.queries.accounts.roles import Actor, organized_by
from tournaments.services.setup.circuits import MAX_TOURNAMENTS, USUAL_POINTS, save_circuit
from tournaments.text.wording import gettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.access import actor_of
from tournaments.web.editing_form import EditingForm
from tournaments.web.form_page import FormPage
from tournaments.web.forms import FiguresField
from tournaments.web.frame import show


class CircuitForm(EditingForm):
    name = forms.CharField(label=_("The circuit's name"))
    points = FiguresField(
        label=_("Points for each place"),
        help_text=_("From first place down. The last figure also goes to every lower place."),
        max_length=2000,
    )
    best = forms.IntegerField(
        label=_("How many tournaments count"),
        help_text=_("Only each one's best results add up. Leave it empty for all to count."),
        required=False,
        min_value=1,
        max_value=MAX_TOURNAMENTS,
    )
    by = forms.ChoiceField(
        label=_("From one tournament to the next, a team is known by"),
        help_text=_("By its name, a team that changes a player keeps its points."),
        choices=[
            (Circuit.By.LINEUP.value, _("Its players")),
            (Circuit.By.NAME.value, _("Its name")),
        ],
        required=False,
        widget=forms.RadioSelect,
    )

    def __init__(self, actor: Actor, circuit: Circuit | None, *args: Any) -> None:
        chosen = [*circuit.tournaments.all()] if circuit else []
        shown = circuit or Circuit(points=USUAL_POINTS)
        initial = {name: getattr(shown, name) for name in self.base_fields}
        super().__init__(*args, initial=initial | {"tournaments": [t.slug for t in chosen]})
        self.fields["tournaments"] = forms.MultipleChoiceField(
            label=_("Tournaments"),
            help_text=_("They may be of different games."),
            choices=[
                (t.slug, f"{t.name} · {t.date:%d/%m/%Y}")
                for t in dict.fromkeys([*organized_by(actor), *chosen])
            ],
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )

    def clean_points(self) -> list[int]:
        return self.cleaned_data["points"] or []

    def clean_by(self) -> str:
        return str(self.cleaned_data["by"] or self.initial["by"])


@dataclass(frozen=True, kw_only=True)
class EditCircuitPage(FormPage):
    template: ClassVar[str] = "circuits/editing.html"
    slug: str


@login_required
def edit(request: HttpRequest, name: str = "") -> HttpResponse:
    actor = actor_of(request)
    circuit = get_object_or_404(Circuit, slug=name, owner=actor.user_id) if name else None
    form = CircuitForm(actor, circuit, request.POST or None)
    if form.is_valid():
        with form.explaining():
            return redirect("circuit", save_circuit(actor, circuit, **form.cleaned_data).slug)
    introduction = gettext("Adds up the places of several tournaments into one public ranking.")
    parts = gettext("Circuit"), introduction, form, gettext("Save")
    return show(
        request, EditCircuitPage(*parts, slug=circuit.slug) if circuit else FormPage(*parts)
    )
