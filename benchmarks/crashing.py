from collections.abc import Iterator

from benchmarks.measure import Comparison
from tests.faults.crashes import play_through_crashes
from tests.server import Server

ROUNDS = 100


def comparisons(server: Server) -> Iterator[Comparison]:
    acknowledged, stored = play_through_crashes(server, ROUNDS)
    work = f"Events acknowledged through {ROUNDS} kills, against those stored exactly once"
    yield Comparison(work, acknowledged, stored, "events", 1)
