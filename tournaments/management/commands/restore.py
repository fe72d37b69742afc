from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from tournaments.management.base import TentoCommand, migrate
from tournaments.models import Tournament
from tournaments.services.backups import restore


class Command(TentoCommand):
    help = "Load a backup into an empty data folder or database."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        migrate()
        restore(file)
        self.stdout.write(_("Tournaments restored: {n}").format(n=Tournament.objects.count()))
