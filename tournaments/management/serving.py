"""What the processes of `tento serve` do. A child that is not forked starts here, before Django."""

import socket
import sys
import threading
from importlib import import_module

import django
import uvicorn
from django.apps import apps

from tournaments.installation.event_loop import LOOP

APPLICATION = "tournaments.config.asgi"
_SECONDS_TO_FINISH = 1 if sys.platform == "win32" else 2
"""A closed window on Windows leaves five seconds for this and for the last backup."""


def answer_requests(listener: socket.socket) -> None:
    config = uvicorn.Config(
        f"{APPLICATION}:application",
        access_log=False,  # paths may hold a link's token
        log_config=None,  # it goes through ours
        log_level="error",
        loop=LOOP,
        lifespan="off",
        ws="none",
        server_header=False,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    uvicorn.Server(config).run([listener])


def answer_and_work(listener: socket.socket) -> None:
    _start_background_work()
    answer_requests(listener)


def work_in_the_background() -> None:
    _start_background_work()
    threading.Event().wait()


def _start_background_work() -> None:
    if not apps.ready:
        django.setup()
    import_module("tournaments.management.background").start_background_work()
