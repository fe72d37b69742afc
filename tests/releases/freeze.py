"""Keeps this release's data and surface, for every later one to be tested against.

usage: python -m tests.releases.freeze
"""

import gzip
import json
import os
import tempfile
from importlib.metadata import version
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command

from tests.releases.records import write_records


def freeze(folder, scratch):
    # These import models, so Django comes first.
    from tests.releases.sample import load_sample  # noqa: PLC0415
    from tests.releases.surface import surface  # noqa: PLC0415
    from tournaments.documents.archive.export import archive_of  # noqa: PLC0415
    from tournaments.models import Tournament  # noqa: PLC0415
    from tournaments.services.installation.backups import back_up  # noqa: PLC0415

    settings.EXTRA_HOSTS = ["testserver"]  # some of the sample goes through the API
    call_command("migrate", verbosity=0)
    load_sample()
    back_up(scratch / "backup")
    archives = {each.slug: archive_of(each.id) for each in Tournament.objects.all()}
    folder.mkdir()
    (folder / "tento.sqlite3.gz").write_bytes(gzip.compress((scratch / "backup").read_bytes()))
    (folder / "archives.json.gz").write_bytes(gzip.compress(json.dumps(archives).encode()))
    (folder / "surface.txt").write_text("\n".join(sorted({*surface()})) + "\n")
    write_records(folder / "records.jsonl.xz")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(TENTO_DATA_DIR=scratch, TENTO_DATABASE_URL="", TENTO_REDIS_URL="")
        os.environ["DJANGO_SETTINGS_MODULE"] = "tournaments.config.settings"
        django.setup()
        freeze(Path(__file__).parent / version("tento"), Path(scratch))
