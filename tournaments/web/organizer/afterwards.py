"""The podium, and what follows it: sharing, exports, next year's copy, erasing contacts."""

from django import forms
from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournaments.documents.catalogue import EXPORTS
from tournaments.documents.order import Order
from tournaments.queries.placings import result_text, results_of
from tournaments.services.contacts import erase_contacts
from tournaments.services.copies import copy_tournament
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import Form, LinesField
from tournaments.web.organizer.settings_form import SettingsForm
from tournaments.web.questions import ask


class PrizesForm(SettingsForm):
    prizes = LinesField(
        label=_("Prizes"),
        help_text=_("One line per place, from the first. Those who tie each get it."),
    )


class CopyForm(Form):
    name = forms.CharField(label=_("The new tournament's name"))
    with_entries = forms.BooleanField(label=_("Sign up the same duplas"), required=False)


@organizer_page
def podium(visit: Visit) -> HttpResponse:
    tournament, posted = visit.tournament, visit.request.POST
    if "erase" in posted:
        if "sure" not in posted:
            return ask(visit, "contacts", {"sure": "1"})
        erase_contacts(tournament.id, visit.actor)
        return visit.go_to("organizer-podium", saying=gettext("The contact details were erased."))
    prizes, copy = PrizesForm(visit, "award"), CopyForm(posted if "copy" in posted else None)
    if copy.is_valid():
        with copy.explaining():
            return redirect(
                "dashboard", copy_tournament(tournament, visit.actor, **copy.cleaned_data).slug
            )
    results = results_of(tournament)
    # A laptop's address would lead nowhere from a chat.
    address = settings.PUBLIC_URL and visit.origin + reverse(
        "public-places", args=[tournament.slug]
    )
    return prizes.saved() or visit.render(
        "organizer/podium.html",
        results=results,
        text=result_text(tournament, results, address),
        prizes=prizes,
        copy=copy,
        exports={kind: each for kind, each in EXPORTS.items() if each.count(Order(tournament, ""))},
        contacts=tournament.entries.exclude(contact="").count(),
    )
