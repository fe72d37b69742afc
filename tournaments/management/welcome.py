"""What the window of `tento serve` says when it starts."""

import io

from django.conf import settings
from django.urls import reverse

from tournaments.documents.qr_codes import make_qr_code
from tournaments.installation.addresses import served_origin
from tournaments.installation.store_python import redirected_folders
from tournaments.models import Role
from tournaments.services.accounts.organizers import (
    is_signup_open,
    needs_first_organizer,
    setup_token,
)
from tournaments.services.installation.demo import load_demo
from tournaments.text.wording import gettext as _


def ways_in(demo: str | None) -> dict[str, str]:
    """Paths by their labels, with the one to open first at the head."""
    links = {}
    if demo:
        tournament = load_demo(demo)
        labels = {
            Role.ORGANIZER: _("Demo, as the organizer"),
            Role.REFEREE: _("Demo, as a referee"),
            Role.COMMITTEE: _("Demo, as the committee"),
            Role.PLAYER: _("Demo, as a player"),
        }
        for role, label in labels.items():
            if holder := tournament.staff.filter(role=role, revoked=False).first():
                links[label] = reverse("join", args=[holder.token])
        links[_("Demo, the public page")] = reverse("public", args=[tournament.slug])
    if needs_first_organizer():
        label = _("First time: create the organizer's account (this link works once)")
        links[label] = reverse("setup", args=[setup_token()])
    return links


def welcome(links: dict[str, str]) -> str:
    origin, qr_code = served_origin(), io.StringIO()
    make_qr_code(f"{origin}/").terminal(out=qr_code, compact=True, border=2)
    lines = [
        _("Tento is running. On phones, open:") + f" {origin}/\n",
        qr_code.getvalue(),
        *(f"{label}:\n  {origin}{path}" for label, path in links.items()),
        "\n" + _("Data is kept in {folder}").format(folder=settings.DATA_DIR),
    ]
    for folder in redirected_folders(settings.DATA_DIR):
        said = _("There is other Tento data in {folder}, which is not in use.")
        lines.append(said.format(folder=folder))
    if settings.OPEN_SIGNUP and not is_signup_open():
        lines.append(_("Nobody can sign up: TENTO_OPEN_SIGNUP needs TENTO_EMAIL_URL."))
    return "\n".join(lines)
