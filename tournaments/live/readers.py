"""The two threads, and so the two database connections, that all watchers share."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import Error, OperationalError, connection

from tournaments.installation.roomy_stack import call_with_room

REST_AFTER_A_FAILURE_SECONDS = 0.5
Result = TypeVar("Result")


class _Reader:
    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._rests_until = 0.0

    async def __call__(self, read: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._guarded, read)

    def _guarded(self, read: Callable[[], Result]) -> Result:
        # A failure takes seconds, and the reads that queued behind it must not each take as long.
        if time.monotonic() < self._rests_until:
            raise OperationalError("the database has just failed")
        try:
            return call_with_room(read)
        except Error:
            self._rests_until = time.monotonic() + REST_AFTER_A_FAILURE_SECONDS
            connection.close()  # no request cycle will ever replace a broken one
            raise


off_the_loop = _Reader("live")
in_the_background = _Reader("live-background")
"""For what is slow, and must not hold up the reading of versions."""
