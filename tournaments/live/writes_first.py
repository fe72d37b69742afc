"""Letting a referee's hand go ahead of work that nobody is waiting for.

Python runs one thread at a time, so a write that shares the process with a page being built takes
many times as long.
"""

import asyncio
import contextlib
import threading
import time
from collections.abc import AsyncIterator, Callable

from tournaments.live.asgi import Application, Receive, Scope, Send
from tournaments.web.frame import REFRESH_HEADER

PATIENCE_SECONDS = 0.25
"""After so long the other work goes on regardless, or a long import would hold every page."""
HEAD_START_SECONDS = 0.05
"""Enough for a hand, and too little for a reader to notice."""
_REFRESH_HEADER = REFRESH_HEADER.lower().encode()


class WritesFirst:
    """It stands just before Django, where a write's body has already arrived."""

    def __init__(self, django: Application) -> None:
        self._django = django
        self._writes = 0
        self._one_at_a_time = asyncio.Lock()
        self._is_calm, self._is_calm_for_threads = asyncio.Event(), threading.Event()
        self._head_start: asyncio.Task[None] | None = None
        self._count(0)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] not in ("GET", "HEAD"):
            await self._write(scope, receive, send)
        elif dict(scope["headers"]).get(_REFRESH_HEADER) == b"background":
            async with self.turn():
                await self._django(scope, receive, send)
        else:
            await self._django(scope, receive, send)

    @contextlib.asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Such work is done one piece at a time, since two together take longer than in turn."""
        async with self._one_at_a_time:
            await self.calm()
            yield

    async def calm(self) -> None:
        await self._calm_within(PATIENCE_SECONDS)

    async def _calm_within(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._is_calm.wait(), seconds)

    async def let_a_new_write_ahead(self) -> None:
        """For what the router answers itself, which is quick, but slows a hand if a crowd asks."""
        if self._head_start:
            await asyncio.shield(self._head_start)

    def giving_way(self) -> Callable[[], None]:
        """For one job in a thread, which calls the result between its steps."""
        patience = PATIENCE_SECONDS

        def give_way() -> None:
            nonlocal patience
            began = time.monotonic()
            self._is_calm_for_threads.wait(max(0, patience))
            patience -= time.monotonic() - began

        return give_way

    async def _write(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._count(+1)
        if self._writes == 1 and self._head_start is None:
            self._head_start = asyncio.create_task(self._give_a_head_start())
        try:
            await self._django(scope, receive, send)
        finally:
            self._count(-1)

    async def _give_a_head_start(self) -> None:
        await self._calm_within(HEAD_START_SECONDS)
        self._head_start = None

    def _count(self, change: int) -> None:
        self._writes += change
        for event in (self._is_calm, self._is_calm_for_threads):
            if self._writes:
                event.clear()
            else:
                event.set()
