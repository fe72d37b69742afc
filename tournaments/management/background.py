"""Threads of `tento serve` that do what a worker would."""

import logging
import threading
import time

from django.conf import settings
from django.db import close_old_connections

from tournaments.installation.laptop import may_be_kept_awake
from tournaments.services.installation.clock_watch import ClockWatch
from tournaments.services.installation.periodic_tasks import DEADLINES, TASKS, PeriodicTask
from tournaments.services.installation.staying_awake import SECONDS_BETWEEN_LOOKS, sleep_guard
from tournaments.services.mirror import sending

logger = logging.getLogger(__name__)


def start_background_work() -> None:
    """Deadlines are swept even beside a worker, so that tables are called while it is down."""
    clock = PeriodicTask(ClockWatch().look, DEADLINES.seconds / 4)
    mirrors = PeriodicTask(sending.keep_mirrors_current, sending.SECONDS_BETWEEN_LOOKS)
    tasks = [clock, mirrors, *([DEADLINES] if settings.REDIS_URL else TASKS)]
    if may_be_kept_awake():
        tasks.append(PeriodicTask(sleep_guard.keep_awake_during_play, SECONDS_BETWEEN_LOOKS))
    for task in tasks:
        threading.Thread(target=_repeat, args=[task], name=task.name, daemon=True).start()


def _repeat(task: PeriodicTask) -> None:
    while True:
        time.sleep(task.seconds)
        try:
            if task.is_due():
                task.work()
        except Exception:  # what is due is stored, so the next turn catches up
            logger.exception("Background work failed")
        close_old_connections()
