"""The versions of the tournaments that people are watching."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import Error, connection

from tournaments.models import Tournament

POLL_SECONDS = 0.1
Result = TypeVar("Result")

# One thread, so one database connection, however many people watch.
_reader = ThreadPoolExecutor(1, "live")


async def off_the_loop(read: Callable[[], Result]) -> Result:
    def run() -> Result:
        try:
            return read()
        except Error:
            connection.close()  # no request cycle will ever replace a broken one
            raise

    return await asyncio.get_running_loop().run_in_executor(_reader, run)


class Versions:
    """Reads each one at most ten times a second, so processes need no message bus."""

    def __init__(self) -> None:
        self._reads: dict[str, tuple[float, asyncio.Future[int | None]]] = {}

    def forget(self) -> None:
        """Something was written here, and whoever wrote it must see it on the next page."""
        self._reads.clear()

    async def of(self, slug: str) -> int | None:
        """None unless the tournament is published."""
        now = time.monotonic()
        began, read = self._reads.get(slug, (0.0, None))
        if read is None or (read.done() and now - began >= POLL_SECONDS):
            published = Tournament.objects.filter(slug=slug, published=True)
            read = asyncio.ensure_future(
                off_the_loop(published.values_list("version", flat=True).first)
            )
            self._reads = {s: r for s, r in self._reads.items() if now - r[0] < POLL_SECONDS}
            self._reads[slug] = (now, read)
        return read.result() if read.done() else await asyncio.shield(read)
