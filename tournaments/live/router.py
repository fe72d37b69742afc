"""Answers streams and ready public pages itself, and hands everything else to Django."""

import re
import time
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qs

from django.db import Error
from django.http.cookie import parse_cookie

from tournaments.installation.addresses import is_own_host, served_origin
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
from tournaments.live.bodies import WholeBodies
from tournaments.live.changes import Changes
from tournaments.live.connections import RESET, Connection
from tournaments.live.followers import FollowersChannel
from tournaments.live.public_pages import PageKey, Pages, known_parameters
from tournaments.live.public_stream import Channel
from tournaments.live.shared_files import SHARED_FILE, shared_files
from tournaments.live.versions import (
    Versions,
    announced_version,
    edition,
    exists,
    published_version,
)
from tournaments.live.writes_first import WritesFirst
from tournaments.text.languages import chosen_language
from tournaments.web.following import Follower

_PUBLIC_PATH = re.compile(r"/t/(?P<slug>[-\w]{1,60})/(?P<page>([a-z0-9]+/)*)", re.ASCII)
_STREAM_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


class Router:
    def __init__(self, django: Application) -> None:
        self._writes = WritesFirst(django)
        self._django = WholeBodies(self._writes)
        self._versions, self._changes = Versions(published_version), Changes()
        self._pages = Pages(django)
        self._files = shared_files(django, self._writes)
        self._editions, self._announced = Versions(edition), Versions(announced_version)
        self._channels: dict[tuple[str, str], Channel] = {}
        self._followers: dict[tuple[str, str], FollowersChannel] = {}
        self._security_headers: Headers = []

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] not in ("GET", "HEAD"):
            return await self._write(scope, receive, send)
        headers = dict(scope["headers"])
        asked = _public_request(
            scope["path"],
            scope["query_string"],
            headers.get(b"host", b""),
            _language(headers.get(b"cookie", b"")),
            int(time.monotonic()),
        )
        if asked is None:
            return await self._django(scope, receive, send)

        await self._writes.let_a_new_write_ahead()
        slug, key, is_a_file, is_a_stream = asked
        pages = self._files if is_a_file else self._pages
        versions = self._announced if is_a_file else self._editions
        try:
            if is_a_stream and scope["method"] == "GET":
                return await self._stream(slug, key.language, scope, receive, send)
            version = await versions.of(slug)
        except Error:
            if (last_known := pages.last_known(key)) is not None:
                if is_a_file:
                    return await last_known.for_request(headers).send_to(send)
                return await last_known.saying_it_is_not_live().send_to(send)
            version = None  # Django meets the same failure, logs it and shows its page
        if version is None:
            return await self._django(scope, receive, send)
        page = await pages.get(key, version)
        return await page.for_request(headers).send_to(send)

    async def _stream(
        self, slug: str, language: str, scope: Scope, receive: Receive, send: Send
    ) -> None:
        asked = parse_qs(scope["query_string"].decode("latin-1"))
        seen = _version_seen(asked, dict(scope["headers"]))
        follower = Follower.of(asked["follower"][0], slug) if "follower" in asked else None
        if follower and await exists(slug):
            headers = await self._stream_headers()
            channel = self._followers_channel(slug, language)
            return await channel.follow(follower, seen, receive, send, headers)
        version = await self._versions.of(slug)
        if version is None:
            return await self._django(scope, receive, send)
        headers = await self._stream_headers()
        if seen and seen > version and seen > (await published_version(slug) or seen):
            return await Answer(200, headers, RESET).send_to(send)  # a backup was restored
        connection = Connection(send, headers, is_a_page="audible" in asked)
        return await self._channel(slug, language, version).watch(connection, seen, receive, send)

    async def _write(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_after_forgetting(message: Message) -> None:
            if message["type"] == "http.response.start":
                for versions in (self._versions, self._editions, self._announced):
                    versions.forget()
                self._changes.look_soon()
            await send(message)

        await self._django(scope, receive, send_after_forgetting)

    def _channel(self, slug: str, language: str, version: int) -> Channel:
        channel = self._channels.get((slug, language))
        if channel is None or channel.task.done():
            channel = self._channels[slug, language] = Channel(
                self._changes, slug, language, version
            )
        return channel

    def _followers_channel(self, slug: str, language: str) -> FollowersChannel:
        channel = self._followers.get((slug, language))
        if channel is None or channel.task.done():
            channel = FollowersChannel(self._changes, self._writes, slug, language)
            self._followers[slug, language] = channel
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


class _PublicRequest(NamedTuple):
    slug: str
    key: PageKey
    is_a_file: bool
    is_a_stream: bool


@lru_cache(64)
def _public_request(
    path: str, query: bytes, host: bytes, language: str, second: int
) -> _PublicRequest | None:
    """None for what is Django's to answer. A crowd asks the same, so it is read once a second."""
    file = SHARED_FILE.fullmatch(path)
    public = file or _PUBLIC_PATH.fullmatch(path)
    name = public["page"] if public and not file else ""
    if not public or name == "checker/" or not is_own_host(host.decode("latin-1")):
        return None
    key = PageKey(path, known_parameters(query), language, _origin_in(second))
    return _PublicRequest(public["slug"], key, bool(file), name == "live/")


@lru_cache(64)
def _language(cookies: bytes) -> str:
    return chosen_language(parse_cookie(cookies.decode("latin-1")))


def _version_seen(asked: dict[str, list[str]], headers: dict[bytes, bytes]) -> int | None:
    seen = headers.get(b"last-event-id") or asked.get("since", [""])[0].encode()
    return int(seen) if seen.isdigit() and len(seen) < 19 else None


@lru_cache(maxsize=1)
def _origin_in(_second: int) -> str:
    """Finding it reads a file, which a crowd's every request must not."""
    return served_origin()
