"""usage: python -m benchmarks [MODULE...]"""

import os
import resource
import sys
import tempfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import django
from django.core.management import call_command

from benchmarks.measure import MEASURED_SITE, SOURCE, Comparison
from tests.server import Server

IN_PROCESS = ["replaying", "saving", "drawing", "parting", "paging", "calling", "showing"]
ON_A_SERVER = ["serving", "watching", "following", "crashing", "mirroring"]
ON_A_SHARED_SERVER = ["hosting"]


def run(name: str, folder: Path) -> Iterator[Comparison]:
    module = import_module(f"benchmarks.{name}")
    if name in IN_PROCESS:
        yield from module.comparisons()
        return
    (folder / name).mkdir()
    if name in ON_A_SHARED_SERVER:
        yield from module.comparisons(folder / name)
        return
    with Server(folder / name, serve=MEASURED_SITE, env=SOURCE) as server:
        yield from module.comparisons(server)


def main() -> int:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))  # a socket for each client
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            TENTO_DATA_DIR=folder, TENTO_DATABASE_URL="", TENTO_REDIS_URL="", TENTO_PUBLIC_URL=""
        )
        os.environ["DJANGO_SETTINGS_MODULE"] = "tournaments.config.settings"
        django.setup()
        call_command("migrate", verbosity=0)
        all_hold = True
        for name in sys.argv[1:] or IN_PROCESS + ON_A_SERVER + ON_A_SHARED_SERVER:
            for comparison in run(name, Path(folder)):
                print(comparison, flush=True)
                all_hold &= comparison.holds
    return not all_hold


if __name__ == "__main__":
    sys.exit(main())
