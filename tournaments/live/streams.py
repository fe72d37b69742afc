"""Server-Sent Events: one channel per tournament and language, however many watch it."""

import asyncio
import contextlib
import logging
import time
from functools import partial

from tournaments.live.asgi import Headers, Receive, Send
from tournaments.live.changes import changes_since, message
from tournaments.live.versions import Versions, off_the_loop

SECONDS_BETWEEN_MESSAGES = 0.5
HEARTBEAT_SECONDS = 15
BACKLOG = 32
HEARTBEAT = b": heartbeat\n\n"
RESET = b"event: reset\ndata:\n\n"

logger = logging.getLogger(__name__)


class Channel:
    def __init__(self, versions: Versions, slug: str, language: str, version: int) -> None:
        self._versions, self._slug, self._language = versions, slug, language
        self._version = version
        self._watchers: dict[asyncio.Queue[bytes], asyncio.Task[None]] = {}
        self.task = asyncio.create_task(self._run())

    async def watch(self, receive: Receive, send: Send, headers: Headers, seen: int | None) -> None:
        queue: asyncio.Queue[bytes] = asyncio.Queue(BACKLOG)
        queue.put_nowait(HEARTBEAT)
        if seen is not None and seen < self._version:
            queue.put_nowait(message(self._version, seen, None))
        writer = self._watchers[queue] = asyncio.create_task(_write(queue, send, headers))
        listener = asyncio.create_task(_until_disconnected(receive))
        # The server cancels open streams when it stops, which is their ordinary end.
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.wait([writer, listener], return_when=asyncio.FIRST_COMPLETED)
        del self._watchers[queue]
        writer.cancel()
        listener.cancel()
        if not queue.full():
            await send({"type": "http.response.body", "body": b""})

    async def _run(self) -> None:
        last_sent = time.monotonic()
        while self._watchers:
            if news := await self._news():
                self._broadcast(news)
                last_sent = time.monotonic()
            elif time.monotonic() - last_sent >= HEARTBEAT_SECONDS:
                self._broadcast(HEARTBEAT)
                last_sent = time.monotonic()
            await (asyncio.sleep(SECONDS_BETWEEN_MESSAGES) if news else self._versions.next_poll())

    async def _news(self) -> bytes | None:
        try:
            version = await self._versions.of(self._slug)
            if version is None and self._version:  # the draw was taken back
                news, self._version = message(self._version + 1, self._version, None), 0
                return news
            if version is None or version <= self._version:
                return None
            read = partial(changes_since, self._slug, self._version, self._language)
            self._version, news = await off_the_loop(read)
        except Exception:  # whatever it was, the watchers still need their channel
            logger.exception("The live stream could not read a change")
            await asyncio.sleep(1)
            return None
        return news

    def _broadcast(self, data: bytes) -> None:
        for queue, writer in self._watchers.items():
            if queue.full():
                writer.cancel()  # it stopped reading
            else:
                queue.put_nowait(data)


async def _write(queue: asyncio.Queue[bytes], send: Send, headers: Headers) -> None:
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    while True:
        await send({"type": "http.response.body", "body": await queue.get(), "more_body": True})


async def _until_disconnected(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
