"""Where the day stands, and the next step."""

from django.http import HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from tournaments.models import Draw, Role
from tournaments.queries.cards import MatchCard
from tournaments.queries.course import course_of
from tournaments.queries.draws import due_draw
from tournaments.queries.floor import floor_of
from tournaments.queries.forecast import forecast_of
from tournaments.queries.placings import results_of
from tournaments.queries.printed import outdated_origins
from tournaments.queries.requests import open_calls, under_appeal
from tournaments.queries.titles import stage_title
from tournaments.services.substitutions import decide_substitution
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import number_in


@organizer_page
def dashboard(visit: Visit) -> HttpResponse:
    tournament, now = visit.tournament, timezone.now()
    posted = visit.request.POST
    if asked := number_in(posted, "approve") or number_in(posted, "refuse"):
        decide_substitution(tournament.id, visit.actor, asked, approved="approve" in posted)
        return visit.go_to("dashboard", saying=gettext("Saved."))
    floor = floor_of(tournament)
    course = course_of(tournament)
    return visit.render(
        "organizer/dashboard.html",
        entry_count=tournament.entries.signed_up().count(),
        has_referees=tournament.staff.filter(role=Role.REFEREE, revoked=False).exists(),
        draw=Draw.objects.standing_in(tournament).last(),
        due=due_draw(tournament, course),
        plan=" + ".join(stage_title(stage) for stage, _ in course),
        floor=floor,
        forecast=forecast_of(tournament),
        outdated=outdated_origins(tournament, visit.origin),
        results=results_of(tournament, course),
        late=[card for card in floor.at_tables if card.is_late(now)],
        appealed=[MatchCard(match) for match in under_appeal(tournament)],
        calls=open_calls(tournament, visit.staff),
        substitutions=tournament.substitutions.filter(answered_at=None).select_related("entry"),
        public_address=visit.origin + reverse("public", args=[tournament.slug]),
    )
