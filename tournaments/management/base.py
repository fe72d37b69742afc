"""What every command that opens the database does first."""

from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _

from tournaments.models import Tournament
from tournaments.services.backups import back_up_before_migrating
from tournaments.services.problems import Problem

_MIGRATING = 7_346_860
"""Any number: it names PostgreSQL's lock, as several processes may start at once."""


class TentoCommand(BaseCommand):
    requires_system_checks: list[str] = []

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except Problem as problem:
            raise CommandError(problem.message) from problem
        except DatabaseError as error:
            raise CommandError(
                _(
                    "The database could not be used: {error} (automatic backups are in {folder})"
                ).format(error=error, folder=settings.DATA_DIR / "backups")
            ) from error
        except KeyboardInterrupt:
            raise SystemExit(130) from None
        except OSError as error:
            raise CommandError(f"{error.filename or ''}: {error.strerror}") from error


def refuse_if_empty() -> None:
    if Tournament._meta.db_table not in connection.introspection.table_names():
        raise CommandError(_("There is no data here. Check TENTO_DATA_DIR."))


def migrate() -> None:
    is_shared = connection.vendor == "postgresql"
    with connection.cursor() as cursor:
        if is_shared:
            cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATING])
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            if executor.loader.applied_migrations and not is_shared:
                back_up_before_migrating()
            call_command("migrate", verbosity=0)
        if is_shared:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATING])
