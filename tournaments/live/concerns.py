"""Which private pages a write concerns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from django.db.models import Min

from tournaments.formats.advancement import Status
from tournaments.live.private_pages import PageState
from tournaments.models import Match, Side, Tournament
from tournaments.models.match import MatchQuerySet


class Concern(IntEnum):
    """How much of a page must be read again. The lowest is the quickest, and goes first."""

    PLAY = 1
    """Only the match at its table was written to."""
    OWN_MATCHES = 2
    ANYTHING = 3


@dataclass(frozen=True, slots=True)
class Change:
    version: int
    match_ids: frozenset[int] = frozenset()
    moves_the_queue: bool = False
    may_be_anything: bool = False
    first_match_by_link: Mapping[int, int] = field(default_factory=dict)
    """Each link's first match among those just drawn."""

    def concern_for(self, page: PageState) -> Concern | None:
        own = self.match_ids & page.match_ids
        if own:
            is_only_play = own == {page.seated_at} and not self.may_be_anything
            return Concern.PLAY if is_only_play else Concern.OWN_MATCHES
        # Whoever waits has a place in the queue, or in the tournament, that follows other results.
        may_have_moved = self.moves_the_queue and page.seated_at is None
        return Concern.ANYTHING if may_have_moved or self.may_be_anything else None


def change_since(slug: str, since: int) -> Change:
    versions = Tournament.with_binned.values_list("id", "version", "layout_version")
    tournament_id, version, layout_version = versions.get(slug=slug)
    if version == since:
        return Change(version)
    changed = Match.objects.filter(tournament=tournament_id, version__gt=since)
    matches = changed.values_list("id", "status", named=True)
    may_be_newly_drawn = layout_version > since and bool(matches)
    return Change(
        version,
        match_ids=frozenset(match.id for match in matches),
        moves_the_queue=any(match.status != Status.PLAYING for match in matches),
        may_be_anything=layout_version > since,
        first_match_by_link=_first_match_by_link(changed) if may_be_newly_drawn else {},
    )


def _first_match_by_link(matches: MatchQuerySet) -> dict[int, int]:
    sides = Side.objects.filter(match__in=matches, entry__links__isnull=False).order_by()
    return dict(sides.values_list("entry__links").annotate(Min("match")))
