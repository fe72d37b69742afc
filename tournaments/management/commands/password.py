from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.management import CommandError

from tournaments.addresses import served_origin
from tournaments.management.base import TentoCommand, migrate
from tournaments.services.accounts import account_named, password_path


class Command(TentoCommand):
    help = "Print a link that sets an organizer's password. It works once, for an hour."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        migrate()
        user = account_named(name)
        if user is None:
            known = ", ".join(User.objects.values_list("username", flat=True))
            raise CommandError(f"There is no such account. There are: {known}")
        self.stdout.write(served_origin() + password_path(user))
