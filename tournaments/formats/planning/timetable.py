"""When matches would be played, given the tables and how long each takes."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rules.game import Json
from tournaments.formats.fixtures import Feed, Fixture, RoundId, priorities


@dataclass(frozen=True, slots=True)
class Pending:
    """A match still to end. Times are minutes from now."""

    options: Json
    after: Sequence[int] = ()
    """The indexes of the earlier matches that it waits for."""
    priority: int = 0
    earliest: float = 0
    seated_for: float | None = None
    """How long it has held a table, if it does."""
    is_bye: bool = False
    draw_minutes: float | None = None
    """It is no match, but the draw that those after it wait for."""


def pending_of(
    fixtures: Sequence[Fixture], options: Callable[[RoundId], Json], draw: int
) -> list[Pending]:
    """To follow their draw, at that index. Each entry is taken to play its matches in order."""
    by_round = {round_id: options(round_id) for round_id in {each.round for each in fixtures}}
    latest: dict[int, int] = {}
    pending = []
    for index, (fixture, priority, sides) in enumerate(
        zip(fixtures, priorities(fixtures), sides_coming(fixtures), strict=True), draw + 1
    ):
        after = [
            draw + 1 + source.fixture for source in fixture.sources if isinstance(source, Feed)
        ]
        for entry in (source for source in fixture.sources if isinstance(source, int)):
            after += [latest[entry]] if entry in latest else []
            latest[entry] = index
        pending.append(
            Pending(by_round[fixture.round], after or [draw], priority, is_bye=sides < 2)
        )
    return pending


def sides_coming(fixtures: Sequence[Fixture]) -> list[int]:
    """How many each fixture seats, once byes have passed along."""
    counts: list[int] = []
    for fixture in fixtures:
        counts.append(
            sum(
                source.rank < counts[source.fixture] if isinstance(source, Feed) else bool(source)
                for source in fixture.sources
            )
        )
    return counts


def play_through(
    pending: Sequence[Pending],
    tables: int | None,
    minutes: Callable[[Pending], float],
    rest: int = 0,
) -> tuple[list[float], float]:
    """Each one's start, and the end of the last. A free table takes what holds up the most play."""
    blockers = [len(each.after) for each in pending]
    followers = defaultdict(list)
    for index, each in enumerate(pending):
        for earlier in each.after:
            followers[earlier].append(index)
    starts, not_before = [0.0] * len(pending), [each.earliest for each in pending]
    due = [(each.earliest, n) for n, each in enumerate(pending) if not each.after]
    heapq.heapify(due)
    ready: list[tuple[bool, int, int]] = []
    playing: list[tuple[float, int]] = []
    now = 0.0

    def release(index: int, rested: float) -> None:
        for later in followers[index]:
            blockers[later] -= 1
            wait = pending[later].draw_minutes
            not_before[later] = max(not_before[later], rested if wait is None else now + wait)
            if not blockers[later]:
                heapq.heappush(due, (not_before[later], later))

    while due or ready or playing:
        while playing and playing[0][0] <= now:
            release(heapq.heappop(playing)[1], now + rest)
        while due and due[0][0] <= now:
            index = heapq.heappop(due)[1]
            if pending[index].is_bye or pending[index].draw_minutes is not None:
                release(index, now)
            else:
                each = pending[index]
                heapq.heappush(ready, (each.seated_for is None, -each.priority, index))
        while ready and (tables is None or len(playing) < tables or not ready[0][0]):
            index = heapq.heappop(ready)[2]
            starts[index] = now
            heapq.heappush(playing, (now + minutes(pending[index]), index))
        now = min((heap[0][0] for heap in (due, playing) if heap), default=now)
    return starts, now
