"""What anyone can see, with no login."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from scoring.sheet import sheet_lines
from tournaments.models import Draw, Publication, Tournament
from tournaments.queries.brackets import bracket_of, floor_of
from tournaments.queries.cards import MatchCard
from tournaments.queries.journeys import find_entries, journeys_of
from tournaments.queries.placings import results_of
from tournaments.queries.records import annulled_sheets, record_of, voice_of
from tournaments.web.access import public_page

ENTRIES_PER_PAGE = 64


def _render(
    request: HttpRequest, tournament: Tournament, name: str, **context: object
) -> HttpResponse:
    return render(request, f"public/{name}.html", {"tournament": tournament, **context})


@public_page
def bracket(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return _render(
        request,
        tournament,
        "bracket",
        bracket=bracket_of(tournament.matches.published().with_sides()),
        results=results_of(tournament),
        entry_count=tournament.entries.signed_up().count(),
        draw=Draw.objects.get(stage__tournament=tournament, publication=Publication.PUBLISHED),
    )


@public_page
def tables(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return _render(request, tournament, "tables", floor=floor_of(tournament))


@public_page
def entries(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    typed = request.GET.get("q", "")
    found = find_entries(tournament, typed).order_by("folded_name")
    page = Paginator(found, ENTRIES_PER_PAGE).get_page(request.GET.get("page"))
    journeys = journeys_of(tournament, list(page))
    return _render(request, tournament, "entries", journeys=journeys, page=page, typed=typed)


@public_page
def entry(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    found = get_object_or_404(tournament.entries.signed_up(), number=number)
    return _render(request, tournament, "entry", journey=journeys_of(tournament, [found])[0])


@public_page
def match(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    found = get_object_or_404(tournament.matches.published().with_sides(), number=number)
    return _render(
        request,
        tournament,
        "match",
        card=MatchCard(found),
        lines=sheet_lines(record_of(tournament, found), voice_of(found.entry_ids)),
        annulled=annulled_sheets(tournament, found),
    )


@public_page
def places(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return _render(request, tournament, "places", results=results_of(tournament))


@public_page
def live(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """The live router answers this route. Without it, 204 tells a browser that nothing streams."""
    return HttpResponse(status=204)
