"""Celery's way in. The schedule finds stored work, so no web request ever waits for the broker."""

import fcntl
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery import shared_task
from celery.beat import Scheduler
from django.conf import settings
from django.db import Error, close_old_connections

from tournaments.services.installation.periodic_tasks import TASKS, PeriodicTask

_BY_NAME = {task.name: task for task in TASKS}

logger = logging.getLogger(__name__)


@shared_task
def run_periodic_task(name: str) -> None:
    with _free_lane(_BY_NAME[name]) as is_free:
        if is_free:
            _BY_NAME[name].work()


class WhenThereIsWork(Scheduler):
    """It keeps no file, since what is due is in the database."""

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        task = _BY_NAME[entry.name]
        with _free_lane(task) as is_free:
            pass
        try:
            if is_free and task.is_due():
                super().apply_entry(entry, producer)
        except (Error, OSError):
            logger.exception("The schedule could not look for work")
            close_old_connections()


def schedule() -> dict[str, dict[str, object]]:
    return {
        task.name: {
            "task": run_periodic_task.name,
            "args": [task.name],
            "schedule": task.seconds,
            "options": {"expires": 5 * task.seconds},
        }
        for task in TASKS
    }


@contextmanager
def _free_lane(task: PeriodicTask) -> Iterator[bool]:
    """A lane is a locked file, which the system frees even if its holder is killed."""
    folder = settings.DATA_DIR / "lanes"
    folder.mkdir(exist_ok=True)
    for lane in range(task.lanes):
        with (folder / f"{task.name}-{lane}").open("a") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                continue
            yield True
            return
    yield False
