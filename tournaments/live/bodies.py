"""Keeping slow phones away from Django's few threads.

A request reaches Django only once its whole body has come, and an answer leaves Django's thread
before the phone has read any of it. Waiting here costs a socket and nothing more.
"""

import asyncio
from collections.abc import Mapping
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.conf import settings
from django.urls import Resolver404, resolve

from tournaments.live.asgi import Application, Message, Receive, Scope, Send

_MB = 2**20
_CAME_TOO_LATE = "tento.came_too_late"


class WholeBodies:
    def __init__(self, django: Application) -> None:
        self._django = django

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size = int(dict(scope["headers"]).get(b"content-length", 0))
        with SpooledTemporaryFile(max_size=_MB) as body:
            # Django refuses one that is too large, or chunked, by its headers alone.
            if size and (size <= settings.BODY_LIMIT or size <= body_limit(scope["path"])):
                try:
                    await _read_into(body, receive, size)
                except TimeoutError:
                    scope = {**scope, _CAME_TOO_LATE: True}
                except ConnectionError:
                    return
            await self._django(scope, _replaying(body), _all_at_once(send, scope))


def body_limit(path: str) -> int:
    try:
        kind = (resolve(path).url_name or "").rpartition("-")[2]
    except Resolver404:
        kind = ""
    return settings.BODY_LIMITS.get(kind, settings.BODY_LIMIT)


def came_too_late(environ: Mapping[str, Any]) -> bool:
    return _CAME_TOO_LATE in environ.get("asgi.scope", {})


async def _read_into(body: IO[bytes], receive: Receive, size: int) -> None:
    async with asyncio.timeout(settings.BODY_SECONDS_PER_MB * max(1, size / _MB)):
        has_more = True
        while has_more:
            async with asyncio.timeout(settings.BODY_SECONDS_OF_SILENCE):
                message = await receive()
            if message["type"] == "http.disconnect":
                raise ConnectionError
            body.write(message.get("body", b""))
            has_more = message.get("more_body", False)


def _replaying(body: IO[bytes]) -> Receive:
    body.seek(0)

    async def receive() -> Message:
        chunk = body.read(_MB)
        return {"type": "http.request", "body": chunk, "more_body": len(chunk) == _MB}

    return receive


def _all_at_once(send: Send, scope: Scope) -> Send:
    held: list[Message] = []

    async def hold(message: Message) -> None:
        if message["type"] == "http.response.start" and _CAME_TOO_LATE in scope:
            message = {**message, "headers": [*message["headers"], (b"connection", b"close")]}
        held.append(message)
        if message["type"] == "http.response.body" and not message.get("more_body"):
            for each in held:
                await send(each)

    return hold
