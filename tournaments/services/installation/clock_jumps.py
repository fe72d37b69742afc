"""Carrying a tournament across a jump of the computer's clock, with the time played kept right."""

from datetime import datetime, timedelta
from typing import TypedDict

from django.conf import settings
from django.db.models import F

from tournaments.installation import steady_clock
from tournaments.models import LogEntry, Tournament

SMALLEST_JUMP = timedelta(seconds=10)
_MOMENTS = ("called_at", "grace_until", "alert_at", "left_table_at", "appeal_window_until")


class ClockReading(TypedDict, total=False):
    """What a tournament keeps, so that each jump is followed once."""

    run: str
    skew: float
    taken: float


def clock_reading() -> ClockReading:
    run, skew, now = settings.RUN, steady_clock.skew(), steady_clock.steady_seconds()
    return {"run": run.name, "skew": skew, "taken": now} if run else {}


def jump_since(reading: ClockReading) -> timedelta | None:
    """Only `tento serve` watches: a worker may be on another computer."""
    run, now = settings.RUN, steady_clock.skew()
    if run is None:
        return None
    is_current = abs(now - reading.get("skew", 0)) < SMALLEST_JUMP.total_seconds()
    if is_current and reading["taken"] >= run.began:  # another server here has followed it
        return None
    earlier = reading["skew"] if reading.get("run") == run.name else run.first_skew
    jump = timedelta(seconds=now - earlier)
    return jump if abs(jump) >= SMALLEST_JUMP else None


def follow_jump(tournament: Tournament, jump: timedelta, now: datetime) -> None:
    """Under the tournament's lock. A round's start time is an hour of the day, and stays.

    A record is never edited, so a match that has one goes on by the clock it began with.
    """
    matches = tournament.matches.published()
    matches.update(**{moment: F(moment) + jump for moment in _MOMENTS})
    with_a_record = matches.filter(event_count__gt=0)
    with_a_record.update(seconds_jumped=F("seconds_jumped") + jump.total_seconds())
    matches.that_are_on().update(version=tournament.version)
    tournament.entries.update(waiting_since=F("waiting_since") + jump)
    tournament.next_call_at = now if tournament.published else None
    tournament.layout_version = tournament.version
    tournament.clock_reading = clock_reading()
    seconds = round(jump.total_seconds())
    tournament.log.create(kind=LogEntry.Kind.CLOCK_JUMP, data={"seconds": seconds}, at=now)
