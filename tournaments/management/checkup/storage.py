"""The data folder, the database and the backups."""

import contextlib
import os
import shutil
import sqlite3
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.models import Sum
from django.utils import timezone

from tournaments.management.checkup.findings import Fault, NotTried, Part
from tournaments.management.migration_state import migration_state
from tournaments.models import Tournament
from tournaments.services.installation.backups import SECONDS_BETWEEN, backup_folder

LEAST_FREE_MB = 500
_TIME_TO_BACK_UP = timedelta(minutes=10)
_LONGEST_WITH_NO_DAILY = timedelta(hours=49)


def _data_folder() -> str:
    folder = settings.DATA_DIR
    if (free := shutil.disk_usage(folder).free // 2**20) < LEAST_FREE_MB:
        raise Fault(
            f"Only {free} MB are free on the disk of {folder}.",
            "Make room, or enlarge the disk. Once it is full, nothing can be saved.",
        )
    _write_in(folder)
    return f"{folder} can be written to, and has {free / 1024:.1f} GB free."


def _database() -> str:
    is_a_file = connection.vendor == "sqlite"
    if is_a_file and not Path(connection.settings_dict["NAME"]).exists():
        raise NotTried("There is none yet. `tento serve` makes it.")
    state = migration_state()
    if state.is_of_a_later_release:
        raise Fault(
            "It belongs to a newer Tento than this one.",
            "Upgrade Tento, or restore a backup that this release made.",
        )
    if state.waiting:
        raise Fault(
            f"It is not up to date. Migrations that wait: {state.waiting}.",
            "Start `tento serve` again, which applies them.",
        )
    if not is_a_file:
        with connection.cursor() as cursor:
            cursor.execute("SHOW transaction_read_only")
            if cursor.fetchone() == ("on",):
                raise Fault("It is read-only.", "Point TENTO_DATABASE_URL at one that is not.")
    count = Tournament.objects.count()
    return f"{connection.display_name} is up to date. Tournaments: {count}."


def _backups() -> str:
    folder, now = backup_folder(), timezone.now()
    _write_in(folder)
    automatic, daily = _newest(folder, "auto-*.sqlite3"), _newest(folder, "daily-*.sqlite3")
    if _is_overdue(automatic, now):
        raise Fault(
            f"Changes wait for a backup. The last one: {automatic.name if automatic else 'none'}.",
            "The worker makes them, or `tento serve` where there is no Redis. "
            "See that it runs, and read its log.",
        )
    if daily and now - _made(daily) > _LONGEST_WITH_NO_DAILY:
        raise Fault(
            f"The last daily backup is {daily.name}.",
            "Run `systemctl start tento-backup.timer tento-backup`, and read its log.",
        )
    newest = max(filter(None, (automatic, daily)), key=_made, default=None)
    if newest is None:
        return "None is due yet."
    if not _is_whole(newest):
        raise Fault(
            f"{newest} is cut short or does not open.",
            "Delete it, make another with `tento backup FILE`, and have the disk checked.",
        )
    return f"The newest is {newest}."


def _is_whole(backup: Path) -> bool:
    """By its beginning and its length. Reading all of it could take minutes."""
    pages = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    try:
        with contextlib.closing(
            sqlite3.connect(f"{backup.as_uri()}?immutable=1", uri=True)
        ) as file:
            file.execute("SELECT 1 FROM django_migrations")
            return bool(file.execute(pages).fetchone() == (backup.stat().st_size,))
    except sqlite3.Error:
        return False


def _is_overdue(last: Path | None, now: datetime) -> bool:
    """None is made while nothing is written, so an old backup may still be the right one."""
    everything = Tournament.with_binned
    changed = everything.filter(written_at__lt=now - _TIME_TO_BACK_UP)
    if last is None:
        return changed.exists()
    writes = everything.aggregate(all=Sum("version"))["all"]
    between = timedelta(seconds=SECONDS_BETWEEN[connection.vendor])
    return (
        not last.stem.endswith(f"-v{writes}")
        and now - _made(last) > between + _TIME_TO_BACK_UP
        and changed.filter(written_at__gt=_made(last)).exists()
    )


def _newest(folder: Path, pattern: str) -> Path | None:
    return max(folder.glob(pattern), key=_made, default=None)


def _made(file: Path) -> datetime:
    return datetime.fromtimestamp(file.stat().st_mtime, UTC)


def _write_in(folder: Path) -> None:
    with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
        file.write(b"tento")
        os.fsync(file.fileno())


DATA_FOLDER = Part(
    "Data folder", _data_folder, "See that Tento's user may write to TENTO_DATA_DIR."
)
DATABASE = Part(
    "Database",
    _database,
    "See that PostgreSQL runs (`systemctl restart postgresql`), and that TENTO_DATABASE_URL is "
    "right. If it is a SQLite file that is damaged, restore a backup.",
)
BACKUPS = Part(
    "Backups",
    _backups,
    "See that Tento's user may write to backups/ in the data folder.",
    needs=(DATABASE,),
)
