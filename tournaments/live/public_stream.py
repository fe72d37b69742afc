"""The public stream: one channel per tournament and language, however many watch it."""

import asyncio
import logging
import time
from functools import partial

from tournaments.live.asgi import Receive, Send
from tournaments.live.changes import Alarm, Changes
from tournaments.live.connections import HEARTBEAT_SECONDS, Connection
from tournaments.live.public_messages import changes_since, message
from tournaments.live.readers import off_the_loop
from tournaments.live.versions import published_version

SECONDS_BETWEEN_MESSAGES = 0.5

logger = logging.getLogger(__name__)


class Channel:
    def __init__(self, changes: Changes, slug: str, language: str, version: int) -> None:
        self._changes, self._slug, self._language = changes, slug, language
        self._version = version
        self._watchers: set[Connection] = set()
        self._is_stalled = changes.is_stalled
        self._alarm = Alarm()
        self.task = asyncio.create_task(self._run())

    async def watch(
        self, connection: Connection, seen: int | None, receive: Receive, send: Send
    ) -> None:
        connection.beat(is_stalled=self._is_stalled)
        if seen is not None and seen < self._version:
            connection.tell(message(self._version, seen, None))
        self._watchers.add(connection)
        try:
            await connection.until_closed(receive, send)
        finally:
            self._watchers.remove(connection)

    async def _run(self) -> None:
        with self._changes.watching(self._slug, self._alarm):
            next_beat = time.monotonic() + HEARTBEAT_SECONDS
            while self._watchers:
                has_rung = await self._alarm.rings_within(next_beat - time.monotonic())
                if time.monotonic() >= next_beat or self._is_stalled != self._changes.is_stalled:
                    next_beat = time.monotonic() + HEARTBEAT_SECONDS
                    self._beat()
                if has_rung and not self._is_stalled and (news := await self._news()):
                    for connection in self._watchers:
                        connection.tell(news)
                    await asyncio.sleep(SECONDS_BETWEEN_MESSAGES)

    def _beat(self) -> None:
        self._is_stalled = self._changes.is_stalled
        for connection in self._watchers:
            connection.beat(is_stalled=self._is_stalled)

    async def _news(self) -> bytes | None:
        try:
            version = await published_version(self._slug)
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
            self._alarm.set()
            return None
        return news
