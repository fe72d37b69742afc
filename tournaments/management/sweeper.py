"""Threads of `tento serve` that do what a worker would."""

import logging
import threading
import time
from collections.abc import Callable

from django.conf import settings
from django.db import close_old_connections

from tournaments.services.chores import SECONDS_BETWEEN, SECONDS_BETWEEN_JOB_SEARCHES
from tournaments.services.deadlines import sweep
from tournaments.services.jobs import claimable_jobs, run_job

logger = logging.getLogger(__name__)


def start_sweeping() -> None:
    """Deadlines are swept even beside a worker, so that tables are called while it is down."""
    chores = {**SECONDS_BETWEEN, _run_jobs: SECONDS_BETWEEN_JOB_SEARCHES}
    for chore in [sweep] if settings.REDIS_URL else chores:
        _repeat(chore, chores[chore])


def _run_jobs() -> None:
    for job_id in claimable_jobs().values_list("id", flat=True):
        run_job(job_id)


def _repeat(work: Callable[[], None], seconds: float) -> None:
    def forever() -> None:
        while True:
            time.sleep(seconds)
            try:
                work()
            except Exception:  # what is due is stored, so the next turn catches up
                logger.exception("Background work failed")
            close_old_connections()

    threading.Thread(target=forever, name=work.__name__, daemon=True).start()
