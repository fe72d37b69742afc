"""How the database stands against this release's migrations."""

from dataclasses import dataclass

from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tournaments.models import Tournament


@dataclass(frozen=True, slots=True)
class MigrationState:
    waiting: int
    is_of_an_earlier_release: bool
    """An empty database is of none."""
    is_of_a_later_release: bool


def migration_state() -> MigrationState:
    executor = MigrationExecutor(connection)
    loader = executor.loader
    waiting = len(executor.migration_plan(loader.graph.leaf_nodes()))
    unknown = loader.applied_migrations.keys() - loader.disk_migrations.keys()
    return MigrationState(
        waiting=waiting,
        is_of_an_earlier_release=bool(waiting and loader.applied_migrations),
        is_of_a_later_release=any(app == Tournament._meta.app_label for app, _name in unknown),
    )
