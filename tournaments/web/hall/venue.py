"""Preparing the hall: the network, the TV and the backup."""

from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django.http import HttpResponse

from rules.phrases import Voice
from tournaments.documents.catalogue import PAPER
from tournaments.installation.addresses import wifi_code
from tournaments.installation.laptop import links_stay_in_the_hall
from tournaments.queries.hall.printed import outdated_origins
from tournaments.text.wording import gettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.access import organizer_action, organizer_page
from tournaments.web.components.basics import Notice
from tournaments.web.components.printing import (
    DocumentButton,
    document_button,
    hall_only_notice,
    new_address_notice,
)
from tournaments.web.components.sharing import SharedLink, shared_link
from tournaments.web.forms import LinesField
from tournaments.web.frame import Live, Page
from tournaments.web.hall.laptop import Laptop, laptop_of
from tournaments.web.setup.settings_form import SettingsForm
from tournaments.web.visit import Visit

_POLL_SECONDS = 3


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


@dataclass(frozen=True)
class VenuePage(Page):
    template: ClassVar[str] = "hall/venue.html"
    is_hall_only: bool
    new_address: Notice | None
    to_reprint: str
    origin: str
    hall_only: Notice | None
    wifi_form: WifiForm
    wifi_code: str
    laptop: Laptop | None
    tv_link: SharedLink | None
    """On a server, where the TV is seldom the organizer's own screen."""
    tv_step: int
    announcements_form: AnnouncementsForm
    backup_step: int
    backup_button: DocumentButton


@organizer_page
def venue(visit: Visit) -> HttpResponse:
    return _show(visit, WifiForm(visit.tournament), AnnouncementsForm(visit.tournament))


@organizer_action(on="organizer-venue")
def save_wifi(visit: Visit) -> HttpResponse:
    form = WifiForm(visit.tournament, visit.sent)
    if form.is_saved_by(visit.actor):
        return visit.go_to("organizer-venue", saying=gettext("Saved."))
    return _show(visit, form, AnnouncementsForm(visit.tournament))


@organizer_action(on="organizer-venue")
def save_announcements(visit: Visit) -> HttpResponse:
    form = AnnouncementsForm(visit.tournament, visit.sent)
    if form.is_saved_by(visit.actor):
        return visit.go_to("organizer-venue", saying=gettext("Saved."))
    return _show(visit, WifiForm(visit.tournament), form)


def _show(visit: Visit, wifi_form: WifiForm, announcements_form: AnnouncementsForm) -> HttpResponse:
    tournament, say = visit.tournament, Voice(gettext).say
    outdated = outdated_origins(tournament, visit.origin)
    laptop = laptop_of(visit)
    tv_step = 4 if laptop else 1
    tv_link = shared_link("tv", visit.origin + visit.url("tv"), tournament.name)
    backup = gettext("Download a backup")
    page = VenuePage(
        is_hall_only=links_stay_in_the_hall(),
        new_address=new_address_notice(visit, with_advice=False),
        to_reprint="; ".join(say(PAPER[kind].title) for kind in outdated),
        origin=visit.origin,
        hall_only=hall_only_notice(visit),
        wifi_form=wifi_form,
        wifi_code=tournament.wifi_name
        and wifi_code(tournament.wifi_name, tournament.wifi_password),
        laptop=laptop,
        tv_link=None if laptop else tv_link,
        tv_step=tv_step,
        announcements_form=announcements_form,
        backup_step=tv_step + 1,
        backup_button=document_button(visit, "archive", backup, style="btn--primary"),
    )
    return visit.show(page, Live(poll_seconds=_POLL_SECONDS if laptop else None))
