from argparse import ArgumentParser
from typing import Any

from tournaments.installation.addresses import served_origin
from tournaments.management.base import TentoCommand, existing_account, migrate
from tournaments.services.accounts.organizers import password_path


class Command(TentoCommand):
    help = "Print a link that sets an organizer's password. It works once, for an hour."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        migrate()
        self.stdout.write(served_origin() + password_path(existing_account(name)))
