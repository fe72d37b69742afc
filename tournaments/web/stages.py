"""The stage that an address asks for, which the public and the organizer see alike."""

from django.http import HttpRequest

from tournaments.formats.course import Course
from tournaments.models import Tournament
from tournaments.queries.placings import results_of
from tournaments.queries.stages import Wanted, stage_view
from tournaments.web.forms import number_in


def stage_context(
    request: HttpRequest, tournament: Tournament, course: Course
) -> dict[str, object]:
    """By default the latest that is drawn."""
    stages = zip(tournament.stages.all(), course, strict=False)
    drawn = [stage for stage, (_, history) in stages if history.layouts]
    if not drawn:
        return {}
    asked = number_in(request.GET, "stage")
    wanted = Wanted(*(number_in(request.GET, name) for name in ("group", "round", "page", "match")))
    shown = next((stage for stage in drawn if stage.number == asked), drawn[-1])
    return {
        "stages": drawn,
        "view": stage_view(tournament, course, shown, wanted),
        "results": results_of(tournament, course),
        "entry_count": len(course[0][1].entrants),
    }
