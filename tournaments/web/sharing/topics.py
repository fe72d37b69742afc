"""What can be had as a picture and as text, and where each leads."""

from enum import StrEnum

from django.conf import settings
from django.urls import reverse

from tournaments.models import Tournament
from tournaments.queries.mirror.status import mirror_shown_in
from tournaments.queries.sharing.bulletins import Pairings, Podium, TableBulletin
from tournaments.queries.sharing.current import CurrentBulletins


class Topic(StrEnum):
    PODIUM = "podium"
    STANDINGS = "standings"
    PAIRINGS = "pairings"
    CLUBS = "clubs"

    def listing_in(
        self, bulletins: CurrentBulletins, round_number: int | None
    ) -> TableBulletin | Pairings | Podium | None:
        match self:
            case Topic.PODIUM:
                return bulletins.podium()
            case Topic.STANDINGS:
                return bulletins.standings()
            case Topic.PAIRINGS:
                return bulletins.pairings(round_number)
            case Topic.CLUBS:
                return bulletins.clubs()


def address_to_share(tournament: Tournament) -> str:
    """Empty on a laptop with no mirror, whose address would lead nowhere from a chat."""
    if mirror := mirror_shown_in(tournament):
        return mirror.url
    path = reverse("public", args=[tournament.slug])
    return f"{settings.PUBLIC_URL}{path}" if settings.PUBLIC_URL else ""
