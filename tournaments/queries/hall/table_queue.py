"""The matches that wait for a table, read no further than the caller goes."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, QuerySet

from tournaments.formats.advancement import Status
from tournaments.models import Match, Side, Table, Tournament
from tournaments.models.entry import sharing_a_player
from tournaments.models.match import MatchQuerySet

_HEAD = 8
_LARGEST_SLICE = 900
_LONG_QUEUE = 64
"""Past it, as in a large league, its entries have more matches than the hall has tables."""
_SEATED_FOR_EACH_FREE = 4
"""With more, a match between free entries is rare enough to be looked up by its entries."""


class Queued(NamedTuple):
    match: int
    not_before: datetime | None
    has_begun: bool
    entries: list[int]
    needs: set[int]
    """Those, and any of other categories with a player of theirs. None of them may be playing."""


def queue_of(tournament: Tournament) -> Iterator[Queued]:
    """Those with no side at another table, the one that holds up the most play first."""
    for status in (Status.PLAYING, Status.READY):
        waiting = Match.objects.published().filter(status=status, table=None)
        waiting = waiting.order_by("-priority", "number")
        # Usually one table is free, and one of the first few takes it.
        if not (head := _read(tournament, waiting.filter(tournament=tournament)[:_HEAD])):
            continue
        in_head = {entry for each in head for entry in each.needs}
        yield from _without(_seated_among(in_head), head)
        if len(head) == _HEAD:
            yield from _further_back(tournament, waiting.exclude(id__in=[q.match for q in head]))


def queue_around(tournament: Tournament, entries: Collection[int]) -> Iterator[Queued]:
    """Only the matches of those entries, and of any with a player of theirs."""
    around = {*entries}.union(*sharing_a_player(tournament, entries).values())
    theirs = Side.objects.filter(entry__in=around).values("match")
    waiting = Match.objects.published().filter(id__in=theirs, table=None)
    in_order = waiting.that_are_on()
    queue = _read(tournament, in_order.order_by("-has_begun", "-priority", "number"))
    if len(queue) > _LONG_QUEUE:
        return _without(_seated_in(tournament), queue)
    needed = {entry for each in queue for entry in each.needs}
    return _without(_seated_among(needed) if queue else (), queue)


def playing_with_no_table(tournament: Tournament) -> set[int]:
    """The entries of matches that began, or were reopened, when no table was free for them."""
    matches = tournament.matches.published().filter(status=Status.PLAYING, table=None)
    return {*matches.order_by().values_list("sides__entry", flat=True)}


def _further_back(tournament: Tournament, waiting: MatchQuerySet) -> Iterator[Queued]:
    """In a league thousands wait, and all but a few of them for a side that is playing."""
    seated = {*_seated_in(tournament)}
    if seated and _would_read_far(tournament, len(seated)):
        return _without(seated, _read(tournament, _with_two_free_sides(tournament, waiting)))
    return _without(seated, _in_growing_slices(tournament, waiting.filter(tournament=tournament)))


def _would_read_far(tournament: Tournament, seated_count: int) -> bool:
    if tournament.table_count is None:
        return True  # to the very end, since no last table stops the search
    return seated_count > _SEATED_FOR_EACH_FREE * (tournament.entries.count() - seated_count)


def _with_two_free_sides(tournament: Tournament, matches: MatchQuerySet) -> MatchQuerySet:
    """Its entries narrow them to the tournament. Naming it too makes SQLite walk its queue."""
    free = tournament.entries.exclude(id__in=_seated_in(tournament))
    theirs = Side.objects.filter(entry__in=free).order_by().values("match")
    return matches.filter(id__in=theirs.alias(count=Count("id")).filter(count__gte=2))


def _in_growing_slices(tournament: Tournament, queue: MatchQuerySet) -> Iterator[Queued]:
    first, size = 0, 4 * _HEAD
    while True:
        some = _read(tournament, queue[first : first + size])
        yield from some
        if len(some) < size:
            return
        first, size = first + size, min(4 * size, _LARGEST_SLICE)


def _read(tournament: Tournament, matches: MatchQuerySet) -> list[Queued]:
    rows = [*matches.values_list("id", "not_before", "has_begun")]
    sides = Side.objects.filter(match__in=[row[0] for row in rows], entry__isnull=False)
    entries = defaultdict(list)
    for match, entry in sides.order_by().values_list("match", "entry"):
        entries[match].append(entry)
    shared = sharing_a_player(tournament, {entry for own in entries.values() for entry in own})
    return [
        Queued(*row, own := entries[row[0]], {*own}.union(*(shared.get(e, ()) for e in own)))
        for row in rows
    ]


def _seated_in(tournament: Tournament) -> QuerySet[Side, int]:
    sides = Side.objects.filter(match__in=tournament.tables.values("match"), entry__isnull=False)
    return sides.order_by().values_list("entry", flat=True)


def _seated_among(entries: set[int]) -> QuerySet[Side, int]:
    """By the tables' index, which is much quicker than reading each of their matches."""
    sides = Side.objects.filter(Exists(Table.objects.filter(match=OuterRef("match"))))
    return sides.filter(entry__in=entries).order_by().values_list("entry", flat=True)


def _without(entries: Iterable[int], queue: Iterable[Queued]) -> Iterator[Queued]:
    seated = {*entries}
    return (each for each in queue if seated.isdisjoint(each.needs))
