"""An entry's private link."""

from dataclasses import dataclass
from typing import ClassVar

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from tournaments.models import Entry, Staff
from tournaments.queries.mirror.status import mirror_shown_in
from tournaments.services.accounts.entry_links import renew_link
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_action, organizer_page
from tournaments.web.components.basics import Notice
from tournaments.web.components.printing import DocumentButton, document_button, hall_only_notice
from tournaments.web.components.sharing import SharedLink, shared_link
from tournaments.web.frame import Page
from tournaments.web.visit import Visit


@dataclass(frozen=True)
class EntryLinkPage(Page):
    template: ClassVar[str] = "entries/link.html"
    name: str
    link: SharedLink
    mirrors_link: SharedLink | None
    code: str
    renew_url: str
    notice: Notice | None
    print_button: DocumentButton | None


@organizer_page
def entry_link(visit: Visit, number: int) -> HttpResponse:
    entry, link = _entry_and_link(visit, number)
    print_button = document_button(visit, "cards", _("Print its card"), number=number)
    path, mirror = reverse("join", args=[link.token]), mirror_shown_in(visit.tournament)
    said = _("{name}, this link to {tournament} is yours alone:")
    said = said.format(name=entry, tournament=visit.tournament)
    page = EntryLinkPage(
        name=entry.name,
        link=shared_link("link", visit.origin + path, said),
        mirrors_link=shared_link("mirror", mirror.server + path, said) if mirror else None,
        code=link.spaced_code,
        renew_url=visit.url("organizer-renew-link", number, link.id),
        notice=hall_only_notice(visit),
        print_button=None if entry.waiting else print_button,
    )
    return visit.show(page)


@organizer_action(on="organizer-entry-link")
def renew(visit: Visit, number: int, staff_id: int) -> HttpResponse:
    """The address names the link, so that a second click does not revoke the new one."""
    entry, link = _entry_and_link(visit, number)
    if link.id == staff_id:
        renew_link(visit.tournament.id, visit.actor, entry.id)
    return visit.go_to("organizer-entry-link", number, saying=_("The old link no longer works."))


def _entry_and_link(visit: Visit, number: int) -> tuple[Entry, Staff]:
    entry = get_object_or_404(visit.tournament.entries, number=number)
    return entry, get_object_or_404(entry.links, revoked=False)
