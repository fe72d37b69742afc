"""Calls that were announced and no longer stand."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from tournaments.formats.advancement import Status
from tournaments.models import LogEntry, Match, Tournament

TOLD_FOR = timedelta(minutes=20)


@dataclass(frozen=True, slots=True)
class WithdrawnCall:
    table: int
    match: Match
    """As it is now."""
    entry_ids: list[int]
    """Those that were called."""

    @property
    def is_called_again(self) -> bool:
        """To the same table, but with other sides."""
        return self.match.is_on and self.match.table == self.table


def withdrawn_calls_in(tournament: Tournament) -> list[WithdrawnCall]:
    """The latest first, until the match is back as it was called, or has been played since."""
    logged = [*_lately_withdrawn(tournament).reverse()]
    if not logged:
        return []
    matches = tournament.matches.with_sides().in_bulk({each.match_id for each in logged})
    calls: dict[int, WithdrawnCall] = {}
    for each in logged:
        match = matches[each.match_id]
        call = WithdrawnCall(each.data["table"], match, each.data["entries"])
        is_back = call.is_called_again or match.status in (Status.PLAYING, Status.FINISHED)
        if not (is_back and match.entry_ids == call.entry_ids):
            calls.setdefault(match.id, call)
    return [*calls.values()]


def tables_left_in(tournament: Tournament) -> dict[int, int]:
    """By match, the last table from which it was lately taken, even if it is being played."""
    return dict(_lately_withdrawn(tournament).values_list("match", "data__table"))


def _lately_withdrawn(tournament: Tournament) -> QuerySet[LogEntry]:
    lately = tournament.log.filter(at__gt=timezone.now() - TOLD_FOR)
    return lately.filter(kind=LogEntry.Kind.CALL_WITHDRAWN).exclude(match=None)
