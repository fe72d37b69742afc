from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from tournaments.management.base import TentoCommand, migrate
from tournaments.models import Tournament
from tournaments.services.installation.backups import restore
from tournaments.text.wording import gettext as _


class Command(TentoCommand):
    help = "Load a backup into an empty data folder or database."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not file.is_file():
            raise CommandError(_("There is no file {file}.").format(file=file))
        migrate()
        restore(file)
        self.stdout.write(_("Tournaments restored: {n}").format(n=Tournament.objects.count()))
