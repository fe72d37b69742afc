import contextlib
import io
import os
import socket
import sys
import webbrowser
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from rules.catalogue import DEFAULT, newest_rulesets
from tournaments.installation import ports
from tournaments.installation.addresses import own_origin
from tournaments.installation.console import printing_without_waiting
from tournaments.installation.laptop import is_a_laptop
from tournaments.installation.processes import keep_running
from tournaments.installation.single_start import FolderClaim, Running, is_open_elsewhere
from tournaments.installation.steady_clock import Run
from tournaments.installation.stopping import let_nothing_interrupt, stop_cleanly_on_signals
from tournaments.management.base import TentoCommand, migrate
from tournaments.management.migration_state import migration_state
from tournaments.management.serving import (
    APPLICATION,
    answer_and_work,
    answer_requests,
    work_in_the_background,
)
from tournaments.management.welcome import ways_in, welcome
from tournaments.services.installation.backups import back_up_at_shutdown
from tournaments.services.installation.clock_watch import follow_a_clock_set_back_while_stopped
from tournaments.text.wording import gettext as _

if sys.platform != "win32":
    import resource


class Command(TentoCommand):
    help = "Migrate, then serve the pages and the API."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="default: every network interface")
        parser.add_argument(
            "--port", type=int, help="default: 8000, or on a laptop the next free one; 0 takes any"
        )
        parser.add_argument(
            "--demo",
            nargs="?",
            const=DEFAULT,
            choices=[each.name for each in newest_rulesets()],
            metavar="RULESET",
            help="load a made-up event in full swing",
        )
        parser.add_argument("--workers", type=int, default=1, help="web processes")
        parser.add_argument("--open", action="store_true", help="open the browser")

    def handle(self, *args: Any, host: str, port: int | None, **options: Any) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # a console may lack the block characters
        greet = partial(_greet, options["demo"], opens_the_browser=options["open"])
        workers = options["workers"]
        if workers > 1 and sys.platform == "win32":  # where processes cannot share the socket
            print(_("On Windows, Tento serves from one process."))
            workers = 1
        claim = FolderClaim()
        if port is not None or not is_a_laptop():  # a proxy or a tunnel expects that very port
            listener = _listen(host, ports.USUAL_PORT if port is None else port)
            claim.take()
            _refuse_to_upgrade_under_another()
        elif not (running := _already_running(claim)):
            _refuse_to_upgrade_under_another()
            listener = _listen_on_a_free_port(host)
        elif running.host == host and running.has_this_database:
            settings.BOUND_HOST, settings.BOUND_PORT = running.host, running.port
            return greet(_("Tento was already open, in another window. It goes on there."))
        else:  # a second server, on purpose
            listener = _listen(host, ports.USUAL_PORT)
        # Workers cannot be forked from a process that has a thread, as a window's queue does.
        has_a_window = sys.stdout.isatty() and workers <= 1
        with printing_without_waiting() if has_a_window else contextlib.nullcontext():
            _prepare(host, listener.getsockname()[1])
            greet(_("Keep this window open. To stop Tento, close it or press Ctrl+C."))
            claim.announce(host, settings.BOUND_PORT)
            _serve(listener, workers)
            if has_a_window:
                print(_("Tento has stopped, and everything is saved. You can close this window."))
        return None


def _already_running(claim: FolderClaim) -> Running | None:
    try:
        running = claim.take_or_find()
    except TimeoutError:
        message = _("Tento is already open, but does not answer. Close its window, and try again.")
        raise CommandError(message) from None
    if running and not running.is_this_release:
        raise CommandError(_("Another version of Tento is open. Close its window, and try again."))
    return running


def _refuse_to_upgrade_under_another() -> None:
    if connection.vendor != "sqlite" or not migration_state().is_of_an_earlier_release:
        return
    connection.close()  # or it would find itself
    if is_open_elsewhere(Path(connection.settings_dict["NAME"])):
        message = _(
            "Another version of Tento, or another program, has the database open. Close it, and "
            "try again."
        )
        raise CommandError(message)


def _listen(
    host: str, port: int, how: Callable[[str, int], socket.socket] = ports.listen
) -> socket.socket:
    try:
        return how(host, port)
    except (OSError, OverflowError) as error:
        message = _("Could not use {host}:{port} ({error}). Is Tento already running? Try --port.")
        raise CommandError(message.format(host=host, port=port, error=error)) from error


def _listen_on_a_free_port(host: str) -> socket.socket:
    wanted = ports.last_port()
    listener = _listen(host, wanted, ports.listen_from)
    if (port := listener.getsockname()[1]) != wanted:
        print(_("Port {busy} is busy, so Tento uses {port}.").format(busy=wanted, port=port))
        ports.keep_port(port)
    return listener


def _prepare(host: str, port: int) -> None:
    settings.BOUND_HOST, settings.BOUND_PORT = host, port
    os.environ["TENTO_BOUND"] = f"{host} {port}"  # for the other processes
    settings.RUN = Run.starting_now()
    os.environ["TENTO_RUN"] = str(settings.RUN)
    migrate()
    follow_a_clock_set_back_while_stopped()


def _greet(demo: str | None, last_words: str, *, opens_the_browser: bool) -> None:
    links = ways_in(demo)
    print(welcome(links), last_words, sep="\n", flush=True)
    if opens_the_browser:
        webbrowser.open(own_origin() + next(iter(links.values()), "/"))


def _serve(listener: socket.socket, workers: int) -> None:
    _allow_many_watchers()
    with contextlib.suppress(KeyboardInterrupt):
        stop_cleanly_on_signals()
        if workers > 1:
            _serve_in_processes(listener, workers)
        else:
            answer_and_work(listener)
    let_nothing_interrupt()
    back_up_at_shutdown()


def _serve_in_processes(listener: socket.socket, count: int) -> None:
    import_module(APPLICATION)  # once, for all of them to share
    connection.close()
    if hasattr(connection, "close_pool"):
        connection.close_pool()
    works: list[Callable[[], None]] = [partial(answer_requests, listener)] * count
    if settings.REDIS_URL:  # the worker has the jobs, and the rest is too light to need a process
        works[0] = partial(answer_and_work, listener)
    else:
        works.append(work_in_the_background)
    keep_running(works)


def _allow_many_watchers() -> None:
    """Each watcher holds a socket, and the usual limit is 256 or 1,024."""
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10240 if hard == resource.RLIM_INFINITY else min(hard, 65536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
