"""`tento worker`."""

import os
import subprocess
import sys
from importlib import import_module

import django
from celery import Celery
from django.conf import settings


def work(arguments: list[str]) -> int:
    """`arguments` go to Celery's worker."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tournaments.config.settings"
    if not settings.REDIS_URL:
        print("Set TENTO_REDIS_URL. Without it, `tento serve` does this work.", file=sys.stderr)
        return 2
    os.environ["TENTO_DATA_DIR"] = str(settings.DATA_DIR)  # it may have been relative
    django.setup()
    # In another process, as this one forks, and its children must share no connection.
    if failure := subprocess.call(
        [sys.executable, "-m", "django", "prepare"], cwd=settings.DATA_DIR
    ):
        return failure
    app = Celery("tento", broker=settings.REDIS_URL)
    app.conf.update(
        task_ignore_result=True,
        broker_connection_retry_on_startup=True,
        worker_enable_remote_control=False,
        broker_connection_max_retries=None,
        beat_scheduler="celery.beat:Scheduler",  # it keeps no file: what is due is in the database
        beat_schedule=import_module("tournaments.tasks").schedule(),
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
