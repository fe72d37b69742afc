"""A circuit's owner says that two spellings are one person, team or club."""

from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache

from tournaments.models import Circuit
from tournaments.queries.setup.aliases import Aliases, spellings_in
from tournaments.services.setup.aliases import join_spellings, part_spelling
from tournaments.text.wording import gettext as _
from tournaments.web.access import actor_of
from tournaments.web.components.basics import Link
from tournaments.web.forms import Form
from tournaments.web.frame import Page, show

Named = Circuit.Named


class JoiningForm(Form):
    def __init__(self, circuit: Circuit, kind: Named, sent: QueryDict | None) -> None:
        super().__init__(sent)
        choices = [("", "—"), *((each, each) for each in spellings_in(circuit, kind).values())]
        self.fields["name"] = forms.ChoiceField(label=_("This spelling"), choices=choices)
        self.fields["same_as"] = forms.ChoiceField(
            label=_("Is the same as"), help_text=_("The ranking shows this one."), choices=choices
        )


@dataclass(frozen=True, slots=True)
class Joined:
    name: str
    same_as: str


@dataclass(frozen=True)
class AliasesPage(Page):
    template: ClassVar[str] = "circuits/aliases.html"
    circuit: Circuit
    tabs: list[Link]
    form: JoiningForm
    joined: list[Joined]
    parting_url: str


@never_cache
@login_required
def aliases(request: HttpRequest, name: str) -> HttpResponse:
    circuit, kind = get_object_or_404(Circuit, slug=name, owner=request.user.pk), _kind(request)
    form = JoiningForm(circuit, kind, request.POST or None)
    if form.is_valid():
        with form.explaining():
            join_spellings(actor_of(request), circuit, kind=kind, **form.cleaned_data)
            said = _("“{name}” now counts as “{same_as}”.").format(**form.cleaned_data)
            messages.success(request, said)
            return redirect(_url("circuit-aliases", circuit, kind))
    labels = {Named.PERSON: _("Players"), Named.TEAM: _("The teams"), Named.CLUB: _("Clubs")}
    page = AliasesPage(
        circuit=circuit,
        tabs=[
            Link(label, _url("circuit-aliases", circuit, each), each == kind)
            for each, label in labels.items()
            if each != Named.TEAM or circuit.by == Circuit.By.NAME
        ],
        form=form,
        joined=[
            Joined(each, first)
            for first, *others in reversed(Aliases.of(circuit, kind).groups)
            for each in others
        ],
        parting_url=_url("circuit-part-alias", circuit, kind),
    )
    return show(request, page)


@never_cache
@login_required
def part(request: HttpRequest, name: str) -> HttpResponse:
    circuit, kind = get_object_or_404(Circuit, slug=name, owner=request.user.pk), _kind(request)
    if spelling := request.POST.get("name"):
        part_spelling(actor_of(request), circuit, kind=kind, name=spelling)
        messages.success(request, _("Saved."))
    return redirect(_url("circuit-aliases", circuit, kind))


def _kind(request: HttpRequest) -> Named:
    return next((each for each in Named if each == request.GET.get("kind")), Named.PERSON)


def _url(route: str, circuit: Circuit, kind: Named) -> str:
    return reverse(route, args=[circuit.slug], query={"kind": kind.value})
