from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import connection
from django.utils.translation import gettext as _

from tournaments.management.base import TentoCommand
from tournaments.models import Tournament
from tournaments.services.backups import back_up


class Command(TentoCommand):
    help = "Copy everything into one file. Tento may be serving meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if Tournament._meta.db_table not in connection.introspection.table_names():
            raise CommandError(_("There is nothing here to back up. Check TENTO_DATA_DIR."))
        if file.resolve() == connection.settings_dict["NAME"]:
            raise CommandError(_("That file is the database itself."))
        back_up(file)
