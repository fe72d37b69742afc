"""The versions of the tournaments that people are watching."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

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


class _Read(NamedTuple):
    began: float
    version: asyncio.Future[int | None]
    last: "_Read | None"


class Versions:
    """Reads each one at most ten times a second, so processes need no message bus."""

    def __init__(self) -> None:
        self._reads: dict[str, _Read] = {}
        self._written = asyncio.Event()

    def forget(self) -> None:
        """Something was written here, and whoever wrote it must see it on the next page."""
        self._reads.clear()
        self._written.set()
        self._written = asyncio.Event()

    async def next_poll(self) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._written.wait(), POLL_SECONDS)

    async def of(self, slug: str, oldest: float = POLL_SECONDS) -> int | None:
        """None unless the tournament is published. An answer under `oldest` seconds old will do."""
        now, read = time.monotonic(), self._reads.get(slug)
        if read is None or (read.version.done() and now - read.began >= POLL_SECONDS):
            published = Tournament.objects.filter(slug=slug, published=True)
            version = off_the_loop(published.values_list("version", flat=True).first)
            last = read and read._replace(last=None)
            self._reads = {s: r for s, r in self._reads.items() if now - r.began < 1}
            read = self._reads[slug] = _Read(now, asyncio.ensure_future(version), last)
        if read.version.done():
            return read.version.result()
        if read.last and now - read.last.began < oldest:
            return read.last.version.result()
        return await asyncio.shield(read.version)
