"""A circuit's ranking, which is public, and its owner's form."""

from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.models import Circuit
from tournaments.queries.circuits import ranking_of
from tournaments.queries.roles import Actor, organized_by
from tournaments.services.circuits import USUAL_POINTS, save_circuit
from tournaments.web.access import actor_of
from tournaments.web.forms import FiguresField, Form


class CircuitForm(Form):
    name = forms.CharField(label=_("The circuit's name"))
    points = FiguresField(
        label=_("Points for each place"),
        help_text=_("From first place down. The last figure also goes to every lower place."),
        max_length=2000,
    )

    def __init__(self, actor: Actor, circuit: Circuit | None, *args: Any) -> None:
        chosen = [*circuit.tournaments.all()] if circuit else []
        points = circuit.points if circuit else USUAL_POINTS
        initial = {"name": circuit, "points": points, "tournaments": [t.slug for t in chosen]}
        super().__init__(*args, initial=initial)
        self.fields["tournaments"] = forms.MultipleChoiceField(
            label=_("Tournaments"),
            choices=[
                (t.slug, f"{t.name} · {timezone.localtime(t.created_at):%d/%m/%Y}")
                for t in dict.fromkeys([*organized_by(actor), *chosen])
            ],
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )


@never_cache
@require_safe
def ranking(request: HttpRequest, name: str) -> HttpResponse:
    circuit = get_object_or_404(Circuit, slug=name)
    found, by_player = ranking_of(circuit), "players" in request.GET
    context = {
        "circuit": circuit,
        "ranking": found,
        "rows": found.players if by_player else found.entries,
        "by_player": by_player,
        "is_owner": circuit.owner_id == request.user.pk,
    }
    return render(request, "circuits/ranking.html", context)


@login_required
def edit(request: HttpRequest, name: str = "") -> HttpResponse:
    actor = actor_of(request)
    circuit = get_object_or_404(Circuit, slug=name, owner=actor.user_id) if name else None
    form = CircuitForm(actor, circuit, request.POST or None)
    if form.is_valid():
        with form.explaining():
            return redirect(
                "circuit",
                save_circuit(
                    actor,
                    circuit,
                    **form.cleaned_data | {"points": form.cleaned_data["points"] or []},
                ).slug,
            )
    return render(request, "circuits/edit.html", {"form": form})
