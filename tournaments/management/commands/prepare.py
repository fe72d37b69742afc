from typing import Any

from tournaments.management.base import TentoCommand, migrate


class Command(TentoCommand):
    help = "Bring the database up to date, for a worker that starts before the server."

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
