"""The dates of a season's rounds, and who plays at home."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import count, islice
from typing import Self
from zoneinfo import ZoneInfo

from rules.game import Json
from tournaments.formats.fixtures import Fixture, Section

MOST_DAYS_APART = 366
MOST_SKIPPED = 366
A_WEEK = 7


@dataclass(frozen=True, slots=True)
class Calendar:
    first: datetime
    """With no time zone: 20:00 stays 20:00 on the wall when summer time begins."""
    every_days: int
    skip: frozenset[date] = frozenset()
    also_on: frozenset[int] = frozenset()
    """More nights in each week that has a round, from 1 for Monday."""

    @classmethod
    def from_json(cls, stored: Json) -> Self:
        skipped = frozenset(map(date.fromisoformat, stored["skip"]))
        first, also_on = datetime.fromisoformat(stored["first"]), stored.get("also_on", ())
        return cls(first, stored["every_days"], skipped, frozenset(also_on))

    def as_json(self) -> Json:
        skipped = sorted(day.isoformat() for day in self.skip)
        stored = {"first": self.first.isoformat(), "every_days": self.every_days, "skip": skipped}
        return stored | ({"also_on": sorted(self.also_on)} if self.also_on else {})

    def dates(self, how_many: int, zone: ZoneInfo) -> list[datetime]:
        """A round that would fall on a skipped day takes the next date, and so do the others."""
        kept = (each for each in self._every_date() if each.date() not in self.skip)
        return [each.replace(tzinfo=zone) for each in islice(kept, how_many)]

    @property
    def idle_skips(self) -> list[date]:
        """Those on which no round would fall anyway, which are likely to be mistyped."""
        return sorted(d for d in self.skip if d < self.first.date() or not self.is_in_step_with(d))

    def is_in_step_with(self, day: date) -> bool:
        return (day - self.first.date()).days % self.every_days in self._days_into_a_turn

    @property
    def _days_into_a_turn(self) -> list[int]:
        return sorted({0, *((night - self.first.isoweekday()) % A_WEEK for night in self.also_on)})

    def _every_date(self) -> Iterator[datetime]:
        later = self._days_into_a_turn
        return (
            self.first + timedelta(n * self.every_days + days) for n in count() for days in later
        )


def with_homes_shared(fixtures: Sequence[Fixture], settled: Mapping[int, object]) -> list[Fixture]:
    """The first side is at home. Each entry is so about every other round, and once in two legs.

    `settled` has, by index, who is at home in the fixtures whose matches exist already.
    """
    homes: Counter[object] = Counter()
    was_at_home: dict[object, bool] = {}
    first_legs: dict[frozenset[object], object] = {}
    shared = []
    for index, fixture in enumerate(fixtures):
        if fixture.round.section is Section.GROUP:
            pair = frozenset[object](fixture.sources)
            home, away = sorted(
                fixture.sources,
                key=lambda e: (e == first_legs.get(pair), was_at_home.get(e, False), homes[e]),
            )
            if index in settled and settled[index] == away:
                home, away = away, home
            first_legs[pair] = home
            homes[home] += 1
            was_at_home |= {home: True, away: False}
            shared.append(replace(fixture, sources=(home, away)))
        else:
            shared.append(fixture)
    return shared
