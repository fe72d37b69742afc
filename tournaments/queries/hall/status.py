"""The matches by what is happening to them now. Each list is read only if it is asked for."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import F, Q, QuerySet

from tournaments.formats.advancement import Status
from tournaments.models import Match, Table, Tournament
from tournaments.models.match import MatchQuerySet
from tournaments.queries.hall.requests import waiting_reports
from tournaments.queries.matches.summaries import MatchSummary

LISTED = 24


@dataclass(frozen=True)
class HallStatus:
    tournament: Tournament

    @property
    def published(self) -> MatchQuerySet:
        return self.tournament.matches.published().with_sides()

    @property
    def at_tables(self) -> MatchQuerySet:
        return self.published.occupying().order_by("table", "number")

    @property
    def queue(self) -> MatchQuerySet:
        """The first in line comes first."""
        waiting = self.published.filter(status=Status.READY, table=None)
        return waiting.order_by("-priority", "number")

    @property
    def by_date(self) -> MatchQuerySet:
        """In a season. Those with none come last."""
        return self.published.order_by(F("scheduled_at").asc(nulls_last=True), "number")

    @property
    def to_play(self) -> MatchQuerySet:
        return self.by_date.that_are_on()

    @property
    def held(self) -> MatchQuerySet:
        return self.published.filter(status=Status.WAITING, held=True)

    @property
    def finished(self) -> MatchQuerySet:
        """The latest comes first."""
        return self.published.filter(status=Status.FINISHED).order_by("-version", "-number")

    @cached_property
    def queued_count(self) -> int:
        return self.queue.count()

    @cached_property
    def finished_count(self) -> int:
        return self.finished.count()

    @cached_property
    def total(self) -> int:
        return self.published.without_skipped().count()

    def past_their_time(self, now: datetime) -> list[MatchSummary]:
        # Once a deadline has been announced, its match has no alert left.
        suspects = self.at_tables.filter(Q(alert_at=None) | Q(alert_at__lte=now))
        timed = suspects.filter(status=Status.PLAYING, state__clock__running=True)
        return [each for each in map(MatchSummary, timed) if each.is_late(now)]

    def past_their_grace(self, now: datetime) -> list[MatchSummary]:
        """Called long enough ago for a walkover, with no sign that they are being played."""
        late = self.at_tables.filter(status=Status.READY, grace_until__lte=now)
        return first_of(late.exclude(id__in=waiting_reports().values("match")))


def first_of(matches: QuerySet[Match], most: int = LISTED) -> list[MatchSummary]:
    return [MatchSummary(match) for match in matches[:most]]


def tables_in_use(tournament: Tournament) -> QuerySet[Table]:
    """A table past a lowered count lasts until its match ends."""
    if tournament.table_count is None:
        return tournament.tables.all()
    return tournament.tables.filter(Q(number__lte=tournament.table_count) | Q(match__isnull=False))
