"""The event loop for Windows, where neither of asyncio's own will do as it is.

The selector loop holds at most 512 sockets. The proactor loop has no such limit, but it closes the
listening socket for good if one phone drops its connection while it is being accepted
(https://github.com/python/cpython/issues/93821).
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

# An unexpected network error, a deleted network name, a time-out, an abort, and "not connected".
_LOST_ON_WINDOWS = {59, 64, 121, 1236, 10057}
_SECONDS_AFTER_ANOTHER_FAULT = 0.1

Accepted = TypeVar("Accepted")

LOOP = f"{__name__}:windows_loop" if sys.platform == "win32" else "auto"
"""As uvicorn takes it."""


async def accept_despite_faults(
    accept: Callable[[], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    while True:
        try:
            return await accept()
        except OSError as error:
            if listener.fileno() == -1:
                raise
            # Any other fault, such as a lack of buffers, would only come again at once.
            await asyncio.sleep(0 if _is_a_lost_peer(error) else _SECONDS_AFTER_ANOTHER_FAULT)


def report_all_but_lost_peers(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The proactor would print a traceback for each phone that walks out of range."""
    if not _is_a_lost_peer(context.get("exception")):
        loop.default_exception_handler(context)


def _is_a_lost_peer(error: BaseException | None) -> bool:
    is_lost = isinstance(error, ConnectionResetError | ConnectionAbortedError)
    return is_lost or getattr(error, "winerror", None) in _LOST_ON_WINDOWS


if sys.platform == "win32":

    class _PersistentProactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            once = partial(super().accept, listener)
            return asyncio.ensure_future(accept_despite_faults(once, listener))

    def windows_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_PersistentProactor())
        loop.set_exception_handler(report_all_but_lost_peers)
        return loop
