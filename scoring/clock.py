"""The match clock.

It reads *open time*: the time since the record's first event, less every stretch in which the
match stood finished or under appeal. An event's open time is fixed when it is appended, so
annulling an event never moves another, and a pause that overlaps an appeal is not counted twice.
"""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Self


@dataclass(frozen=True, slots=True)
class Clock:
    limit: timedelta | None
    started: bool = False
    banked: timedelta = timedelta()
    running_since: timedelta | None = None

    @property
    def is_paused(self) -> bool:
        return self.started and self.running_since is None

    def elapsed(self, open_time: timedelta) -> timedelta:
        if self.running_since is None:
            return self.banked
        return self.banked + open_time - self.running_since

    def is_up(self, open_time: timedelta) -> bool:
        return self.limit is not None and self.elapsed(open_time) >= self.limit

    def start(self, open_time: timedelta, already_played: timedelta) -> Self:
        return replace(self, started=True, banked=already_played, running_since=open_time)

    def pause(self, open_time: timedelta) -> Self:
        return replace(self, banked=self.elapsed(open_time), running_since=None)

    def resume(self, open_time: timedelta) -> Self:
        return replace(self, running_since=open_time)

    def extend(self, extra: timedelta) -> Self:
        return self if self.limit is None else replace(self, limit=self.limit + extra)
