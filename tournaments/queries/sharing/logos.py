"""A tournament's logos."""

from dataclasses import dataclass

from tournaments.models import Logo, Tournament
from tournaments.queries.remembered import Memory

_KEPT_TOURNAMENTS = 256


@dataclass(frozen=True, slots=True)
class Logos:
    event: Logo | None
    sponsors: list[Logo]

    @property
    def all(self) -> list[Logo]:
        return [*filter(None, [self.event]), *self.sponsors]


_listed: Memory[Logos] = Memory(_KEPT_TOURNAMENTS)


def logos_of(tournament: Tournament) -> Logos:
    """Without their content, since every public page asks."""
    return _listed.recall(
        tournament, tournament.layout_version, lambda: _sorted([*tournament.logos.defer("content")])
    )


def whole_logos_of(tournament: Tournament) -> Logos:
    return _sorted([*tournament.logos.all()])


def _sorted(logos: list[Logo]) -> Logos:
    event = next((logo for logo in logos if not logo.is_sponsors), None)
    return Logos(event, [logo for logo in logos if logo.is_sponsors])
