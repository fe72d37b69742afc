"""Pictures, texts and logos, as anyone gets them. The live router keeps them for everyone."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from tournaments.documents.pictures.gallery import card_of, post_of
from tournaments.documents.pictures.logos import for_a_page
from tournaments.models import Tournament
from tournaments.queries.accounts.roles import staff_in
from tournaments.queries.remembered import Memory
from tournaments.queries.setup.local_speech import speak_as_in
from tournaments.queries.sharing.bulletins import Pairings, Podium, TableBulletin
from tournaments.queries.sharing.current import CurrentBulletins
from tournaments.queries.sharing.texts import text_of
from tournaments.web.access import actor_of
from tournaments.web.forms import number_in
from tournaments.web.sharing.topics import Topic, address_to_share

_FOR_EVER = "max-age=31536000, immutable"
_small_logos: Memory[bytes] = Memory(256)


@require_safe
def card(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = _announced(request, slug)
    return HttpResponse(
        card_of(tournament, CurrentBulletins(tournament).of_the_moment()), "image/png"
    )


@require_safe
def picture(request: HttpRequest, slug: str, topic: Topic) -> HttpResponse:
    tournament = _announced(request, slug)
    parts, page = _listing(request, tournament, topic).parts(), number_in(request.GET, "page") or 1
    if page > len(parts):
        raise Http404
    drawn = post_of(tournament, parts[page - 1], address_to_share(tournament))
    return HttpResponse(drawn, "image/png")


@require_safe
def text(request: HttpRequest, slug: str, topic: Topic) -> HttpResponse:
    tournament = _announced(request, slug)
    said = text_of(tournament, _listing(request, tournament, topic), address_to_share(tournament))
    return HttpResponse(said, "text/plain; charset=utf-8")


@require_safe
def logo(request: HttpRequest, slug: str, digest: str) -> HttpResponse:
    tournament = _announced(request, slug)
    found = tournament.logos.defer("content").filter(digest=digest).first()
    if found is None:
        raise Http404
    small = _small_logos.recall(tournament, None, lambda: for_a_page(found), part=digest)
    return HttpResponse(small, "image/webp", headers={"Cache-Control": _FOR_EVER})


def _announced(request: HttpRequest, slug: str) -> Tournament:
    """Until it is, only its staff see it."""
    tournament = get_object_or_404(Tournament, slug=slug)
    if not tournament.is_announced and staff_in(tournament, actor_of(request)) is None:
        raise Http404
    speak_as_in(tournament)
    return tournament


def _listing(
    request: HttpRequest, tournament: Tournament, topic: Topic
) -> TableBulletin | Pairings | Podium:
    bulletins, asked = (
        CurrentBulletins(tournament, number_in(request.GET, "stage")),
        number_in(request.GET, "round"),
    )
    listing = topic.listing_in(bulletins, asked) if tournament.published else None
    if listing is None:
        raise Http404
    return listing
