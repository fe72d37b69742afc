"""A whole installation in one SQLite file, whichever database it runs on."""

import contextlib
import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from allauth.account.models import EmailAddress
from django.apps import apps
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model, Sum
from django.utils import timezone
from rest_framework.authtoken.models import Token

from tournaments.models import Job, Logo, Mail, Tournament
from tournaments.queries.consistent_read import consistent_read
from tournaments.services.problems import Conflict, Malformed
from tournaments.text.wording import gettext as _

SECONDS_BETWEEN = {"sqlite": 3 * 60, "postgresql": 60 * 60}
KEPT = 40
_ROWS_AT_ONCE, _LOGOS_AT_ONCE = 2000, 50
_CLOCKS_DIFFER_BY = 10  # seconds, between a disk's and the computer's


def back_up(target: Path) -> None:
    """Written aside and renamed, so that a file of that name is always whole."""
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        draft.touch(mode=0o600)
        if connection.vendor == "sqlite":
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(draft)])
        else:
            with _opened(draft) as alias:
                call_command("migrate", database=alias, verbosity=0)
                with consistent_read():
                    _copy_rows(DEFAULT_DB_ALIAS, alias)
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def restore(source: Path) -> None:
    """Into an installation that holds nothing yet. A backup of an earlier release is migrated."""
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        copy = _copied(source, Path(folder) / "backup")
        with _opened(copy) as alias:
            _check_is_ours(alias)
            call_command("migrate", database=alias, verbosity=0)
            with transaction.atomic():
                if Tournament.with_binned.exists() or User.objects.exists():
                    message = _(
                        "There is data here already. Restore into an empty data folder or database."
                    )
                    raise Conflict("not_empty", message)
                _copy_rows(alias, DEFAULT_DB_ALIAS)


def is_a_backup_due(*, is_stopping: bool = False) -> bool:
    """Only after something was written, and the last one's name says up to which write."""
    kept = _automatic_backups()
    last = kept[-1] if kept else None
    rest = 0 if is_stopping else SECONDS_BETWEEN[connection.vendor]
    if last and (ahead := last.stat().st_mtime - time.time()) > _CLOCKS_DIFFER_BY:
        _date_back(kept, ahead + rest)
    elif last and time.time() - last.stat().st_mtime < rest:
        return False
    writes = _writes_so_far()
    return bool(writes) and not (last and last.stem.endswith(f"-v{writes}"))


def back_up_if_due(*, is_stopping: bool = False) -> None:
    if is_a_backup_due(is_stopping=is_stopping):
        kept = _automatic_backups()
        back_up(backup_folder() / f"auto-{_now()}-v{_writes_so_far()}.sqlite3")
        for stale in [*kept[: 1 - KEPT], *backup_folder().glob(".auto-*")]:  # and a crash's draft
            stale.unlink(missing_ok=True)


def back_up_at_shutdown() -> None:
    """At a clean stop: a last backup, and SQLite's one file whole, for whoever copies it."""
    back_up_if_due(is_stopping=True)
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def back_up_before_migrating() -> None:
    back_up(backup_folder() / f"before-upgrade-{_now()}.sqlite3")


def backup_folder() -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    return folder


def _automatic_backups() -> list[Path]:
    return sorted(backup_folder().glob("auto-*.sqlite3"), key=lambda file: file.stat().st_mtime)


def _writes_so_far() -> int:
    return Tournament.with_binned.aggregate(all=Sum("version"))["all"] or 0


def _date_back(files: Sequence[Path], seconds: float) -> None:
    """The clock was set back, and the next backup would pass for the oldest."""
    for file in files:
        made = max(0, file.stat().st_mtime - seconds)
        os.utime(file, (made, made))


def _now() -> str:
    return f"{timezone.now():%Y%m%d-%H%M%SZ}"


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[str]:
    alias = f"backup:{path}"
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": path}
    connections.settings[alias] = connections.configure_settings({"default": database})["default"]
    try:
        yield alias
    finally:
        connections[alias].close()
        del connections[alias], connections.settings[alias]


def _copied(source: Path, copy: Path) -> Path:
    """By SQLite itself, since a database's latest writes may lie in a second file beside it."""
    address = f"{source.resolve(strict=True).as_uri()}?mode=ro"
    with (
        contextlib.suppress(sqlite3.DatabaseError),  # the empty copy is refused in its turn
        contextlib.closing(sqlite3.connect(address, uri=True)) as original,
        contextlib.closing(sqlite3.connect(copy)) as target,
    ):
        original.backup(target)
    return copy


def _check_is_ours(alias: str) -> None:
    try:
        with connections[alias].cursor() as cursor:
            is_whole = cursor.execute("PRAGMA quick_check").fetchone() == ("ok",)
        loader = MigrationLoader(connections[alias])
    except (DatabaseError, sqlite3.DatabaseError):
        is_whole = False
    ours = (
        {key for key in loader.applied_migrations if key[0] == "tournaments"} if is_whole else None
    )
    if not ours:
        raise Malformed(
            "no_backup",
            _(
                "That file is no whole backup made by “tento backup”. One tournament's .json "
                "file is opened from the first page."
            ),
        )
    if ours - loader.disk_migrations.keys():
        raise Malformed("newer_backup", _("That backup is from a newer Tento. Update this one."))


def _copy_rows(source: str, target: str) -> None:
    """With their ids. Foreign keys are checked at the commit, so any order will do."""
    own = apps.get_app_config("tournaments").get_models(include_auto_created=True)
    models: list[type[Model]] = [
        User,
        Token,
        EmailAddress,
        *(model for model in own if model not in (Job, Mail)),
    ]
    with transaction.atomic(target), connections[target].cursor() as cursor:
        for model in models:
            at_once = _LOGOS_AT_ONCE if model is Logo else _ROWS_AT_ONCE
            rows = model._base_manager.using(source).order_by("pk").iterator(at_once)
            while some := [*islice(rows, at_once)]:
                model._base_manager.using(target).bulk_create(some)
        for statement in connections[target].ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
