"""How often something may be done, counted across processes where there is a Redis."""

import time
from dataclasses import dataclass

from django.core.cache import cache, caches
from django.core.cache.backends.base import BaseCache

from tournaments.services.problems import TooMany
from tournaments.text.wording import gettext as _

_SHARED_IN_STEPS = 100


@dataclass(frozen=True, slots=True)
class Limit:
    """With Redis down nothing is counted, rather than everyone being refused."""

    name: str
    times: int
    seconds: int

    def check(self, who: str) -> None:
        if cache.get(self._key(who), 0) >= self.times:
            raise self._refusal()

    def spend(self, who: str) -> None:
        if self._add(cache, self._key(who), 1) > self.times:
            raise self._refusal()

    def spend_cheaply(self, who: str) -> None:
        """For every request. A process counts alone, and tells the others at each hundredth of
        the limit, so that hardly any hand waits for Redis.
        """
        key, here, step = self._key(who), caches["process"], -(-self.times // _SHARED_IN_STEPS)
        count = self._add(here, key, 1)
        if count % step == 0 and count <= self.times and self._add(cache, key, step) > self.times:
            count = self._add(here, key, self.times)
        if count > self.times:
            raise self._refusal()

    def _add(self, counts: BaseCache, key: str, amount: int) -> int:
        try:
            return amount if counts.add(key, amount, self.seconds) else counts.incr(key, amount)
        except ValueError:  # the count expired just now
            return amount

    def _key(self, who: str) -> str:
        return f"{self.name}:{who}:{int(time.time() // self.seconds)}"

    def _refusal(self) -> TooMany:
        wait = self.seconds - int(time.time() % self.seconds)
        message = _("Too many attempts: at most {times} in {span} seconds. Try again in {n}.")
        said = message.format(times=self.times, span=self.seconds, n=wait)
        return TooMany("too_many", said, retry_after=wait)


# By address, which a whole venue shares: a hall of 250 duplas fits in each.
SIGNUPS = Limit("signups", 400, 600)
WRONG_CODES = Limit("wrong-codes", 100, 300)
PASSWORD_LINKS = Limit("password-links", 10, 300)
SUBSCRIPTIONS = Limit("subscriptions", 2000, 600)

# By laptop, which sends at most four a second.
DELIVERIES = Limit("deliveries", 600, 60)

# By account.
CREDENTIAL_CHANGES = Limit("credential-changes", 10, 3600)
