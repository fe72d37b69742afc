"""One line that says where a tournament is held, and how its other copy stands."""

from dataclasses import dataclass, replace

from django.conf import settings
from django.urls import reverse

from tournaments.models import Mirror, Staff, Tournament
from tournaments.models.mirror import UNREACHABLE
from tournaments.models.tournament import Custody
from tournaments.queries.mirror.status import (
    changes_behind,
    is_silent,
    last_heard,
    mirror_shown_in,
    trouble_of,
)
from tournaments.text.hours import hour_with_its_day
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext
from tournaments.web.components.basics import Link


@dataclass(frozen=True, slots=True)
class Whereabouts:
    text: str
    link: Link | None = None
    is_alarming: bool = False


def is_a_server() -> bool:
    """One that a laptop could reach."""
    return bool(settings.PUBLIC_URL or settings.OPEN_SIGNUP)


def for_its_organizer(tournament: Tournament) -> Whereabouts:
    page = reverse("organizer-mirror", args=[tournament.slug])
    if tournament.custody == Custody.WITH_A_LAPTOP:
        said = f"{_('Held on a laptop, so it cannot be changed here.')} {_heard(tournament)}"
        return Whereabouts(said, Link(_("Details"), page), is_silent(tournament))
    if mirror := mirror_shown_in(tournament):
        return Whereabouts(_about(mirror), Link(_("Details"), page), bool(trouble_of(mirror)))
    if is_a_server():
        return Whereabouts(_("Held on this server."), Link(_("Take it to a laptop"), page))
    return Whereabouts(_("Held on this computer alone."), Link(_("Put it on the internet"), page))


def on_every_page(tournament: Tournament, staff: Staff | None) -> Whereabouts | None:
    """Of a copy that takes no writes."""
    if not tournament.is_held_elsewhere:
        return None
    if staff and staff.organizes:
        return replace(for_its_organizer(tournament), is_alarming=True)
    if mirror := mirror_shown_in(tournament):
        said = _("This is an old copy. The tournament goes on at {server}.")
        return Whereabouts(said.format(server=mirror.server), Link(_("Open"), mirror.url), True)
    said = _heard(tournament)
    if staff and tournament.is_a_season:
        said += " " + _("For now, give results and new dates to the organizer.")
    elif staff:
        said += " " + _(
            "To enter a result or call a referee, use the hall's Wi-Fi and its QR code."
        )
    return Whereabouts(said, is_alarming=is_silent(tournament))


def _heard(tournament: Tournament) -> str:
    if is_silent(tournament):
        return f"{last_heard(tournament)} {_('This page may be behind.')}"
    return last_heard(tournament)


def _about(mirror: Mirror) -> str:
    if mirror.state == Mirror.State.RETURNED:
        return _("Held at {server}. This copy cannot be changed.").format(server=mirror.server)
    if mirror.state != Mirror.State.SENDING:
        return trouble_of(mirror)
    behind = changes_behind(mirror)
    said = [_("Held on this computer.")]
    if behind:
        late = ngettext(
            "The public page is {n} change behind.",
            "The public page is {n} changes behind.",
            behind,
        )
        said.append(late.format(n=behind))
    else:
        said.append(_("The public page is up to date."))
    if mirror.fault == UNREACHABLE:
        down = _("No connection since {time}. Play goes on, and it catches up by itself.")
        said.append(down.format(time=hour_with_its_day(mirror.failing_since)))
    elif mirror.fault:
        said.append(mirror.fault_message)
    return " ".join(said)
