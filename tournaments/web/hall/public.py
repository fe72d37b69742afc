"""The tables as anyone sees them."""

from dataclasses import dataclass
from typing import ClassVar

from django.http import HttpRequest, HttpResponse

from tournaments.models import Tournament
from tournaments.queries.hall.status import HallStatus
from tournaments.web.access import public_page
from tournaments.web.components.tiles import HallOverview, hall_overview
from tournaments.web.frame import Live, Page, show


@dataclass(frozen=True)
class PublicTablesPage(Page):
    template: ClassVar[str] = "hall/public.html"
    hall: HallOverview


@public_page
def tables(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    page = PublicTablesPage(hall_overview(request, HallStatus(tournament), "public-match"))
    return show(request, page, tournament, live=Live())
