"""The little of ASGI that the router needs."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings

Scope = Mapping[str, Any]
Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]
Headers = list[tuple[bytes, bytes]]


@dataclass(frozen=True, slots=True)
class Answer:
    status: int
    headers: Headers
    body: bytes

    async def send_to(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status, "headers": self.headers})
        await send({"type": "http.response.body", "body": self.body})


async def get_anonymously(
    app: Application, path: str, query: bytes = b"", cookie: str = ""
) -> Answer:
    """Ask Django as nobody, so that what is kept can hold nothing of any visitor's."""
    messages: list[Message] = []

    async def receive() -> Message:
        return {"type": "http.request"}

    async def send(message: Message) -> None:
        messages.append(message)

    scope = {
        "type": "http",
        "http_version": "1.1",
        "method": "GET",
        "path": path,
        "query_string": query,
        "headers": [(b"host", _own_host()), (b"cookie", cookie.encode())],
    }
    await app(scope, receive, send)
    start, *chunks = messages
    return Answer(start["status"], start["headers"], b"".join(c.get("body", b"") for c in chunks))


def _own_host() -> bytes:
    """The public one, if there is one, so that the answer has the headers that https needs."""
    return (urlsplit(settings.PUBLIC_URL).netloc or "localhost").encode()
