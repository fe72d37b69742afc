"""Waking the streams of a tournament that has changed, whichever process wrote to it."""

import asyncio
import contextlib
import logging
from collections.abc import Iterator
from functools import partial

from tournaments.live.readers import off_the_loop
from tournaments.models import Tournament
from tournaments.queries.installation.commits import commit_stamp

POLL_SECONDS = 0.1
SOONEST_SECONDS = 0.04
"""Between two looks, however many writes this process makes."""

logger = logging.getLogger(__name__)


class Alarm(asyncio.Event):
    async def rings_within(self, seconds: float) -> bool:
        """Or has rung since this was last asked."""
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self.wait(), seconds)
        has_rung = self.is_set()
        self.clear()
        return has_rung


class Changes:
    """One poll for all the tournaments that a process streams, so processes need no message bus.

    It reads their versions only after the database says that something was committed.
    """

    def __init__(self) -> None:
        self.is_stalled = False
        """The database does not answer, so no stream is live."""
        self._alarms: dict[str, set[Alarm]] = {}
        self._versions: dict[str, int] = {}
        self._stamp: object = None
        self._written_here = Alarm()
        self._task: asyncio.Task[None] | None = None

    @contextlib.contextmanager
    def watching(self, slug: str, alarm: Alarm) -> Iterator[None]:
        """The alarm rings at first, after each change, and when the database stalls or is back."""
        alarm.set()
        if slug not in self._versions:
            self._stamp = None  # read it now, or the next commit anywhere would pass for its own
        self._alarms.setdefault(slug, set()).add(alarm)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._poll())
        try:
            yield
        finally:
            self._alarms[slug].remove(alarm)
            if not self._alarms[slug]:
                del self._alarms[slug]

    def look_soon(self) -> None:
        self._written_here.set()

    async def _poll(self) -> None:
        while self._alarms:
            try:
                await self._look()
                self._set_stalled(False)
            except Exception:  # whatever it was, the streams still need their poll
                if not self.is_stalled:
                    logger.exception("The live streams could not look for changes")
                self._stamp = None
                self._set_stalled(True)
            await asyncio.sleep(SOONEST_SECONDS)
            await self._written_here.rings_within(POLL_SECONDS - SOONEST_SECONDS)
        self.is_stalled = False

    async def _look(self) -> None:
        stamp = await off_the_loop(commit_stamp)
        if stamp == self._stamp:
            return
        self._stamp, before = stamp, self._versions
        self._versions = await off_the_loop(partial(_versions_of, [*self._alarms]))
        for slug, alarms in self._alarms.items():
            if slug not in before or before[slug] != self._versions.get(slug):
                for alarm in alarms:
                    alarm.set()

    def _set_stalled(self, is_stalled: bool) -> None:
        if is_stalled != self.is_stalled:
            self.is_stalled = is_stalled
            for alarms in self._alarms.values():
                for alarm in alarms:
                    alarm.set()


def _versions_of(slugs: list[str]) -> dict[str, int]:
    return dict(Tournament.with_binned.filter(slug__in=slugs).values_list("slug", "version"))
