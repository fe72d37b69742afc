"""`tento check`. Under that name it would replace Django's own `manage.py check`."""

from typing import Any

from django.core.management import CommandParser
from django.db import connection

from tournaments.management.base import TentoCommand
from tournaments.management.checkup import address, background, mail, storage
from tournaments.management.checkup.findings import SECONDS_FOR_AN_ANSWER, State, examine_all

PARTS = (
    storage.DATA_FOLDER,
    storage.DATABASE,
    background.REDIS,
    background.WORKER,
    mail.MAIL_SERVER,
    mail.WAITING_MAIL,
    address.PUBLIC_ADDRESS,
    address.STREAMS,
    storage.BACKUPS,
)


class Command(TentoCommand):
    help = "Try each part, and say what is wrong and what to do. It exits with 1 on any fault."

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        return super().create_parser(prog_name, "check", **kwargs)

    def handle(self, *args: Any, **options: Any) -> None:
        if connection.vendor == "postgresql":
            # The pool would report its own timeout, and not why the connection failed.
            connection.settings_dict["OPTIONS"].pop("pool", None)
            connection.settings_dict["OPTIONS"]["connect_timeout"] = SECONDS_FOR_AN_ANSWER
        faults = 0
        for finding in examine_all(PARTS):
            self.stdout.write(f"{finding.state:<6}{finding.part.name:<16}{finding.said}")
            if finding.state == State.FAULT:
                faults += 1
                self.stdout.write(f"{'':<22}{finding.advice}")
        self.stdout.write(f"\nFaults: {faults}." if faults else "\nNo fault was found.")
        if faults:
            raise SystemExit(1)
