"""Buttons that make a document, and notices about the addresses on paper."""

from dataclasses import dataclass

from tournaments.documents.catalogue import DOCUMENTS
from tournaments.installation.laptop import links_stay_in_the_hall
from tournaments.queries.hall.printed import outdated_origins
from tournaments.queries.mirror.status import mirror_shown_in
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Link, Notice
from tournaments.web.visit import Visit


@dataclass(frozen=True, slots=True)
class DocumentButton:
    url: str
    kind: str
    label: str
    target: str
    number: int | None
    """The one match or entry that it is limited to."""
    style: str
    about: str
    """For a screen reader, where several buttons have one label."""


def document_button(
    visit: Visit,
    kind: str,
    label: str,
    *,
    number: int | None = None,
    style: str = "",
    about: str = "",
) -> DocumentButton:
    target = "_blank" if DOCUMENTS[kind].extension == "pdf" else "_self"
    url = visit.url("organizer-make-document")
    return DocumentButton(url, kind, label, target, number, style, about)


def new_address_notice(visit: Visit, *, with_advice: bool = True) -> Notice | None:
    if not outdated_origins(visit.tournament, visit.origin):
        return None
    said = (
        _("This computer's address is now {origin}. QR codes printed earlier lead elsewhere.")
        if links_stay_in_the_hall()
        else _("The tournament is now at {origin}. QR codes printed earlier lead elsewhere.")
    )
    advice = Link(_("What to do"), visit.url("organizer-venue")) if with_advice else None
    return Notice.error(said.format(origin=visit.origin), link=advice)


def hall_only_notice(visit: Visit) -> Notice | None:
    if links_stay_in_the_hall() and (mirror := mirror_shown_in(visit.tournament)):
        said = _(
            "Links and QR codes that begin with {origin} work only inside the hall. From anywhere "
            "else, follow the tournament at {server}, where the same codes work."
        )
        return Notice(said.format(origin=visit.origin, server=mirror.server), icon="alert")
    said = _(
        "Tento is running on this computer, so its links and QR codes work only inside the hall, "
        "on the same Wi-Fi. They do not open from home or on mobile data."
    )
    return Notice(said, icon="alert") if links_stay_in_the_hall() else None
