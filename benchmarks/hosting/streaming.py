"""A crowd that is spread over many tournaments."""

import math
import time
from collections.abc import Iterator

from benchmarks.hosting.installation import InPlay, Installation
from benchmarks.measure import Comparison
from benchmarks.serving import TIE
from benchmarks.watching import STREAMS, Watcher, connected, repeating

SECONDS_BETWEEN_HANDS = 0.2
IDLE_SECONDS = 20


def comparisons(installation: Installation, halls: list[InPlay]) -> Iterator[Comparison]:
    server = installation.server
    with connected(server.port, _watchers_of(halls[0], STREAMS)):
        watching_one = _idle_queries_a_second(installation)

    crowds = [_watchers_of(hall, math.ceil(STREAMS / len(halls))) for hall in halls]
    everyone = [watcher for crowd in crowds for watcher in crowd]
    versions = [server.api(f"tournaments/{hall.slug}/")[1]["version"] for hall in halls]
    sent_at: list[float] = []

    def play(turn: int) -> None:
        if turn < len(halls):
            sent_at.append(time.monotonic())
            server.send(halls[turn].matches[0], TIE)

    with connected(server.port, everyone):
        watching_all = _idle_queries_a_second(installation)
        with repeating(SECONDS_BETWEEN_HANDS, play):
            time.sleep(len(halls) * SECONDS_BETWEEN_HANDS + 3)

    delays = sorted(
        watcher.seen.get(version + 1, float("inf")) - at
        for crowd, version, at in zip(crowds, versions, sent_at, strict=True)
        for watcher in crowd
    )
    size = f"{len(everyone):,} streams over {len(halls)} tournaments"
    work = f"{size}: the 99th percentile of a result's delay, against its limit"
    yield Comparison(work, delays[len(delays) * 99 // 100], 1, "s", 1)
    work = f"{size}: idle polling, against one tournament watched"
    yield Comparison(work, watching_all, watching_one, "queries/s", 1.2)


def _watchers_of(hall: InPlay, count: int) -> list[Watcher]:
    return [Watcher(f"/t/{hall.slug}/live/") for _ in range(count)]


def _idle_queries_a_second(installation: Installation) -> float:
    time.sleep(3)  # for the reads with which a stream begins
    return installation.queries_during(IDLE_SECONDS) / IDLE_SECONDS
