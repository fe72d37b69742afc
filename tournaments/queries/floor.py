"""The matches by what is happening to them now."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet

from tournaments.formats.advancement import Status
from tournaments.models import Match, Table, Tournament
from tournaments.models.match import MatchQuerySet
from tournaments.queries.cards import MatchCard

LISTED = 24


@dataclass(frozen=True, slots=True)
class Floor:
    at_tables: list[MatchCard]
    queued: list[MatchCard]
    """The first in line; and so the other lists hold only their first few."""
    held: list[MatchCard]
    finished: list[MatchCard]
    queued_count: int
    finished_count: int
    total: int


def floor_of(tournament: Tournament) -> Floor:
    def cards(matches: MatchQuerySet) -> list[MatchCard]:
        return [MatchCard(match) for match in matches]

    matches = tournament.matches.published().with_sides()
    queued = matches.filter(status=Status.READY, table=None).order_by("-priority", "number")
    finished = matches.filter(status=Status.FINISHED).order_by("-version", "-number")
    return Floor(
        at_tables=cards(matches.occupying().order_by("table", "number")),
        queued=cards(queued[:LISTED]),
        held=cards(matches.filter(status=Status.WAITING, held=True)[:LISTED]),
        finished=cards(finished[:LISTED]),
        queued_count=queued.count(),
        finished_count=finished.count(),
        total=matches.exclude(status=Status.SKIPPED).count(),
    )


def tables_in_use(tournament: Tournament) -> QuerySet[Table]:
    """A table past a lowered count lasts until its match ends."""
    if tournament.table_count is None:
        return tournament.tables.all()
    return tournament.tables.filter(Q(number__lte=tournament.table_count) | Q(match__isnull=False))


def place_in_queue(tournament: Tournament, match: Match) -> int | None:
    if match.status != Status.READY or match.table is not None:
        return None
    ahead = Q(priority__gt=match.priority) | Q(priority=match.priority, number__lte=match.number)
    return tournament.matches.published().filter(ahead, status=Status.READY, table=None).count()


def awaited_by(match: Match) -> list[MatchCard]:
    """The matches at a table whose result this one waits for. Their clocks say about when."""
    return [
        MatchCard(each)
        for each in Match.objects.occupying().filter(feeds__match=match).distinct().with_sides()
    ]
