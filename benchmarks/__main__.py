import os
import sys
import tempfile
from importlib import import_module

import django
from django.core.management import call_command
from django.db import connection

MODULES = ["replaying", "saving", "drawing"]


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(TENTO_DATA_DIR=folder, TENTO_DATABASE_URL="")
        os.environ["DJANGO_SETTINGS_MODULE"] = "tournaments.config.settings"
        django.setup()
        call_command("migrate", verbosity=0)
        all_hold = True
        for name in sys.argv[1:] or MODULES:
            for comparison in import_module(f"benchmarks.{name}").comparisons():
                print(comparison, flush=True)
                all_hold &= comparison.holds
        connection.close()
    return not all_hold


if __name__ == "__main__":
    sys.exit(main())
