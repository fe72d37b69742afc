"""Public pages, built once per path, language and version, and then served as bytes."""

import asyncio
import gzip
import hashlib
from collections import OrderedDict
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.conf import settings

from tournaments.live.asgi import Answer, Application, get_anonymously

KEPT_PAGES = 512


class PageKey(NamedTuple):
    path: str
    query: bytes
    language: str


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
        shared += [
            (b"etag", etag),
            (b"cache-control", b"no-cache"),
            (b"vary", b"Cookie, Accept-Encoding"),
        ]

        def sized(body: bytes, *extra: tuple[bytes, bytes]) -> Answer:
            length = (b"content-length", b"%d" % len(body))
            return replace(answer, headers=[*shared, length, *extra], body=body)

        zipped = sized(gzip.compress(answer.body, 6), (b"content-encoding", b"gzip"))
        return cls(etag, sized(answer.body), zipped, Answer(304, shared, b""))

    def for_request(self, headers: dict[bytes, bytes]) -> Answer:
        if self.plain.status == 200 and self.etag in headers.get(b"if-none-match", b""):
            return self.unchanged
        return self.zipped if b"gzip" in headers.get(b"accept-encoding", b"") else self.plain


class Pages:
    def __init__(self, django: Application) -> None:
        self._django = django
        self._kept: OrderedDict[PageKey, tuple[int, asyncio.Future[ReadyPage]]] = OrderedDict()

    async def get(self, key: PageKey, version: int) -> ReadyPage:
        built_for, page = self._kept.get(key, (0, None))
        if page is None or built_for < version:
            # Kept as a future, so that a crowd arriving together waits for a single build.
            page = asyncio.ensure_future(self._build(key))
            self._kept[key] = (version, page)
            if len(self._kept) > KEPT_PAGES:
                self._kept.popitem(last=False)
        self._kept.move_to_end(key)
        return page.result() if page.done() else await asyncio.shield(page)

    async def _build(self, key: PageKey) -> ReadyPage:
        cookie = f"{settings.LANGUAGE_COOKIE_NAME}={key.language}"
        answer = await get_anonymously(self._django, key.path, key.query, cookie)
        if answer.status != 200:
            self._kept.pop(key, None)
        return await asyncio.to_thread(ReadyPage.of, answer)
