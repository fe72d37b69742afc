import contextlib
import io
import os
import signal
import socket
import sys
import webbrowser
from argparse import ArgumentParser
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.core.management import CommandError
from django.urls import reverse
from django.utils.translation import gettext as _
from uvicorn.supervisors import Multiprocess

from rules.catalogue import DEFAULT, newest_rulesets
from tournaments.addresses import served_origin
from tournaments.management.base import TentoCommand, migrate
from tournaments.management.sweeper import start_sweeping
from tournaments.models import Role
from tournaments.services.accounts import needs_first_organizer, setup_token
from tournaments.services.backups import put_away
from tournaments.services.demo import load_demo

if sys.platform != "win32":
    import resource


class Command(TentoCommand):
    help = "Migrate, then serve the pages and the API."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="default: every network interface")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")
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

    def handle(self, *args: Any, host: str, port: int, demo: str | None, **options: Any) -> None:
        listener = _listen(host, port)
        settings.BOUND_HOST, settings.BOUND_PORT = host, listener.getsockname()[1]
        os.environ["TENTO_BOUND"] = f"{host} {settings.BOUND_PORT}"  # for the other processes
        migrate()
        first_page = self._welcome(served_origin(), demo=demo)
        if options["open"]:
            webbrowser.open(first_page)
        _allow_many_watchers()
        start_sweeping()
        config = uvicorn.Config(
            "tournaments.config.asgi:application",
            access_log=False,  # paths may hold a link's token
            log_config=None,  # it goes through ours
            log_level="error",
            lifespan="off",
            ws="none",
            server_header=False,
            workers=options["workers"],
            timeout_graceful_shutdown=2,
        )
        _stop_cleanly_on_signals()
        with contextlib.suppress(KeyboardInterrupt):
            if config.workers > 1:
                Multiprocess(config, sockets=[listener]).run()
            else:
                uvicorn.Server(config).run([listener])
        put_away()

    def _welcome(self, origin: str, *, demo: str | None) -> str:
        """Print the ways in, and return the one to open first."""
        links = {}
        if demo:
            tournament = load_demo(demo)
            labels = {
                Role.ORGANIZER: _("Demo, as the organizer"),
                Role.REFEREE: _("Demo, as a referee"),
                Role.COMMITTEE: _("Demo, as the committee"),
                Role.PLAYER: _("Demo, as a player"),
            }
            for role, label in labels.items():
                if holder := tournament.staff.filter(role=role, revoked=False).first():
                    links[label] = reverse("join", args=[holder.token])
            links[_("Demo, the public page")] = reverse("public", args=[tournament.slug])
        if needs_first_organizer():
            label = _("First time: create the organizer's account (this link works once)")
            links[label] = reverse("setup", args=[setup_token()])

        qr_code = io.StringIO()
        segno.make_qr(f"{origin}/").terminal(out=qr_code, compact=True, border=2)
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # a console may lack the block characters
        self.stdout.write(_("Tento is running. On phones, open:") + f" {origin}/\n\n")
        self.stdout.write(qr_code.getvalue() + "\n")
        for label, path in links.items():
            self.stdout.write(f"{label}:\n  {origin}{path}")
        self.stdout.write("\n" + _("Data is kept in {folder}").format(folder=settings.DATA_DIR))
        self.stdout.write(_("Keep this window open. Ctrl+C stops Tento."))
        self.stdout.flush()
        return origin + next(iter(links.values()), "/")


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        message = _("Could not use {host}:{port} ({error}). Is Tento already running? Try --port.")
        raise CommandError(message.format(host=host, port=port, error=error)) from error
    if sys.platform == "linux":  # or a peer that reads nothing would hold its socket for ever
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    # asyncio leaves Nagle's delay on for a socket made this way; accepted ones inherit this.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _stop_cleanly_on_signals() -> None:
    """uvicorn raises again the signal that stopped it. SIGHUP is the window being closed."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _allow_many_watchers() -> None:
    """Each watcher holds a socket, and the usual limit is 256 or 1,024."""
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10240 if hard == resource.RLIM_INFINITY else min(hard, 65536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
