"""Handing out tables."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from itertools import islice

from django.db.models import Exists, F, Max, Min, OuterRef, Q, Subquery

from rules.events import Walkover
from scoring import Record
from scoring.summary import StateSummary
from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import SECOND_CHANCES
from tournaments.models import LogEntry, Match, Side, Table
from tournaments.queries.hall.table_queue import (
    Queued,
    playing_with_no_table,
    queue_around,
    queue_of,
)
from tournaments.services.season.report_deadlines import note_the_next_report_due
from tournaments.services.writing import Write

APPEAL_WINDOW = timedelta(minutes=5)


def fit_tables(write: Write) -> None:
    """Make the tables agree with the tournament's count, and fill them."""
    tournament = write.tournament
    if tournament.is_a_season:
        for match in tournament.matches.occupying().exclude(table=None):
            _leave(write, match)
            write.save(match)
    elif tournament.table_count is not None:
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
        _leave(write, match, was_called=was in (Status.READY, Status.PLAYING))
    elif was == Status.FINISHED:
        # Its players are still seated, so it outranks a match that was only called.
        table = write.tournament.tables.filter(number=match.table or 0, closed=False).first()
        is_gone = table is None or table.number > (write.tournament.table_count or table.number)
        if table is None or is_gone or not seat(write, match, table):
            _leave(write, match, was_called=False)
            _free_its_sides(write, match)
    elif match.status == Status.PLAYING and match.table is not None:
        return False
    elif match.status == Status.PLAYING:
        _free_its_sides(write, match)
    return True


def _free_its_sides(write: Write, match: Match) -> None:
    """Nobody is called to a table while playing."""
    if match.status == Status.PLAYING:
        for other in match.keeping_its_sides():
            send_back_if_only_called(write, other)


def follow_disqualification(
    write: Write, match: Match, record: Record, state_was: StateSummary
) -> bool:
    """Leave time to appeal before anything moves on. True if tables must be handed out anew."""
    last = record.lines[record.last_standing].event if record.last_standing is not None else None
    is_its_walkover = isinstance(last, Walkover) and last.cause_match is not None
    had_window = match.appeal_window_until is not None
    if not match.state["disqualified"] and not is_its_walkover:
        match.appeal_window_until = None
    elif not had_window:
        ruled_at = record.last_time + match.clock_offset if record.last_time else write.now
        match.appeal_window_until = ruled_at + APPEAL_WINDOW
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
    _leave(write, match, was_called=match.table != table.number)
    _call(write, [(match.id, table)])
    match.refresh_from_db(fields=["table", "called_at", "grace_until", "alert_at"])
    return True


def send_back_if_only_called(write: Write, match: Match) -> None:
    if match.status == Status.READY:
        _leave(write, match)
        write.save(match)


def hand_out_tables(write: Write, freed: Collection[int] = ()) -> None:
    """`freed` are the entries of matches that have just ended, if nothing else has changed.

    With a table for all, whoever else waits has a reason that still holds, so it is not read.
    """
    tournament = write.tournament
    if tournament.is_a_season:
        note_the_next_report_due(write)
        return
    is_around = bool(freed) and tournament.table_count is None and not tournament.next_call_at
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
    queue = queue_around(tournament, freed) if is_around else queue_of(tournament)
    if tournament.table_count is None:
        due = list(_callable_matches(write, queue))
        tables = list(free[: len(due)])
        tables += _add_tables(write, len(due) - len(tables))
    else:
        tables = list(free.filter(number__lte=tournament.table_count))
        due = list(islice(_callable_matches(write, queue), len(tables)))
    _call(write, list(zip(due, tables, strict=False)))


def _callable_matches(write: Write, queue: Iterable[Queued]) -> Iterator[int]:
    """Those whose sides are known, free and rested, the one that holds up the most play first."""
    tournament, rested_at = write.tournament, _rested_at(write)
    in_window = tournament.matches.published().filter(appeal_window_until__gt=write.now)
    for entry, until in in_window.order_by().values_list("sides__entry", "appeal_window_until"):
        rested_at[entry] = max(filter(None, [until, rested_at.get(entry)]))
    taken: set[int] = set()
    playing = playing_with_no_table(tournament)
    for match, not_before, has_begun, entries, needs in queue:
        if taken & needs or (playing & needs and not has_begun):
            continue
        earliest = max(filter(None, [write.now, not_before, *map(rested_at.get, needs)]))
        if earliest > write.now and not has_begun:
            tournament.next_call_at = min(earliest, tournament.next_call_at or earliest)
        else:
            taken.update(entries)
            yield match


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
    from_the_signup = Q(stage__number=1) | Q(stage__plan__from__has_key="category")
    opening = called.filter(Q(round=1) | Q(Exists(newcomers), round=2), from_the_signup)
    opening = opening.exclude(section__in=SECOND_CHANCES)
    opening.update(grace_until=write.now + timedelta(minutes=tournament.first_grace_minutes))
    called.filter(status=Status.READY).update(alert_at=F("grace_until"))


def note_withdrawn_call(write: Write, match: Match) -> None:
    """Its sides may be on their way to that table, and their pages and the TV will say so."""
    write.log(LogEntry.Kind.CALL_WITHDRAWN, match, table=match.table, entries=match.entry_ids)


def _leave(write: Write, match: Match, *, was_called: bool = True) -> None:
    if was_called and match.table is not None:
        note_withdrawn_call(write, match)
    Table.objects.filter(match=match).update(match=None)
    match.table = match.called_at = match.grace_until = None


def _add_tables(write: Write, count: int) -> list[Table]:
    if not count:
        return []
    last = write.tournament.tables.aggregate(last=Max("number"))["last"] or 0
    return Table.objects.bulk_create(
        Table(tournament=write.tournament, number=last + n + 1) for n in range(count)
    )
