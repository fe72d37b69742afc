"""The stages, the final places and the clubs, as anyone sees them."""

from dataclasses import dataclass
from typing import ClassVar

from django.http import Http404, HttpRequest, HttpResponse

from tournaments.formats.stage_histories import graph_of
from tournaments.models import Tournament
from tournaments.queries.draws.club_columns import ClubTable, spelt_tables
from tournaments.queries.draws.clubs import latest_club_tables_of
from tournaments.queries.draws.placings import results_of
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import public_page
from tournaments.web.components.basics import spell_entries
from tournaments.web.components.places import Places, places
from tournaments.web.components.stages import ShownStage, shown_stage
from tournaments.web.frame import Live, Page, show


@dataclass(frozen=True)
class StagePage(Page):
    template: ClassVar[str] = "draws/stage.html"
    about: str
    stage: ShownStage
    takes_signups: bool
    """For a category that is still to be drawn."""


@public_page
def stage(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    histories = stage_histories_of(tournament)
    shown = shown_stage(request, tournament, histories, "public-match")
    if shown is None:  # the draw was taken back just now
        raise Http404
    _format, first_stage = histories[graph_of(histories).leading_to(shown.number)[0] - 1]
    about = dotted(
        spell_entries(len(first_stage.entrants)), _(tournament.ruleset.title), shown.title
    )
    live = Live(patches_matches=shown.bracket is not None)
    return show(request, StagePage(about, shown, tournament.takes_signups), tournament, live=live)


@dataclass(frozen=True)
class PlacesPage(Page):
    template: ClassVar[str] = "draws/places.html"
    places: Places


@public_page
def final_places(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    page = PlacesPage(places(tournament, results_of(tournament)))
    return show(request, page, tournament, live=Live())


@dataclass(frozen=True)
class ClubsPage(Page):
    template: ClassVar[str] = "draws/clubs.html"
    tables: list[ClubTable]


@public_page
def clubs(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    page = ClubsPage(spelt_tables(tournament, latest_club_tables_of(tournament)))
    return show(request, page, tournament, live=Live())
