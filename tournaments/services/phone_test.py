"""Whether a phone has got through to this computer. It is only worth remembering for a while."""

import contextlib
from datetime import datetime

from django.core.cache import cache
from django.utils import timezone
from redis import RedisError

_KEY, _SECONDS = "last-phone", 15 * 60


def note_phone() -> None:
    with contextlib.suppress(RedisError):
        cache.set(_KEY, timezone.now(), _SECONDS)


def last_phone() -> datetime | None:
    with contextlib.suppress(RedisError):
        seen: datetime | None = cache.get(_KEY)
        return seen
    return None
