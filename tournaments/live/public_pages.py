"""Public pages, built once per path, language and version, and then served as bytes."""

import asyncio
import gzip
import hashlib
import re
import time
from collections import OrderedDict
from dataclasses import dataclass, replace
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from django.conf import settings

from tournaments.live.asgi import Answer, Application, get_anonymously

KEPT_PAGES = 512
BUILDS_AT_ONCE = 2
"""They share Django's threads, and the processor, with the referees."""
_PARAMETERS = ("group", "match", "page", "q", "round", "stage")
CROWD = 20
"""So many requests for one build, within its first second."""
SECONDS_BETWEEN_BUILDS = 0.8
STALEST_SECONDS = 0.9
_HIDDEN_BANNER = re.compile(rb'(id="offline"[^>]*?)\s+hidden')  # of components/frame/offline.html


def known_parameters(query: bytes) -> bytes:
    """Apps add their own to a shared link, and each would be another page to build."""
    asked = dict(parse_qsl(query.decode("latin-1")))
    return urlencode({name: asked[name] for name in _PARAMETERS if name in asked}).encode()


class PageKey(NamedTuple):
    path: str
    query: bytes
    language: str
    origin: str = ""
    """The TV shows it, and a laptop's can change with no write."""


@dataclass(frozen=True, slots=True)
class ReadyPage:
    etag: bytes
    plain: Answer
    zipped: Answer
    unchanged: Answer

    @classmethod
    def of(cls, answer: Answer) -> "ReadyPage":
        etag = b'W/"%s"' % hashlib.sha256(answer.body).hexdigest()[:20].encode()
        shared = [(name, value) for name, value in answer.headers if name != b"content-length"]
        told = dict(answer.headers)
        shared.append((b"etag", etag))
        if b"immutable" not in told.get(b"cache-control", b""):
            shared += [(b"cache-control", b"no-cache"), (b"vary", b"Cookie, Accept-Encoding")]

        def sized(body: bytes, *extra: tuple[bytes, bytes]) -> Answer:
            length = (b"content-length", b"%d" % len(body))
            return replace(answer, headers=[*shared, length, *extra], body=body)

        plain = zipped = sized(answer.body)
        if not told.get(b"content-type", b"").startswith(b"image/"):
            zipped = sized(gzip.compress(answer.body, 6), (b"content-encoding", b"gzip"))
        return cls(etag, plain, zipped, Answer(304, shared, b""))

    def for_request(self, headers: dict[bytes, bytes]) -> Answer:
        if self.plain.status == 200 and self.etag in headers.get(b"if-none-match", b""):
            return self.unchanged
        return self.zipped if b"gzip" in headers.get(b"accept-encoding", b"") else self.plain

    def saying_it_is_not_live(self) -> Answer:
        """With its banner shown. The status tells scripts and proxies not to trust it."""
        body = _HIDDEN_BANNER.sub(rb"\1", self.plain.body)
        kept = [each for each in self.plain.headers if each[0] not in (b"content-length", b"etag")]
        return Answer(503, [*kept, (b"retry-after", b"2")], body)


@dataclass(slots=True)
class _Build:
    version: int
    began: float
    page: asyncio.Future[ReadyPage]
    previous: "_Build | None"
    requests: int = 0

    def serves_a_crowd(self, now: float, within: float) -> bool:
        return self.requests >= CROWD and now - self.began < within


class Pages:
    """Under a crowd, a page a moment old is served while the next one is built."""

    def __init__(
        self, django: Application, kept: int = KEPT_PAGES, at_once: int = BUILDS_AT_ONCE
    ) -> None:
        self._django, self._most_kept = django, kept
        self._kept: OrderedDict[PageKey, _Build] = OrderedDict()
        self._builders = asyncio.Semaphore(at_once)

    async def get(self, key: PageKey, version: int) -> ReadyPage:
        now, build = time.monotonic(), self._kept.get(key)
        if build is None or (
            build.version < version and not build.serves_a_crowd(now, SECONDS_BETWEEN_BUILDS)
        ):
            if build:
                build.previous = None
            # Kept as a future, so that a crowd arriving together waits for a single build.
            page = asyncio.ensure_future(self._build(key))
            build = self._kept[key] = _Build(version, now, page, build)
            if len(self._kept) > self._most_kept:
                self._kept.popitem(last=False)
        self._kept.move_to_end(key)
        build.requests += 1
        if build.page.done():
            return build.page.result()
        if (
            (previous := build.previous)
            and previous.serves_a_crowd(now, STALEST_SECONDS)
            and previous.page.done()
        ):
            return previous.page.result()
        return await asyncio.shield(build.page)

    def last_known(self, key: PageKey) -> ReadyPage | None:
        """For while the database is away."""
        build = self._kept.get(key)
        return build.page.result() if build and build.page.done() else None

    async def _build(self, key: PageKey) -> ReadyPage:
        cookie = f"{settings.LANGUAGE_COOKIE_NAME}={key.language}"
        async with self._builders:
            answer = await get_anonymously(self._django, key.path, key.query, cookie)
        if answer.status != 200:
            self._kept.pop(key, None)
        return await asyncio.to_thread(ReadyPage.of, answer)
