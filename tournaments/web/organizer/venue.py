"""Preparar o salão: the network, the TV and the backup."""

from django import forms
from django.conf import settings
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from tournaments.addresses import wifi_code
from tournaments.documents.catalogue import PAPER
from tournaments.queries.printed import outdated_origins
from tournaments.services.phone_test import last_phone
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import LinesField
from tournaments.web.organizer.settings_form import SettingsForm


class WifiForm(SettingsForm):
    wifi_name = forms.CharField(label=_("The network's name"), required=False, max_length=32)
    wifi_password = forms.CharField(
        label=_("Its password"),
        help_text=_("It goes on the poster."),
        required=False,
        max_length=63,
    )


class AnnouncementsForm(SettingsForm):
    announcements = LinesField(
        label=_("Announcements"),
        help_text=_("One per line. They show on the TV and on the duplas' pages."),
    )


@organizer_page
def venue(visit: Visit) -> HttpResponse:
    tournament = visit.tournament
    wifi, announcements = WifiForm(visit, "wifi"), AnnouncementsForm(visit, "announce")
    outdated = outdated_origins(tournament, visit.origin)
    return (
        wifi.saved()
        or announcements.saved()
        or visit.render(
            "organizer/venue.html",
            wifi=wifi,
            announcements=announcements,
            wifi_code=tournament.wifi_name
            and wifi_code(tournament.wifi_name, tournament.wifi_password),
            is_unreachable=not settings.PUBLIC_URL and "//127." in visit.origin,
            test_address=visit.origin + reverse("phone-test"),
            last_phone=last_phone(),
            outdated=outdated,
            to_reprint=[PAPER[kind].title for kind in outdated],
        )
    )
