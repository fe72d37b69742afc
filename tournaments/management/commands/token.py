from argparse import ArgumentParser
from typing import Any

from tournaments.management.base import TentoCommand, migrate
from tournaments.services.accounts.organizers import api_token_for


class Command(TentoCommand):
    help = "Print an API token for an organizer, creating the account if need be."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        migrate()
        self.stdout.write(api_token_for(name))
