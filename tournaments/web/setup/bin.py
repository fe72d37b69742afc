"""The bin: removing tournaments and circuits, and bringing them back."""

from dataclasses import dataclass
from typing import ClassVar

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from tournaments.models import Circuit, Tournament
from tournaments.queries.setup.bin import binned_circuits_of, binned_tournaments_of
from tournaments.queries.setup.figures import figures_of
from tournaments.services.confirmation import NeedsConfirmation
from tournaments.services.problems import Problem
from tournaments.services.setup import bin as binning
from tournaments.services.setup import circuits
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import actor_of, organizer_action
from tournaments.web.components.basics import day_and_hour
from tournaments.web.confirmation import ask, consent_in
from tournaments.web.errors import problem_page
from tournaments.web.frame import Page, show
from tournaments.web.setup.archives import IS_A_COPY
from tournaments.web.visit import Visit


@dataclass(frozen=True, slots=True)
class Binned:
    name: str
    detail: str
    restore_url: str


@dataclass(frozen=True)
class BinPage(Page):
    template: ClassVar[str] = "setup/bin.html"
    rows: list[Binned]


@never_cache
@require_safe
def contents(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    found: list[Tournament | Circuit] = [*binned_tournaments_of(actor), *binned_circuits_of(actor)]
    found.sort(key=lambda each: each.binned_at or 0, reverse=True)
    return show(request, BinPage([*map(_row, found)]))


def _row(binned: Tournament | Circuit) -> Binned:
    when = _("removed on {moment}").format(moment=day_and_hour(binned.binned_at))
    if isinstance(binned, Circuit):
        url = reverse("restore-circuit", args=[binned.id])
        return Binned(binned.name, dotted(_("Circuit"), when), url)
    why = f"{_('replaced by another copy')}. {figures_of(binned)}" if binned.replaced_by_id else ""
    url = reverse("restore-tournament", args=[binned.id])
    return Binned(binned.name, dotted(_(binned.ruleset.title), when, why), url)


@organizer_action(on="organizer-settings")
def remove_tournament(visit: Visit) -> HttpResponse:
    binning.bin_tournament(visit.tournament.id, visit.actor, visit.consent)
    return _to_the_bin(visit.request, visit.tournament.name)


@login_required
@require_POST
def remove_circuit(request: HttpRequest, name: str) -> HttpResponse:
    """It asks nothing, since the next page has the button that brings it back."""
    circuit = get_object_or_404(Circuit, slug=name, owner=request.user.pk)
    circuits.bin_circuit(actor_of(request), circuit)
    return _to_the_bin(request, circuit.name)


def _to_the_bin(request: HttpRequest, name: str) -> HttpResponse:
    messages.success(request, _("“{name}” is in the bin.").format(name=name))
    return redirect("bin")


@require_POST
def restore_tournament(request: HttpRequest, number: int) -> HttpResponse:
    try:
        tournament, is_copy = binning.restore_tournament(
            number, actor_of(request), consent_in(request)
        )
    except NeedsConfirmation as needed:
        return ask(request, needed.question, reverse("bin"))
    except Problem as problem:
        return problem_page(request, problem)
    messages.success(request, _("“{name}” is back.").format(name=tournament.name))
    if is_copy:
        messages.success(request, IS_A_COPY)
    return redirect("dashboard", tournament.slug)


@require_POST
def restore_circuit(request: HttpRequest, number: int) -> HttpResponse:
    try:
        circuit = circuits.restore_circuit(actor_of(request), number)
    except Problem as problem:
        return problem_page(request, problem)
    messages.success(request, _("“{name}” is back.").format(name=circuit.name))
    return redirect("circuit", circuit.slug)
