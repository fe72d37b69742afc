"""Handing out tables."""

from django.db.models import Max

from tournaments.formats.advancement import Status
from tournaments.models import Match, Table
from tournaments.services.writing import Write


def fit_tables(write: Write) -> None:
    """Make the tables agree with the tournament's count, and fill them."""
    tournament = write.tournament
    if tournament.table_count is not None:
        tournament.tables.bulk_create(
            [Table(tournament=tournament, number=n + 1) for n in range(tournament.table_count)],
            ignore_conflicts=True,
        )
        gone = tournament.tables.filter(number__gt=tournament.table_count)
        for table in gone.filter(match__status=Status.READY).select_related("match"):
            assert table.match is not None
            _send_back_to_queue(write, table.match)
    hand_out_tables(write)


def leave_table(match: Match) -> None:
    """A finished match remembers where it was played. The caller saves it."""
    Table.objects.filter(match=match).update(match=None)
    if match.status != Status.FINISHED:
        match.table = match.called_at = None


def return_to_table(write: Write, match: Match) -> None:
    """A reopened match's players are still seated, so it outranks one that was only called."""
    table = write.tournament.tables.select_related("match").filter(number=match.table or 0).first()
    if table is None or (table.match and table.match.status != Status.READY):
        match.table = None
        return
    if table.match:
        _send_back_to_queue(write, table.match)
    table.match = match
    table.save()


def hand_out_tables(write: Write) -> None:
    tournament = write.tournament
    waiting = tournament.matches.published().filter(status=Status.READY, table=None)
    free = tournament.tables.filter(match=None)
    if tournament.table_count is None:
        queue = list(waiting)
        tables = list(free[: len(queue)])
        tables += _add_tables(write, len(queue) - len(tables))
    else:
        tables = list(free.filter(number__lte=tournament.table_count))
        queue = list(waiting[: len(tables)])
    for match, table in zip(queue, tables, strict=False):
        table.match = match
        table.save(update_fields=["match"])
        match.table, match.called_at, match.version = table.number, write.now, tournament.version
        match.save(update_fields=["table", "called_at", "version"])


def _add_tables(write: Write, count: int) -> list[Table]:
    if not count:
        return []
    last = write.tournament.tables.aggregate(last=Max("number"))["last"] or 0
    return Table.objects.bulk_create(
        Table(tournament=write.tournament, number=last + n + 1) for n in range(count)
    )


def _send_back_to_queue(write: Write, match: Match) -> None:
    leave_table(match)
    write.save(match)
