"""One open stream of Server-Sent Events."""

import asyncio
import contextlib

from tournaments.live.asgi import Headers, Receive, Send

HEARTBEAT_SECONDS = 15
BACKLOG = 32
RESET = b"event: reset\ndata:\n\n"
_COMMENT = b": heartbeat\n\n"
_HEARTBEAT = b"event: heartbeat\ndata:\n\n"
_STALLED = b"event: stalled\ndata:\n\n"


class Connection:
    __slots__ = ("_is_a_page", "_unsent", "_writer")

    def __init__(self, send: Send, headers: Headers, *, is_a_page: bool) -> None:
        self._is_a_page = is_a_page
        self._unsent: asyncio.Queue[bytes] = asyncio.Queue(BACKLOG)
        self._writer = asyncio.create_task(self._write(send, headers))

    def tell(self, data: bytes) -> None:
        if self._unsent.full():
            self._writer.cancel()  # it stopped reading
        else:
            self._unsent.put_nowait(data)

    def beat(self, *, is_stalled: bool) -> None:
        """A page cannot hear a comment, and other programs were promised nothing else."""
        audible = _STALLED if is_stalled else _HEARTBEAT
        self.tell(audible if self._is_a_page else _COMMENT)

    async def until_closed(self, receive: Receive, send: Send) -> None:
        listener = asyncio.create_task(_until_disconnected(receive))
        # The server cancels open streams when it stops, which is their ordinary end.
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.wait([self._writer, listener], return_when=asyncio.FIRST_COMPLETED)
        self._writer.cancel()
        listener.cancel()
        if not self._unsent.full():
            await send({"type": "http.response.body", "body": b""})

    async def _write(self, send: Send, headers: Headers) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        while True:
            data = await self._unsent.get()
            await send({"type": "http.response.body", "body": data, "more_body": True})


async def _until_disconnected(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
