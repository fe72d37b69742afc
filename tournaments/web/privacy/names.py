"""Finding a player's name, and erasing it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from tournaments.models import Entry
from tournaments.queries.privacy.names import (
    erased_names,
    is_an_alias,
    names_left_out,
    people_by_entry,
)
from tournaments.services.privacy.names import erase_name
from tournaments.text.joining import dotted
from tournaments.text.spelling import fold_name
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_action, organizer_page
from tournaments.web.forms import read_buttons_form
from tournaments.web.frame import Page
from tournaments.web.visit import Visit

_MOST_SHOWN = 30


class NameForm(forms.Form):
    name = forms.CharField()
    entry = forms.IntegerField(required=False)


@dataclass(frozen=True, slots=True)
class ErasableName:
    name: str
    detail: str
    url: str
    entry_id: int | None = None


@dataclass(frozen=True)
class NamesPage(Page):
    template: ClassVar[str] = "privacy/names.html"
    typed: str
    found: list[ErasableName]


def names_in(visit: Visit, entry: Entry) -> list[ErasableName]:
    """For its own page. The search finds those that only its history has."""
    url, erased = visit.url("organizer-erase-name", entry.number), erased_names(visit.tournament)
    named = dict.fromkeys([*entry.player_names, *entry.reserves])
    return [ErasableName(name, "", url) for name in named if not is_an_alias(name, erased)]


@organizer_page
def search(visit: Visit) -> HttpResponse:
    typed = visit.request.GET.get("q", "").strip()
    found = islice(_found(visit, fold_name(typed)), _MOST_SHOWN) if typed else ()
    return visit.show(NamesPage(typed, [*found]))


def _found(visit: Visit, wanted: str) -> Iterator[ErasableName]:
    url, erased = visit.url("organizer-erase-found-name"), erased_names(visit.tournament)
    in_entries: set[str] = set()
    for people in people_by_entry(visit.tournament).values():
        entry = people.entry
        in_entries |= people.everyone.keys()
        for folded, name in people.everyone.items():
            if wanted in folded and not is_an_alias(name, erased):
                is_past = entry.removed or folded in people.former
                number = _("No. {n}").format(n=entry.number)
                detail = dotted(number, entry.name, _("only in the history") if is_past else "")
                yield ErasableName(name, detail, url, entry.id)
    for name in sorted(names_left_out(visit.tournament) - in_entries):
        if wanted in name and not is_an_alias(name, erased):
            yield ErasableName(name, _("On a list, and never signed up"), url)


@organizer_action(on="organizer-entry")
def erase(visit: Visit, number: int) -> HttpResponse:
    entry = get_object_or_404(visit.tournament.entries.listed(), number=number)
    name = read_buttons_form(NameForm, visit.sent).cleaned_data["name"]
    return visit.go_to("organizer-entry", number, saying=_erased(visit, entry.id, name))


@organizer_action(on="organizer-names")
def erase_from_the_search(visit: Visit) -> HttpResponse:
    sent = read_buttons_form(NameForm, visit.sent).cleaned_data
    return visit.go_to("organizer-names", saying=_erased(visit, sent["entry"], sent["name"]))


def _erased(visit: Visit, entry_id: int | None, name: str) -> str:
    alias = erase_name(visit.tournament.id, visit.actor, entry_id, name, visit.consent)
    return _("The name was erased. It now reads “{alias}”.").format(alias=alias)
