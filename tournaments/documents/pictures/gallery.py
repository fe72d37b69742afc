"""Pictures, kept by all that they show, so that each is drawn once."""

import hashlib
import threading
from collections.abc import Callable
from typing import TypeVar

from django.utils.formats import date_format
from django.utils.translation import get_language

from tournaments.documents.pictures import layouts
from tournaments.documents.pictures.logos import picture_of
from tournaments.models import Tournament
from tournaments.queries.remembered import Memory
from tournaments.queries.season.opening import opening_day
from tournaments.queries.sharing.bulletins import Bulletin, Pairings, Podium, TableBulletin
from tournaments.queries.sharing.logos import logos_of, whole_logos_of
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _

Shown = TypeVar("Shown", bound=Bulletin)
_pictures: Memory[bytes] = Memory(64)
_ONE_AT_A_TIME = threading.Lock()
"""Threads share the fonts. Whoever waited here for the same picture then finds it drawn."""


def card_of(tournament: Tournament, bulletin: Bulletin) -> bytes:
    return _drawn(layouts.draw_card, tournament, bulletin, "")


def post_of(
    tournament: Tournament, listing: TableBulletin | Pairings | Podium, address: str
) -> bytes:
    return _drawn(layouts.draw_post, tournament, listing, address.partition("://")[2])


def fingerprint_of(tournament: Tournament, bulletin: Bulletin) -> str:
    """It changes when the picture does."""
    logos = [(logo.is_sponsors, logo.digest) for logo in logos_of(tournament).all]
    shown = tournament.name, _about(tournament), logos, get_language(), bulletin
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:20]


def _about(tournament: Tournament) -> str:
    day = date_format(opening_day(tournament), "SHORT_DATE_FORMAT")
    return dotted(_(tournament.ruleset.title), tournament.city, day)


def _drawn(
    layout: Callable[[layouts.Letterhead, Shown], bytes],
    tournament: Tournament,
    bulletin: Shown,
    address: str,
) -> bytes:
    def draw() -> bytes:
        logos = whole_logos_of(tournament)
        logo = picture_of(logos.event) if logos.event else None
        sponsors = [*map(picture_of, logos.sponsors)]
        head = layouts.Letterhead(tournament.name, _about(tournament), address, logo, sponsors)
        return layout(head, bulletin)

    part = layout, fingerprint_of(tournament, bulletin)
    with _ONE_AT_A_TIME:
        return _pictures.recall(tournament, address, draw, part=part)
