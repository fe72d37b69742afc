"""Starting, pausing and extending the clocks of many tables at once."""

from collections import defaultdict

from django.db.models import F

from rules.game import Json
from tournaments.models import Event, Match
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.matches.records import record_from
from tournaments.services.idempotency import refuse_a_reused_key
from tournaments.services.matches.advancement import cache_record
from tournaments.services.matches.events import Submission, check_guards, checked_bodies, event_rows
from tournaments.services.matches.standing_reports import ClockChange, keep_reports_standing
from tournaments.services.writing import writing

EXTRA_SECONDS = 300


def clock_event(action: str, extra_seconds: int = EXTRA_SECONDS) -> Json:
    return {"type": action, "seconds": extra_seconds} if action == "extend" else {"type": action}


def set_clocks(
    tournament_id: int, actor: Actor, event: Json, *, table: int | None = None, key: str = ""
) -> list[int]:
    """Send a clock's event to each table that can take it, or to one. Gives those tables.

    It takes a few queries for any number of tables, since every referee waits for it. Such an event
    ends no match, so there is nothing to advance.
    """
    submission = Submission([event], key)
    with writing(tournament_id, actor) as write:
        seated = write.tournament.matches.occupying().filter(table__isnull=False)
        seated = seated if table is None else seated.filter(table=table)
        stored = defaultdict(list)
        for each in Event.objects.filter(match__in=seated, sheet=F("match__sheet")):
            stored[each.match_id].append(each)
        earlier = Event.objects.filter(match__in=seated, key=key) if key else Event.objects.none()
        refuse_a_reused_key(earlier.first(), submission.digest)
        reached = {*earlier.values_list("match__table", flat=True)}
        changed, rows, changes = [], [], {}
        for match in seated.read_with_sides():
            record = record_from(write.tournament, match.options, stored[match.id])
            if (
                match.table in reached
                or not _has_use_for(match, event)
                or not record.accepts(event)
            ):
                continue
            check_guards(match, submission)
            bodies, after = checked_bodies(write, match, record, [event], stored[match.id])
            rows += event_rows(write, match, submission, bodies)
            cache_record(match, after)
            changed.append(match)
            changes[match.id] = ClockChange(record, after)
        Event.objects.bulk_create(rows)
        write.save_records(changed)
        keep_reports_standing(changes)
    return sorted(number or 0 for number in reached | {match.table for match in changed})


def _has_use_for(match: Match, event: Json) -> bool:
    clock = match.state["clock"]
    return event["type"] != "extend" or bool(clock["limit"] and clock["started"])
