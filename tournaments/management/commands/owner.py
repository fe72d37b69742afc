from argparse import ArgumentParser
from typing import Any

from tournaments.management.base import TentoCommand, existing_account, migrate
from tournaments.services.accounts.moderation import make_server_owner


class Command(TentoCommand):
    help = "Let an account run this server: suspend accounts, and unlist tournaments."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the account's name or e-mail address")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        migrate()
        make_server_owner(existing_account(name))
        self.stdout.write("That account now runs this server, from its own page.")
