"""Who did what."""

from django.core.paginator import Paginator
from django.http import HttpResponse

from tournaments.queries.activity import activity_in, described
from tournaments.services.staff import OFFICIALS
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import number_in

ROWS_PER_PAGE = 50


@organizer_page
def activity(visit: Visit) -> HttpResponse:
    tournament, asked = visit.tournament, visit.request.GET
    author, with_records = number_in(asked, "author"), "no_records" not in asked
    rows = activity_in(tournament, author=author, with_records=with_records)
    page = Paginator(rows, ROWS_PER_PAGE).get_page(asked.get("page"))
    return visit.render(
        "organizer/activity.html",
        page=page,
        rows=described(tournament, [*page]),
        people=tournament.staff.filter(role__in=OFFICIALS),
        author=author,
        with_records=with_records,
    )
