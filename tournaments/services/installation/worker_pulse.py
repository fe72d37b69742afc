"""Whether a worker is taking tasks. It says so in Redis, where `tento check` reads it."""

from django.core.cache import cache

SECONDS_BETWEEN_BEATS = 10
_KEY = "worker-pulse"


def note_that_the_worker_runs() -> None:
    cache.set(_KEY, True, 3 * SECONDS_BETWEEN_BEATS)


def is_a_worker_running() -> bool:
    return bool(cache.get(_KEY))
