"""A circuit's owner says who is who, one name at a time."""

from dataclasses import dataclass
from typing import ClassVar
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import never_cache

from tournaments.models import Circuit
from tournaments.queries.setup.namesakes import Appearance, Name, counted_in, names_in
from tournaments.services.setup.circuits import tell_apart
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import actor_of
from tournaments.web.components.basics import Link
from tournaments.web.forms import Form
from tournaments.web.frame import Page, show


def known_by(appearance: Appearance) -> str:
    """What tells it from a namesake."""
    partners = ", ".join(appearance.partners)
    company = _("with {partners}").format(partners=partners) if partners else ""
    number = _("no. {n}").format(n=appearance.entry.number)
    return dotted(company, appearance.entry.club, f"{appearance.tournament.name}, {number}")


class PeopleForm(Form):
    def __init__(self, name: Name, sent: QueryDict | None) -> None:
        super().__init__(sent, initial=name.people)
        most = max(len(name.appearances), *name.people.values())
        people = [(n, _("Person {n}").format(n=n)) for n in range(1, most + 1)]
        for each in name.appearances:
            self.fields[each.key] = forms.TypedChoiceField(
                label=f"{each.name} · {known_by(each)}", choices=people, coerce=int
            )


@dataclass(frozen=True, slots=True)
class AskedName:
    title: str
    form: PeopleForm
    url: str


@dataclass(frozen=True, slots=True)
class NameList:
    title: str
    links: list[Link]


@dataclass(frozen=True)
class NamesakesPage(Page):
    template: ClassVar[str] = "circuits/namesakes.html"
    circuit: Circuit
    asked: AskedName | None
    lists: list[NameList]


@never_cache
@login_required
def namesakes(request: HttpRequest, name: str) -> HttpResponse:
    circuit = get_object_or_404(Circuit, slug=name, owner=request.user.pk)
    names = names_in(circuit, counted_in(circuit))
    assumed = [each for each in names.values() if each.is_assumed]
    named = names.get(request.GET.get("name", ""))
    chosen, asked = named or next(iter(assumed), None), None
    if chosen:
        form = PeopleForm(chosen, request.POST if named and request.POST else None)
        if form.is_valid():
            tell_apart(actor_of(request), circuit, chosen.folded, form.cleaned_data)
            messages.success(request, _("Saved."))
            is_last = all(each is chosen for each in assumed)
            return redirect("circuit" if is_last else "circuit-people", circuit.slug)
        title = _("Is “{name}” always the same person?").format(name=chosen.spelled)
        asked = AskedName(title, form, request.path + _query_for(chosen))
    settled = [each for each in names.values() if len(each.appearances) > 1 and not each.is_assumed]
    groups = {
        _("Still to answer"): assumed,
        _("Answered"): [each for each in settled if each.is_answered],
        _("Other names that repeat"): [each for each in settled if not each.is_answered],
    }
    lists = [
        NameList(title, [Link(each.spelled, _query_for(each), each is chosen) for each in group])
        for title, group in groups.items()
        if group
    ]
    return show(request, NamesakesPage(circuit, asked, lists))


def _query_for(name: Name) -> str:
    return f"?{urlencode({'name': name.folded})}"
