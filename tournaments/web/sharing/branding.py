"""What a public page carries of its tournament: its logos, and the preview of a link to it."""

from dataclasses import dataclass

from django.urls import reverse

from tournaments.documents.pictures.layouts import CARD_SIZE
from tournaments.documents.pictures.logos import size_on_a_page
from tournaments.installation.addresses import served_origin
from tournaments.models import Logo, Tournament
from tournaments.queries.season.opening import opening_day
from tournaments.queries.sharing.invitation import spell_day
from tournaments.queries.sharing.logos import logos_of
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _


@dataclass(frozen=True, slots=True)
class ShownLogo:
    id: int
    url: str
    name: str
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class Branding:
    logo: ShownLogo | None
    sponsors: list[ShownLogo]


def branding_of(tournament: Tournament) -> Branding:
    def shown(logo: Logo) -> ShownLogo:
        url = reverse("public-logo", args=[tournament.slug, logo.digest])
        name = logo.name or (_("A sponsor") if logo.is_sponsors else _("The event's logo"))
        return ShownLogo(logo.id, url, name, *size_on_a_page(logo))

    logos = logos_of(tournament)
    return Branding(shown(logos.event) if logos.event else None, [*map(shown, logos.sponsors)])


def open_graph_of(tournament: Tournament, path: str) -> list[tuple[str, object]]:
    """The page is kept for everyone, so its addresses cannot come from the request."""
    origin, day = served_origin(), spell_day(opening_day(tournament))
    about = dotted(_(tournament.ruleset.title), day, tournament.city, tournament.details)
    return [
        ("og:type", "website"),
        ("og:site_name", "Tento"),
        ("og:title", tournament.name),
        ("og:description", about),
        ("og:url", origin + path),
        ("og:image", origin + reverse("public-card", args=[tournament.slug])),
        ("og:image:type", "image/png"),
        ("og:image:width", str(CARD_SIZE[0])),
        ("og:image:height", str(CARD_SIZE[1])),
        ("og:image:alt", tournament.name),
    ]
