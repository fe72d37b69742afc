"""Whoever signed up under an earlier release was told that names become public with the draw."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def hide_the_entries(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    tournaments = apps.get_model("tournaments", "Tournament")._base_manager
    tournaments.using(schema_editor.connection.alias).update(lists_entries=False)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0009_cash_book")]

    operations = [migrations.RunPython(hide_the_entries, migrations.RunPython.noop)]
