"""`tento worker`."""

import os
import sys

from celery import Celery
from django.conf import settings

SECONDS_BETWEEN = {"sweep": 1, "hand_out_jobs": 1, "back_up": 10, "forget_old_jobs": 600}


def work(arguments: list[str]) -> int:
    """`arguments` go to Celery's worker."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tournaments.config.settings"
    if not settings.REDIS_URL:
        print("Set TENTO_REDIS_URL. Without it, `tento serve` does this work.", file=sys.stderr)
        return 2
    app = Celery("tento", broker=settings.REDIS_URL, include=["tournaments.tasks"])
    app.conf.update(
        task_ignore_result=True,
        broker_connection_retry_on_startup=True,
        worker_enable_remote_control=False,
        broker_connection_max_retries=None,
        beat_scheduler="celery.beat:Scheduler",  # it keeps no file: what is due is in the database
        beat_schedule={
            name: {
                "task": f"tournaments.tasks.{name}",
                "schedule": s,
                "options": {"expires": 5 * s},
            }
            for name, s in SECONDS_BETWEEN.items()
        },
    )
    os.chdir(settings.DATA_DIR)  # Celery puts the working directory first on `sys.path`
    app.worker_main(
        [
            "worker",
            "--beat",
            "--concurrency=2",
            "--loglevel=WARNING",
            "--without-mingle",
            "--without-gossip",
            *arguments,
        ]
    )
    return 0
