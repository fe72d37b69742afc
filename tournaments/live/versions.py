"""The version of a tournament whose page someone asks for."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from tournaments.live.readers import off_the_loop
from tournaments.models import Tournament
from tournaments.queries.mirror.status import is_silent

FRESH_SECONDS = 0.1
USABLE_SECONDS = 0.3
"""While the next read is on its way, one that began so long ago is still an answer."""
_KEPT_TOURNAMENTS = 4096


@dataclass(slots=True)
class _Read:
    began: float
    version: asyncio.Future[int | None]
    previous: "_Read | None"


class Versions:
    """However many ask, each is read at most ten times a second."""

    def __init__(self, read: Callable[[str], Awaitable[int | None]]) -> None:
        self._read = read
        self._reads: dict[str, _Read] = {}

    def forget(self) -> None:
        """Something was written here, and whoever wrote it must see it on the next page."""
        self._reads.clear()

    async def of(self, slug: str) -> int | None:
        """None if `read` finds no such tournament to show."""
        now, read = time.monotonic(), self._reads.get(slug)
        if read is None or (read.version.done() and now - read.began >= FRESH_SECONDS):
            read = self._start_reading(slug, now, read)
        if read.version.done():
            return read.version.result()
        if read.previous and now - read.previous.began < USABLE_SECONDS:
            return read.previous.version.result()
        return await asyncio.shield(read.version)

    def _start_reading(self, slug: str, now: float, previous: _Read | None) -> _Read:
        if previous:
            previous.previous = None
        if len(self._reads) >= _KEPT_TOURNAMENTS:
            self.forget()
        version = asyncio.ensure_future(self._read(slug))
        read = self._reads[slug] = _Read(now, version, previous)
        return read


async def published_version(slug: str) -> int | None:
    published = Tournament.objects.filter(slug=slug, published=True)
    return await off_the_loop(published.values_list("version", flat=True).first)


async def edition(slug: str) -> int | None:
    """It rises with the version and, on a mirror, with what its pages say of the hall."""
    needed = Tournament.objects.only("version", "custody", "heard_at")
    found = await off_the_loop(needed.filter(slug=slug, published=True).first)
    if found is None:
        return None
    minute = int(found.heard_at.timestamp() // 60) if found.heard_at else 0
    return found.version << 32 | minute << 1 | is_silent(found)


async def announced_version(slug: str) -> int | None:
    def read() -> int | None:
        needed = Tournament.objects.only("version", "published", "signup_open", "check_in")
        found = needed.filter(slug=slug).first()
        return found.version if found and found.is_announced else None

    return await off_the_loop(read)


async def exists(slug: str) -> bool:
    """Published or not, but outside the bin."""
    return await off_the_loop(Tournament.objects.filter(slug=slug).exists)
