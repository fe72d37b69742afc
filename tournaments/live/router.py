"""Answers streams and ready public pages itself, and hands everything else to Django."""

import re
from functools import lru_cache
from urllib.parse import parse_qs

from django.db import Error
from django.http.cookie import parse_cookie

from tournaments.addresses import is_own_host
from tournaments.languages import chosen_language
from tournaments.live.asgi import (
    Answer,
    Application,
    Headers,
    Message,
    Receive,
    Scope,
    Send,
    get_anonymously,
)
from tournaments.live.pages import PageKey, Pages, known_parameters
from tournaments.live.streams import RESET, Channel
from tournaments.live.versions import Versions

_PUBLIC_PATH = re.compile(r"/t/(?P<slug>[-\w]{1,60})/(?P<page>([a-z0-9]+/)*)", re.ASCII)
_STREAM_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


class Router:
    def __init__(self, django: Application) -> None:
        self._django = django
        self._versions = Versions()
        self._pages = Pages(django)
        self._channels: dict[tuple[str, str], Channel] = {}
        self._security_headers: Headers = []

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] not in ("GET", "HEAD"):
            return await self._write(scope, receive, send)
        public = _PUBLIC_PATH.fullmatch(scope["path"])
        headers = dict(scope["headers"])
        version = None
        if public and public["page"] != "checker/" and _is_own_host(headers.get(b"host", b"")):
            version = await self._version(public["slug"])
        if public is None or version is None:
            return await self._django(scope, receive, send)

        language = _language(headers.get(b"cookie", b""))
        if public["page"] == "live/" and scope["method"] == "GET":
            seen = _version_seen(scope, headers)
            return await self._stream(public["slug"], language, version, seen, receive, send)
        page = await self._pages.get(
            PageKey(scope["path"], known_parameters(scope["query_string"]), language), version
        )
        return await page.for_request(headers).send_to(send)

    async def _stream(
        self, slug: str, language: str, version: int, seen: int | None, receive: Receive, send: Send
    ) -> None:
        headers = await self._stream_headers()
        if seen is not None and seen > version:
            self._versions.forget()
            if seen > (await self._version(slug) or seen):  # a backup was restored
                return await Answer(200, headers, RESET).send_to(send)
        return await self._channel(slug, language, version).watch(receive, send, headers, seen)

    async def _write(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_after_forgetting(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._versions.forget()
            await send(message)

        await self._django(scope, receive, send_after_forgetting)

    async def _version(self, slug: str) -> int | None:
        try:
            return await self._versions.of(slug, oldest=0.3)
        except Error:
            return None  # Django meets the same failure, logs it and shows its page

    def _channel(self, slug: str, language: str, version: int) -> Channel:
        channel = self._channels.get((slug, language))
        if channel is None or channel.task.done():
            channel = self._channels[slug, language] = Channel(
                self._versions, slug, language, version
            )
        return channel

    async def _stream_headers(self) -> Headers:
        """Django's own security headers, so that they are set in one place."""
        if not self._security_headers:
            answer = await get_anonymously(self._django, "/healthz")
            about_the_body = (
                b"content-type",
                b"content-length",
                b"content-language",
                b"retry-after",
            )
            self._security_headers = [h for h in answer.headers if h[0] not in about_the_body]
        return self._security_headers + _STREAM_HEADERS


@lru_cache(64)
def _is_own_host(host: bytes) -> bool:
    return is_own_host(host.decode("latin-1"))


@lru_cache(64)
def _language(cookies: bytes) -> str:
    return chosen_language(parse_cookie(cookies.decode("latin-1")))


def _version_seen(scope: Scope, headers: dict[bytes, bytes]) -> int | None:
    seen = headers.get(b"last-event-id") or parse_qs(scope["query_string"]).get(b"since", [b""])[0]
    return int(seen) if seen.isdigit() and len(seen) < 19 else None
