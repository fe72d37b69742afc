"""The organizer's say over tables, and over when a round starts."""

from datetime import datetime

from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import RoundId
from tournaments.models import LogEntry, Publication, Table
from tournaments.queries.accounts.roles import Actor
from tournaments.services.effects import Intention
from tournaments.services.hall.table_assignment import (
    hand_out_tables,
    seat,
    send_back_if_only_called,
)
from tournaments.services.matches.events import find_match
from tournaments.services.problems import Conflict, Malformed, NotFound
from tournaments.services.writing import Write, writing
from tournaments.text.wording import gettext as _


def close_table(tournament_id: int, actor: Actor, number: int, *, closed: bool) -> None:
    """A match in play there goes on to its end."""
    with writing(tournament_id, actor) as write:
        table = _table(write, number)
        table.closed = closed
        table.save()
        if closed and table.match:
            send_back_if_only_called(write, table.match)
        write.log(LogEntry.Kind.TABLE, table=number, closed=closed)
        write.change_layout()
        hand_out_tables(write)


def move_match(tournament_id: int, actor: Actor, match_id: int, number: int) -> None:
    """Whatever the queue, the rest or the start time say."""
    with writing(tournament_id, actor) as write:
        table = _table(write, number)
        match = find_match(write, match_id)
        if not match.is_on or write.tournament.is_a_season:
            raise Conflict("not_ready", _("That match cannot be given a table now."))
        if table.closed:
            raise Conflict("table_closed", _("That table is closed."))
        write.intention = Intention(match_id=match.id)
        if not seat(write, match, table):
            raise Conflict(
                "table_busy", _("That table, or one of the duplas, is in another match.")
            )
        write.save(match)
        write.log(LogEntry.Kind.TABLE, match, table=number)
        hand_out_tables(write)


def fix_round_start(
    tournament_id: int, actor: Actor, stage_number: int, round_id: RoundId, start: datetime | None
) -> None:
    """The round need not be drawn yet."""
    with writing(tournament_id, actor) as write:
        stage = write.tournament.stages.filter(number=stage_number).first()
        if stage is None:
            raise NotFound("not_found", _("There is no such stage."))
        if start and abs(start.year - write.now.year) > 100:
            raise Malformed("invalid", _("Check the year."), field="at")
        key = round_id.key
        stage.round_starts[key] = start and start.isoformat()
        stage.save()
        matches = stage.matches.exclude(publication=Publication.RETRACTED)
        matches = matches.filter(section=round_id.section)
        for number in set(matches.values_list("round", flat=True)):
            not_before = stage.start_of(RoundId(round_id.section, number))
            matches.filter(round=number).update(
                not_before=not_before, version=write.tournament.version
            )
        for match in matches.filter(
            status=Status.READY, table__isnull=False, not_before__gt=write.now
        ):
            send_back_if_only_called(write, match)
        write.log(
            LogEntry.Kind.ROUND_START, stage=stage_number, round=key, at=stage.round_starts[key]
        )
        hand_out_tables(write)


def _table(write: Write, number: int) -> Table:
    table = write.tournament.tables.select_related("match").filter(number=number).first()
    if table is None or number > (write.tournament.table_count or number):
        raise NotFound("not_found", _("There is no such table."))
    return table
