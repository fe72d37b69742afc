from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command

from tournaments.services.accounts import api_token_for
from tournaments.services.problems import Problem


class Command(BaseCommand):
    help = "Print an API token for an organizer, creating the account if need be."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        try:
            self.stdout.write(api_token_for(name))
        except Problem as problem:
            raise CommandError(problem.message) from problem
