"""Where the day stands, and the next step."""

from django.http import HttpResponse
from django.urls import reverse
from django.utils import timezone

from tournaments.models import Draw, Publication, Role
from tournaments.queries.brackets import floor_of
from tournaments.queries.placings import results_of
from tournaments.web.access import Visit, organizer_page


@organizer_page
def dashboard(visit: Visit) -> HttpResponse:
    tournament, now = visit.tournament, timezone.now()
    floor = floor_of(tournament)
    standing = Draw.objects.filter(stage__tournament=tournament)
    return visit.render(
        "organizer/dashboard.html",
        entry_count=tournament.entries.signed_up().count(),
        has_referees=tournament.staff.filter(role=Role.REFEREE, revoked=False).exists(),
        draw=standing.exclude(publication=Publication.RETRACTED).last(),
        floor=floor,
        results=results_of(tournament),
        late=[card for card in floor.at_tables if card.is_late(now)],
        appealed=[
            card for card in floor.at_tables + floor.finished if card.match.state["open_appeals"]
        ],
        public_address=visit.origin + reverse("public", args=[tournament.slug]),
    )


@organizer_page
def podium(visit: Visit) -> HttpResponse:
    return visit.render("organizer/podium.html", results=results_of(visit.tournament))
