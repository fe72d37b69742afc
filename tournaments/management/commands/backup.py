from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from tournaments.management.base import TentoCommand, refuse_if_empty
from tournaments.services.installation.backups import back_up
from tournaments.text.wording import gettext as _


class Command(TentoCommand):
    help = "Copy everything into one file. Tento may be serving meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        refuse_if_empty()
        if file.exists() and file.stat().st_size:
            raise CommandError(_("{file} exists. Choose another name.").format(file=file))
        file.parent.resolve(strict=True)
        back_up(file)
        self.stdout.write(_("Everything was copied to {file}").format(file=file))
