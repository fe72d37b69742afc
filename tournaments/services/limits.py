"""How often something may be done, counted across processes where there is a Redis."""

import contextlib
import time
from dataclasses import dataclass

from django.core.cache import caches
from django.utils.translation import gettext as _
from redis import RedisError

from tournaments.services.problems import TooMany


@dataclass(frozen=True, slots=True)
class Limit:
    """With Redis down nothing is counted, rather than everyone being refused."""

    name: str
    times: int
    seconds: int
    kept_in: str = "default"

    def check(self, who: str) -> None:
        with contextlib.suppress(RedisError):
            if caches[self.kept_in].get(self._key(who), 0) >= self.times:
                raise self._refusal()

    def spend(self, who: str) -> None:
        key, cache = self._key(who), caches[self.kept_in]
        with contextlib.suppress(RedisError, ValueError):  # or the count expired just now
            if not cache.add(key, 1, self.seconds) and cache.incr(key) > self.times:
                raise self._refusal()

    def _key(self, who: str) -> str:
        return f"{self.name}:{who}:{int(time.time() // self.seconds)}"

    def _refusal(self) -> TooMany:
        wait = self.seconds - int(time.time() % self.seconds)
        message = _("Too many attempts. Try again in {n} seconds.").format(n=wait)
        return TooMany("too_many", message, retry_after=wait)


# By address, which a whole venue shares: a hall of 250 duplas fits in each.
SIGNUPS = Limit("signups", 400, 600)
WRONG_CODES = Limit("wrong-codes", 100, 300)
PASSWORD_LINKS = Limit("password-links", 10, 300)
