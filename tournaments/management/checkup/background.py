"""Redis and the worker."""

from django.conf import settings
from redis import Redis

from tournaments.management.checkup.findings import SECONDS_FOR_AN_ANSWER, Fault, NotTried, Part
from tournaments.services.installation.worker_pulse import is_a_worker_running


def _redis() -> str:
    if not settings.REDIS_URL:
        raise NotTried("TENTO_REDIS_URL is not set, so `tento serve` does the worker's jobs.")
    with Redis.from_url(settings.REDIS_URL, socket_timeout=SECONDS_FOR_AN_ANSWER) as redis:
        redis.set("tento-check", "", ex=1)  # a full or read-only Redis still answers a ping
    return "It takes writes."


def _worker() -> str:
    if not is_a_worker_running():
        raise Fault("No worker has taken a task lately. Mail, documents and backups wait for it.")
    return "It takes tasks."


REDIS = Part(
    "Redis",
    _redis,
    "See that Redis runs (`systemctl restart redis-server`), and that TENTO_REDIS_URL is right.",
)
WORKER = Part(
    "Worker",
    _worker,
    "Start `tento worker` (`systemctl restart tento-worker`), and give it 20 seconds.",
    needs=(REDIS,),
)
