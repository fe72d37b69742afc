"""What was on the first page stays on it, and whoever set the installation up owns it."""

from django.apps.registry import Apps
from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.utils import timezone

from tournaments.text.spelling import fold_name


def fill_in(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    database = editor.connection.alias
    for tournament in apps.get_model("tournaments", "Tournament")._base_manager.using(database):
        accounts = tournament.staff.filter(role="organizer", revoked=False).exclude(user=None)
        tournament.owner_id = accounts.order_by("id").values_list("user", flat=True).first()
        tournament.date = timezone.localdate(tournament.created_at)
        tournament.folded_title = fold_name(tournament.name)
        tournament.listed = True
        tournament.save(update_fields=["owner", "date", "folded_title", "listed"])

    users = apps.get_model(settings.AUTH_USER_MODEL).objects.using(database)
    with_a_password = users.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX)
    if first := with_a_password.order_by("id").first():
        users.filter(id=first.id).update(is_superuser=True)


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0004_shared_server"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]
    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
