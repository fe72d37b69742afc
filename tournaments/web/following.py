"""How a private page names itself to its stream, which has no session to go by."""

import hashlib
from enum import StrEnum
from typing import NamedTuple

from django.core import signing
from django.http import HttpRequest, HttpResponse

from tournaments.models import Tournament
from tournaments.web.access import early_public_page


class Kind(StrEnum):
    CONSOLE = "console"
    PLAYER = "player"


class Follower(NamedTuple):
    kind: Kind
    id: int
    """Of a console's match, or of a player's link."""

    def token_in(self, tournament: Tournament) -> str:
        return _signer(tournament.slug).sign(f"{self.kind}-{self.id}")

    @classmethod
    def of(cls, token: str, slug: str) -> "Follower | None":
        try:
            kind, _dash, number = _signer(slug).unsign(token).partition("-")
        except signing.BadSignature:
            return None
        return cls(Kind(kind), int(number))


def fingerprint_of(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def _signer(slug: str) -> signing.Signer:
    return signing.Signer(salt=f"follower:{slug}")


@early_public_page
def no_stream(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """The live router answers this route. Without it, 204 tells a browser that nothing streams."""
    return HttpResponse(status=204)
