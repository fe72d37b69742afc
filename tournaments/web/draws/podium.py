"""The podium, and what follows it: sharing, exports, next year's copy, erasing contacts."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from rules.phrases import Voice
from tournaments.documents.catalogue import EXPORTS
from tournaments.documents.request import DocumentRequest
from tournaments.models import Circuit, Tournament
from tournaments.queries.draws.club_columns import ClubTable, ranking_table
from tournaments.queries.draws.clubs import latest_club_tables_of
from tournaments.queries.draws.placings import results_of
from tournaments.queries.draws.result_text import result_text
from tournaments.services.entries.contacts import erase_contacts
from tournaments.services.setup.copies import copy_tournament
from tournaments.text.wording import gettext, ngettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.access import organizer_action, organizer_page
from tournaments.web.components.basics import Link
from tournaments.web.components.places import Places, places
from tournaments.web.components.printing import DocumentButton, document_button
from tournaments.web.components.sharing import whatsapp_url
from tournaments.web.forms import Form, LinesField
from tournaments.web.frame import Live, Page
from tournaments.web.setup.settings_form import SettingsForm
from tournaments.web.sharing.topics import address_to_share
from tournaments.web.visit import Visit


class PrizesForm(SettingsForm):
    prizes = LinesField(
        label=_("Prizes"),
        help_text=_("One line per place, from the first. Those who tie each get it."),
    )


class CopyForm(Form):
    name = forms.CharField(label=_("The new tournament's name"))
    with_entries = forms.BooleanField(label=_("Sign up the same duplas"), required=False)


@dataclass(frozen=True)
class PodiumPage(Page):
    template: ClassVar[str] = "draws/podium.html"
    places: Places
    clubs: ClubTable | None
    text_to_share: str
    whatsapp_url: str
    prizes_form: PrizesForm
    has_several_titles: bool
    downloads: list[DocumentButton]
    copy_form: CopyForm
    circuits: list[Link]
    contacts: str


@organizer_page
def podium(visit: Visit) -> HttpResponse:
    return _show(visit, PrizesForm(visit.tournament), CopyForm())


@organizer_action(on="organizer-podium")
def save_prizes(visit: Visit) -> HttpResponse:
    form = PrizesForm(visit.tournament, visit.sent)
    if form.is_saved_by(visit.actor):
        return visit.go_to("organizer-podium", saying=gettext("Saved."))
    return _show(visit, form, CopyForm())


@organizer_action(on="organizer-podium")
def copy(visit: Visit) -> HttpResponse:
    form = CopyForm(visit.sent)
    if form.is_valid():
        with form.explaining():
            made = copy_tournament(visit.tournament, visit.actor, **form.cleaned_data)
            return redirect("dashboard", made.slug)
    return _show(visit, PrizesForm(visit.tournament), form)


@organizer_action(on="organizer-podium")
def erase(visit: Visit) -> HttpResponse:
    erase_contacts(visit.tournament.id, visit.actor, visit.consent)
    return visit.go_to("organizer-podium", saying=gettext("The contact details were erased."))


def _show(visit: Visit, prizes_form: PrizesForm, copy_form: CopyForm) -> HttpResponse:
    tournament, results = visit.tournament, results_of(visit.tournament)
    public = address_to_share(tournament)
    address = public and public + visit.url("public-places").removeprefix(visit.url("public"))
    ranked = latest_club_tables_of(tournament)[None] if tournament.club_ranking else []
    text = result_text(tournament, results, address, ranked)
    page = PodiumPage(
        places=places(tournament, results),
        clubs=ranking_table(tournament, ranked) if tournament.club_ranking else None,
        text_to_share=text,
        whatsapp_url=whatsapp_url(text),
        prizes_form=prizes_form,
        has_several_titles=results.has_several_titles,
        downloads=[*_downloads(visit)],
        copy_form=copy_form,
        circuits=_circuits(tournament),
        contacts=_contacts_kept(tournament.entries.with_private_details().count()),
    )
    return visit.show(page, Live() if tournament.published else None)


def _downloads(visit: Visit) -> Iterator[DocumentButton]:
    for kind, export in EXPORTS.items():
        if export.count(DocumentRequest(visit.tournament, visit.origin)):
            label = f"{Voice(gettext).say(export.title)} (.{export.extension})"
            yield document_button(visit, kind, label)
    yield document_button(visit, "archive", gettext("Download a backup"))


def _contacts_kept(count: int) -> str:
    said = ngettext(
        "The contact of {n} dupla is kept. Only organizers see it.",
        "The contacts of {n} duplas are kept. Only organizers see them.",
        count,
    )
    return said.format(n=count) if count else ""


def _circuits(tournament: Tournament) -> list[Link]:
    own = Circuit.objects.filter(tournaments=tournament, owner=tournament.owner_id)
    start_one = Link(gettext("Add up several tournaments in a circuit"), reverse("new-circuit"))
    return [Link(each.name, reverse("circuit", args=[each.slug])) for each in own] or [start_one]
