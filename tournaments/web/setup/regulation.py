"""The tournament's regulation, as its settings make it."""

from dataclasses import dataclass
from typing import ClassVar

from django.http import HttpRequest, HttpResponse

from tournaments.models import Tournament
from tournaments.queries.setup.regulation import Paragraph, regulation_of
from tournaments.text.wording import gettext as _
from tournaments.web.access import early_public_page
from tournaments.web.frame import Page, show


@dataclass(frozen=True)
class RegulationPage(Page):
    template: ClassVar[str] = "setup/regulation.html"
    game: str
    chapters: list[tuple[str, list[Paragraph]]]


@early_public_page
def regulation(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    page = RegulationPage(_(tournament.ruleset.title), regulation_of(tournament))
    return show(request, page, tournament)
