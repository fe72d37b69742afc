"""The streams of private pages: one channel per tournament and language keeps them all current.

A page is sent those of its parts that changed, so most changes make no phone ask for anything.
"""

import asyncio
import json
import logging
import time
from dataclasses import dataclass, field
from functools import partial

from tournaments.live.asgi import Headers, Receive, Send
from tournaments.live.changes import Alarm, Changes
from tournaments.live.concerns import Change, Concern, change_since
from tournaments.live.connections import HEARTBEAT_SECONDS, RESET, Connection
from tournaments.live.private_pages import Batch, PageState, PageUpdate, version_of
from tournaments.live.readers import in_the_background, off_the_loop
from tournaments.live.writes_first import WritesFirst
from tournaments.web.following import Follower, Kind

PAGES_IN_A_BATCH = 100
SECONDS_IN_A_TURN = 0.7
SECONDS_BETWEEN_ASKS = 0.025
"""About what it takes to build a player's page."""
REREAD_SECONDS = 60
"""The hour at which a call is expected moves with no write."""

logger = logging.getLogger(__name__)


@dataclass
class _Page:
    """One page, which may be open on several phones."""

    connections: set[Connection] = field(default_factory=set)
    shown: PageState | None = None
    """None while one of the phones has been sent nothing."""
    drawn_into: int = 0
    """The id of its first match in the last draw since it was opened."""


class FollowersChannel:
    def __init__(self, changes: Changes, writes: WritesFirst, slug: str, language: str) -> None:
        self._changes, self._writes = changes, writes
        self._slug, self._language = slug, language
        self._version: int | None = None
        self._pages: dict[Follower, _Page] = {}
        self._to_read: dict[Follower, Concern] = {}
        self._next_free_to_ask = 0.0
        self._is_stalled = changes.is_stalled
        self._alarm = Alarm()
        self.task = asyncio.create_task(self._run())

    async def follow(
        self, follower: Follower, seen: int | None, receive: Receive, send: Send, headers: Headers
    ) -> None:
        connection = Connection(send, headers, is_a_page=True)
        connection.beat(is_stalled=self._is_stalled)
        page = _Page({connection, *self._pages.get(follower, _Page()).connections})
        self._pages[follower] = page
        self._to_read[follower] = Concern.ANYTHING
        self._alarm.set()
        try:
            if seen and await self._is_from_before_a_restore(seen):
                connection.tell(RESET)
            await connection.until_closed(receive, send)
        finally:
            self._pages[follower].connections.remove(connection)
            if not self._pages[follower].connections:
                del self._pages[follower]
                self._to_read.pop(follower, None)

    async def _is_from_before_a_restore(self, seen: int) -> bool:
        if self._version is not None and seen <= self._version:
            return False
        return seen > await off_the_loop(partial(version_of, self._slug))

    async def _run(self) -> None:
        with self._changes.watching(self._slug, self._alarm):
            next_beat = time.monotonic() + HEARTBEAT_SECONDS
            next_reread = time.monotonic() + REREAD_SECONDS
            while self._pages:
                has_rung = await self._alarm.rings_within(next_beat - time.monotonic())
                now = time.monotonic()
                if now >= next_beat or self._is_stalled != self._changes.is_stalled:
                    next_beat = now + HEARTBEAT_SECONDS
                    self._beat()
                if now >= next_reread and self._version:
                    next_reread = now + REREAD_SECONDS
                    self._mark_concerned_by(Change(self._version, moves_the_queue=True))
                if (has_rung or self._to_read) and not self._is_stalled:
                    await self._catch_up()

    async def _catch_up(self) -> None:
        try:
            await self._look_for_a_change()
            if self._to_read:
                await self._send_for_a_while()
        except Exception:  # whatever it was, the followers still need their channel
            logger.exception("The private streams could not read a change")
            await asyncio.sleep(1)
            self._alarm.set()
        if self._to_read:
            self._alarm.set()

    async def _look_for_a_change(self) -> None:
        if self._version is None:
            self._version = await off_the_loop(partial(version_of, self._slug))
        change = await off_the_loop(partial(change_since, self._slug, self._version))
        if change.version != self._version:
            self._version = change.version
            self._mark_concerned_by(change)

    def _mark_concerned_by(self, change: Change) -> None:
        for follower, page in self._pages.items():
            if follower.kind is Kind.PLAYER:
                page.drawn_into = change.first_match_by_link.get(follower.id, page.drawn_into)
            concern = change.concern_for(page.shown) if page.shown else None
            if concern:
                self._to_read[follower] = max(concern, self._to_read.get(follower, concern))

    def _turn_of(self, follower: Follower) -> tuple[bool, Concern, int]:
        """Consoles go first. Opponents stay side by side, so that their match is read once."""
        page = self._pages[follower]
        first_match = page.drawn_into or min(page.shown.match_ids if page.shown else (), default=0)
        return follower.kind is not Kind.CONSOLE, self._to_read[follower], first_match

    async def _send_for_a_while(self) -> None:
        """It keeps its turn, or each batch would queue behind every page that is refreshing."""
        async with self._writes.turn():
            until = time.monotonic() + SECONDS_IN_A_TURN
            while self._to_read and time.monotonic() < until:
                await self._send_to(sorted(self._to_read, key=self._turn_of)[:PAGES_IN_A_BATCH])

    async def _send_to(self, chosen: list[Follower]) -> None:
        pages = {follower: self._pages[follower] for follower in chosen}
        batch = Batch(
            self._slug,
            self._language,
            shown={follower: page.shown for follower, page in pages.items()},
            only_played=[each for each in chosen if self._to_read[each] is Concern.PLAY],
            give_way=self._writes.giving_way(),
        )
        version, news = await in_the_background(batch.read_what_it_can)
        for follower, page in pages.items():
            if self._pages.get(follower) is page:  # or another phone has opened it meanwhile
                del self._to_read[follower]
                self._send(follower, page, version, news[follower])

    def _send(self, follower: Follower, page: _Page, version: int, news: PageUpdate) -> None:
        before, page.shown = page.shown, news.state
        must_ask = before is not None and before.fingerprint != news.state.fingerprint
        if before is not None and not must_ask and not news.html_by_id:
            return
        message = {
            "version": version,
            "parts": news.html_by_id,
            "fingerprint": news.state.fingerprint,
            "ask_after_ms": self._turn_to_ask() if must_ask and follower.kind is Kind.PLAYER else 0,
        }
        for connection in page.connections:
            connection.tell(f"data: {json.dumps(message)}\n\n".encode())

    def _turn_to_ask(self) -> int:
        """Pages that must be fetched again take turns."""
        now = time.monotonic()
        turn = max(now, self._next_free_to_ask)
        self._next_free_to_ask = turn + SECONDS_BETWEEN_ASKS
        return round((turn - now) * 1000)

    def _beat(self) -> None:
        self._is_stalled = self._changes.is_stalled
        for page in self._pages.values():
            for connection in page.connections:
                connection.beat(is_stalled=self._is_stalled)
