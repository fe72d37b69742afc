"""What every command that opens the database does first."""

from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection

from tournaments.management.migration_state import migration_state
from tournaments.models import Tournament
from tournaments.queries.accounts.organizers import account_named
from tournaments.services.installation.backups import back_up_before_migrating
from tournaments.services.problems import Problem
from tournaments.text.wording import gettext as _

_MIGRATING = 7_346_860
"""Any number: it names PostgreSQL's lock, as several processes may start at once."""


class TentoCommand(BaseCommand):
    requires_system_checks: list[str] = []

    def run_from_argv(self, argv: list[str]) -> None:
        """Left to itself, Django would print "CommandError:" before the sentence."""
        try:
            super().run_from_argv([*argv[:2], "--traceback", *argv[2:]])
        except CommandError as error:
            if "--traceback" in argv:
                raise
            self.stderr.write(str(error))
            raise SystemExit(error.returncode) from None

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
        state = migration_state()
        if state.is_of_a_later_release:
            raise CommandError(_("This data is from a newer Tento. Open that version instead."))
        if state.is_of_an_earlier_release and not is_shared:
            back_up_before_migrating()
        if state.waiting:
            call_command("migrate", verbosity=0)
        if is_shared:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATING])


def existing_account(name: str) -> User:
    user = account_named(name)
    if user is None:
        known = ", ".join(User.objects.filter(signup=None).values_list("username", flat=True))
        raise CommandError(f"There is no such account. There are: {known}")
    return user
