"""`tento worker`."""

import gc
import os
import subprocess
import sys
from importlib import import_module

import django
from celery import Celery
from celery.signals import worker_init
from django.conf import settings

_NICENESS = 10
"""On a small server, a hand gets the processor before a PDF does."""
_IDLE_SECONDS = 4
"""Spare processes go after so long with no task at all. The worker's pulse comes every ten."""
_MOST_KILOBYTES_KEPT = 133_000
"""A process that a long document or a backup has swollen is replaced. One that pushes is not."""


def work(arguments: list[str]) -> int:
    """`arguments` go to Celery's worker."""
    if sys.platform == "win32":  # Celery does not support it, and the lanes need fcntl
        print("There is no worker on Windows. `tento serve` does this work.", file=sys.stderr)
        return 2
    os.environ["DJANGO_SETTINGS_MODULE"] = "tournaments.config.settings"
    if not settings.REDIS_URL:
        print("Set TENTO_REDIS_URL. Without it, `tento serve` does this work.", file=sys.stderr)
        return 2
    os.environ["TENTO_DATA_DIR"] = str(settings.DATA_DIR)  # it may have been relative
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # Django's would load every page, into each process
    os.environ["AUTOSCALE_KEEPALIVE"] = str(_IDLE_SECONDS)
    django.setup()
    # In another process, as this one forks, and its children must share no connection.
    if failure := subprocess.call(
        [sys.executable, "-m", "django", "prepare"], cwd=settings.DATA_DIR
    ):
        return failure
    tasks = import_module("tournaments.management.tasks")
    app = Celery("tento", broker=settings.REDIS_URL)
    app.conf.update(
        task_ignore_result=True,
        broker_connection_retry_on_startup=True,
        worker_enable_remote_control=False,
        broker_connection_max_retries=None,
        beat_scheduler="tournaments.management.tasks:WhenThereIsWork",
        beat_schedule=tasks.schedule(),
        worker_prefetch_multiplier=1,
        worker_max_memory_per_child=_MOST_KILOBYTES_KEPT,
    )
    os.chdir(settings.DATA_DIR)  # Celery puts the working directory first on `sys.path`
    os.nice(_NICENESS)
    worker_init.connect(_share_memory_with_children)
    app.worker_main(
        [
            "worker",
            "--beat",
            f"--autoscale={sum(task.lanes for task in tasks.TASKS)},1",
            "--loglevel=WARNING",
            "--without-mingle",
            "--without-gossip",
            *arguments,
        ]
    )
    return 0


def _share_memory_with_children(**_signal: object) -> None:
    """The collector writes to all that it walks, which would give each child a copy."""
    gc.freeze()
