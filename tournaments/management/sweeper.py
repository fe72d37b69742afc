"""Threads of `tento serve` that do what a worker would."""

import logging
import threading
import time
from collections.abc import Callable

from django.conf import settings
from django.db import close_old_connections

from tournaments.services.backups import back_up_if_due
from tournaments.services.deadlines import sweep
from tournaments.services.jobs import claimable_jobs, forget_old_jobs, run_job

logger = logging.getLogger(__name__)


def start_sweeping() -> None:
    """Deadlines are swept even beside a worker, so that tables are called while it is down."""
    _repeat(sweep, 1)
    if not settings.REDIS_URL:
        _repeat(_run_jobs, 0.5)
        _repeat(forget_old_jobs, 600)
        _repeat(back_up_if_due, 20)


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
