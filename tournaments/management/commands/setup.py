from typing import Any

from django.urls import reverse

from tournaments.installation.addresses import served_origin
from tournaments.management.base import TentoCommand, migrate
from tournaments.services.accounts.organizers import needs_first_organizer, setup_token


class Command(TentoCommand):
    help = "Migrate, then print the link that creates the owner's account, if there is none."

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        if needs_first_organizer():
            link = served_origin() + reverse("setup", args=[setup_token()])
            self.stdout.write(
                f"Create the owner's account with this link, which works once:\n{link}"
            )
        else:
            self.stdout.write("The owner's account exists. `tento password NAME` sets a password.")
