from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from tournaments.management.base import TentoCommand, migrate, refuse_if_empty
from tournaments.models import Tournament
from tournaments.queries.consistent_read import consistent_read
from tournaments.queries.matches.verification import disagreements
from tournaments.text.wording import gettext as _


class Command(TentoCommand):
    help = "Replay every record against the stored results."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slugs", nargs="*", metavar="SLUG", help="default: every tournament")

    def handle(self, *args: Any, slugs: list[str], **options: Any) -> None:
        refuse_if_empty()
        migrate()
        known = [*Tournament.objects.order_by("id").values_list("slug", flat=True)]
        if unknown := {*slugs} - {*known}:
            raise CommandError(_("There is no tournament {slug}.").format(slug=min(unknown)))
        matches = faults = 0
        for slug in slugs or known:
            with consistent_read():
                tournament = Tournament.objects.get(slug=slug)
                matches += tournament.matches.published().count()
                found = [*disagreements(tournament)]
            faults += len(found)
            for number, said in found:
                self.stdout.write(f"{slug} · {_('Match {n}').format(n=number)}: {said}")
        said = _("Matches checked: {matches}. Disagreements: {faults}.")
        self.stdout.write(said.format(matches=matches, faults=faults))
        if faults:
            raise SystemExit(1)
