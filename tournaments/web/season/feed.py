"""The calendar that phones subscribe to."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import get_language

from tournaments.installation.addresses import origin_of
from tournaments.models import Tournament
from tournaments.queries.remembered import Memory
from tournaments.web.access import public_page
from tournaments.web.forms import number_in

_FEEDS: Memory[bytes] = Memory(64)


@public_page
def feed(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    from tournaments.documents.calendar_feed import calendar_feed  # icalendar takes much memory

    entry = None
    if "entry" in request.GET:
        entry = get_object_or_404(
            tournament.entries.signed_up(), number=number_in(request.GET, "entry") or 0
        )
    address = origin_of(request) + reverse("public", args=[tournament.slug])
    content = _FEEDS.recall(
        tournament,
        (tournament.version, address, get_language()),
        lambda: calendar_feed(tournament, entry, address),
        part=entry and entry.id,
    )
    return HttpResponse(content, content_type="text/calendar; charset=utf-8")
