"""A shared server: PostgreSQL, Redis, two web processes and the job worker."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.hosting import neighbours, notifying, streaming
from benchmarks.hosting.installation import Installation
from benchmarks.measure import Comparison
from tests.components import Postgres
from tests.push_service import PushService

STORED, IN_PLAY = 3000, 300
MOST_MEGABYTES = 350
SPARE_MEGABYTES = 600
"""The rest is for PostgreSQL, Redis, Caddy and the system."""


def comparisons(folder: Path) -> Iterator[Comparison]:
    with (
        Postgres("jit=off") as postgres,
        PushService() as push_service,
        Installation(folder / "crowded", postgres, push_service) as crowded,
    ):
        crowded.store(STORED - IN_PLAY)
        halls = crowded.start_tournaments(IN_PLAY)
        crowded.analyse()
        work = f"The memory of Tento's processes with {IN_PLAY} in play, against its limit"
        yield Comparison(work, crowded.megabytes(), MOST_MEGABYTES, "MB PSS", 1)
        with Installation(folder / "alone", postgres, push_service) as alone:
            yield from neighbours.comparisons(crowded, halls, alone)
        yield from notifying.comparisons(crowded.server, push_service)
        work = "The same memory after all that work, against what a 1 GB server can spare"
        yield Comparison(work, crowded.megabytes(), SPARE_MEGABYTES, "MB PSS", 1)
        yield from streaming.comparisons(crowded, halls)
