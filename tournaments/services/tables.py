"""Handing out tables."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import islice

from django.db.models import Exists, F, Max, Min, OuterRef, Q, Subquery

from rules.events import Walkover
from rules.game import Json
from scoring import Record
from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import SECOND_CHANCES
from tournaments.models import Match, Publication, Side, Table, Tournament
from tournaments.services.writing import Write

APPEAL_WINDOW = timedelta(minutes=5)


def fit_tables(write: Write) -> None:
    """Make the tables agree with the tournament's count, and fill them."""
    tournament = write.tournament
    if tournament.table_count is not None:
        tournament.tables.bulk_create(
            [Table(tournament=tournament, number=n + 1) for n in range(tournament.table_count)],
            ignore_conflicts=True,
        )
        for match in tournament.matches.occupying().filter(table__gt=tournament.table_count):
            send_back_if_only_called(write, match)
    hand_out_tables(write)


def follow_status(write: Write, match: Match, was: str) -> bool:
    """Take or give up a table as the match's new status asks. True if others may now get one.

    The caller saves the match.
    """
    if match.status == was:
        return False
    if match.status == Status.FINISHED:
        Table.objects.filter(match=match).update(match=None)  # `Match.table` remembers it
        match.left_table_at = None if match.state["absent"] else write.now
    elif not match.is_on:
        _leave(match)
    elif was == Status.FINISHED:
        # Its players are still seated, so it outranks a match that was only called.
        table = write.tournament.tables.filter(number=match.table or 0, closed=False).first()
        is_gone = table is None or table.number > (write.tournament.table_count or table.number)
        if table is None or is_gone or not seat(write, match, table):
            _leave(match)
    elif match.status == Status.PLAYING and match.table is not None:
        return False
    elif match.status == Status.PLAYING:
        for other in match.keeping_its_sides():
            send_back_if_only_called(write, other)
    return True


def follow_disqualification(write: Write, match: Match, record: Record, state_was: Json) -> bool:
    """Leave time to appeal before anything moves on. True if tables must be handed out anew."""
    last = record.lines[record.last_standing].event if record.last_standing is not None else None
    is_its_walkover = isinstance(last, Walkover) and last.cause_match is not None
    had_window = match.appeal_window_until is not None
    if not match.state["disqualified"] and not is_its_walkover:
        match.appeal_window_until = None
    elif not had_window:
        match.appeal_window_until = (record.last_time or write.now) + APPEAL_WINDOW
    elif state_was["open_appeals"] and not match.state["open_appeals"]:
        match.appeal_window_until = write.now  # it was kept, and is appealed only once
    return had_window


def seat(write: Write, match: Match, table: Table) -> bool:
    """Put the match there, unless play stands in the way. The caller saves the match."""
    in_the_way = {*match.keeping_its_sides(), *Match.objects.filter(id=table.match_id or 0)} - {
        match
    }
    if any(other.status == Status.PLAYING and other.table for other in in_the_way):
        return False
    for other in in_the_way:
        send_back_if_only_called(write, other)
    _leave(match)
    _call(write, [(match.id, table)])
    match.refresh_from_db(fields=["table", "called_at", "grace_until", "alert_at"])
    return True


def send_back_if_only_called(write: Write, match: Match) -> None:
    if match.status == Status.READY:
        _leave(match)
        write.save(match)


def hand_out_tables(write: Write) -> None:
    tournament = write.tournament
    tournament.next_call_at = None
    if tournament.calls_held:
        return
    windows = tournament.matches.published().filter(appeal_window_until__isnull=False)
    reserved = windows.filter(
        Q(appeal_window_until__gt=write.now) | Q(state__open_appeals__0__isnull=False)
    )
    ends = windows.filter(appeal_window_until__gt=write.now).aggregate(
        first=Min("appeal_window_until")
    )
    tournament.next_call_at = ends["first"]
    free = tournament.tables.filter(match=None, closed=False)
    free = free.exclude(number__in=reserved.filter(table__isnull=False).values("table"))
    if tournament.table_count is None:
        due = list(_callable_matches(write))
        tables = list(free[: len(due)])
        tables += _add_tables(write, len(due) - len(tables))
    else:
        tables = list(free.filter(number__lte=tournament.table_count))
        due = list(islice(_callable_matches(write), len(tables)))
    _call(write, list(zip(due, tables, strict=False)))


def _callable_matches(write: Write) -> Iterator[int]:
    """Those whose sides are known, free and rested, the one that holds up the most play first."""
    tournament, rested_at = write.tournament, _rested_at(write)
    in_window = tournament.matches.published().filter(appeal_window_until__gt=write.now)
    for entry, until in in_window.order_by().values_list("sides__entry", "appeal_window_until"):
        rested_at[entry] = max(filter(None, [until, rested_at.get(entry)]))
    taken: set[int] = set()
    for match, not_before, has_begun, entries in _queue(tournament):
        if taken.intersection(entries):
            continue
        earliest = max(filter(None, [write.now, not_before, *map(rested_at.get, entries)]))
        if earliest > write.now and not has_begun:
            tournament.next_call_at = min(earliest, tournament.next_call_at or earliest)
        else:
            taken.update(entries)
            yield match


def _queue(tournament: Tournament) -> Iterator[tuple[int, datetime | None, bool, list[int]]]:
    """Read in growing slices, since usually one table is free and thousands may wait."""
    on = (Status.PLAYING, Status.READY)
    elsewhere = Side.objects.filter(
        entry=OuterRef("entry"),
        match__status__in=on,
        match__table__isnull=False,
        match__publication=Publication.PUBLISHED,
    )
    for status in on:
        queue = tournament.matches.published().filter(status=status, table=None)
        rows = queue.order_by("-priority", "number").values_list("id", "not_before", "has_begun")
        first, size = 0, 8
        while some := [*rows[first : first + size]]:
            sides = Side.objects.filter(match__in=[row[0] for row in some]).order_by()
            entries, busy = defaultdict(list), set()
            for match, entry, is_busy in sides.values_list("match", "entry", Exists(elsewhere)):
                entries[match].append(entry)
                busy |= {match} if is_busy else set()
            yield from ((*row, entries[row[0]]) for row in some if row[0] not in busy)
            if len(some) < size:
                break
            first, size = first + size, min(4 * size, 900)


def _rested_at(write: Write) -> dict[int | None, datetime]:
    rest = timedelta(minutes=write.tournament.rest_minutes)
    if not rest:
        return {}
    recent = write.tournament.matches.filter(
        status=Status.FINISHED, left_table_at__gt=write.now - rest
    )
    ended = recent.order_by("left_table_at").values_list("sides__entry", "left_table_at")
    return {entry: at + rest for entry, at in ended if at}


def _call(write: Write, calls: Sequence[tuple[int, Table]]) -> None:
    """In a few queries, since a first round may call two thousand matches at once."""
    if not calls:
        return
    tournament = write.tournament
    for match, table in calls:
        table.match_id = match
    tables = [table for _, table in calls]
    Table.objects.bulk_create(
        tables, update_conflicts=True, unique_fields=["id"], update_fields=["match"]
    )
    called = Match.objects.filter(id__in=[match for match, _ in calls])
    called.update(
        table=Subquery(Table.objects.filter(match=OuterRef("id")).values("number")),
        called_at=write.now,
        grace_until=write.now + timedelta(minutes=tournament.grace_minutes),
        version=tournament.version,
    )
    # After a bye, an entry's first match is in the second round.
    played = Side.objects.filter(entry=OuterRef("entry"), match__status=Status.FINISHED)
    newcomers = Side.objects.filter(~Exists(played), match=OuterRef("id"))
    opening = called.filter(Q(round=1) | Q(Exists(newcomers), round=2), stage__number=1)
    opening = opening.exclude(section__in=SECOND_CHANCES)
    opening.update(grace_until=write.now + timedelta(minutes=tournament.first_grace_minutes))
    called.filter(status=Status.READY).update(alert_at=F("grace_until"))


def _leave(match: Match) -> None:
    Table.objects.filter(match=match).update(match=None)
    match.table = match.called_at = match.grace_until = None


def _add_tables(write: Write, count: int) -> list[Table]:
    if not count:
        return []
    last = write.tournament.tables.aggregate(last=Max("number"))["last"] or 0
    return Table.objects.bulk_create(
        Table(tournament=write.tournament, number=last + n + 1) for n in range(count)
    )
