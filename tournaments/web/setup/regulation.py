"""The tournament's regulation, as its settings make it."""

from dataclasses import dataclass
from typing import ClassVar

from django.http import HttpRequest, HttpResponse

from tournaments.models import Tournament
from tournaments.queries.setup.regulation import Paragraph, regulation_of
from tournaments.web.access import early_public_page
from tournaments.web.frame import Page, show


@dataclass(frozen=True)
class RegulationPage(Page):
    template: ClassVar[str] = "setup/regulation.html"
    chapters: list[tuple[str, list[Paragraph]]]


@early_public_page
def regulation(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return show(request, RegulationPage(regulation_of(tournament)), tournament)
