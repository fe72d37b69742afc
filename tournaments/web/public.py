"""What anyone can see, with no login."""

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from tournaments.addresses import served_origin
from tournaments.models import Draw, Publication, Tournament
from tournaments.queries.cards import MatchCard
from tournaments.queries.conduct import conduct_cards
from tournaments.queries.course import course_of
from tournaments.queries.draws import DrawCard
from tournaments.queries.floor import floor_of
from tournaments.queries.forecast import call_expected
from tournaments.queries.journeys import find_entries, journeys_of
from tournaments.queries.placings import results_of
from tournaments.queries.records import sheets_of
from tournaments.queries.regulation import regulation_of
from tournaments.queries.screen import screen_of
from tournaments.web.access import early_page, public_page
from tournaments.web.stages import stage_context

ENTRIES_PER_PAGE = 64


def _render(
    request: HttpRequest, tournament: Tournament, name: str, **context: object
) -> HttpResponse:
    return render(request, f"public/{name}.html", {"tournament": tournament, **context})


@public_page
def stage(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return _render(
        request, tournament, "stage", **stage_context(request, tournament, course_of(tournament))
    )


@public_page
def draws(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    entries = tournament.entries.in_bulk()
    retracted = tournament.matches.filter(publication=Publication.RETRACTED)
    written_to = retracted.filter(Q(event_count__gt=0) | Q(sheet__gt=1)).with_sides()
    return _render(
        request,
        tournament,
        "draws",
        draws=[DrawCard(draw, entries) for draw in Draw.objects.published_in(tournament)],
        annulled=[
            sheet for each in written_to for sheet in sheets_of(tournament, each) if sheet.lines
        ],
    )


@public_page
def tables(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return _render(request, tournament, "tables", floor=floor_of(tournament))


@public_page
def entries(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    typed = request.GET.get("q", "")
    found = find_entries(tournament.entries.signed_up(), typed).order_by("folded_name")
    page = Paginator(found, ENTRIES_PER_PAGE).get_page(request.GET.get("page"))
    journeys = journeys_of(tournament, list(page))
    return _render(request, tournament, "entries", journeys=journeys, page=page, typed=typed)


@public_page
def entry(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    found = get_object_or_404(tournament.entries.signed_up(), number=number)
    journey, substitutions = (
        journeys_of(tournament, [found])[0],
        found.substitutions.filter(approved=True),
    )
    rulings = conduct_cards(tournament, found.conduct.filter(annulled=False))
    return _render(
        request,
        tournament,
        "entry",
        journey=journey,
        substitutions=substitutions,
        rulings=rulings,
        expected=call_expected(tournament, journey),
    )


@public_page
def match(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    found = get_object_or_404(tournament.matches.published().with_sides(), number=number)
    *annulled, latest = sheets_of(tournament, found)
    return _render(
        request, tournament, "match", card=MatchCard(found), lines=latest.lines, annulled=annulled
    )


@public_page
def places(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return _render(request, tournament, "places", results=results_of(tournament))


@early_page
def regulation(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return _render(request, tournament, "regulation", chapters=regulation_of(tournament))


@early_page
def tv(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    address = served_origin() + reverse("public", args=[tournament.slug])
    return _render(request, tournament, "tv", screen=screen_of(tournament), address=address)


@early_page
def live(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """The live router answers this route. Without it, 204 tells a browser that nothing streams."""
    return HttpResponse(status=204)
