"""The hall: every table, and the calls that wait for a referee."""

from django.http import HttpResponse, JsonResponse
from django.urls import reverse

from tournaments.queries.cards import MatchCard
from tournaments.queries.floor import floor_of, tables_in_use
from tournaments.queries.requests import open_calls, under_appeal
from tournaments.services.calls import answer_call
from tournaments.web.access import Visit, referee_page
from tournaments.web.forms import number_in
from tournaments.web.match_number import MatchNumberForm


@referee_page
def floor(visit: Visit) -> HttpResponse:
    tournament, staff = visit.tournament, visit.staff
    if claimed := number_in(visit.request.POST, "claim"):
        call = answer_call(tournament.id, visit.actor, claimed, resolved=False)
        return visit.go_to("console", call.match.number)
    if resolved := number_in(visit.request.POST, "resolve"):
        answer_call(tournament.id, visit.actor, resolved, resolved=True)
        return visit.go_to("floor")
    form = MatchNumberForm(visit)
    if form.is_valid():
        return visit.go_to("console", form.cleaned_data["number"])

    hall = floor_of(tournament)
    seated = {card.match.table: card for card in hall.at_tables}
    tables = [table for table in tables_in_use(tournament) if staff.covers(table.number)]
    return visit.render(
        "referee/floor.html",
        form=form,
        calls=open_calls(tournament, staff),
        busy=[card for card in hall.at_tables if staff.covers(card.match.table)],
        free=[table.number for table in tables if table.number not in seated and not table.closed],
        appealed=[
            MatchCard(m) for m in under_appeal(tournament) if not m.is_on and staff.covers(m.table)
        ],
        finished=[
            card for card in hall.finished if staff.covers(card.match.table) and card.mood != "hold"
        ],
        floor=hall,
    )


@referee_page
def snapshot(visit: Visit) -> HttpResponse:
    """What a phone keeps, to go from table to table with no connection."""
    seated = visit.tournament.matches.occupying().with_sides().order_by("table")
    return JsonResponse(
        {
            "matches": [
                {
                    "address": reverse("console", args=[visit.tournament.slug, match.number]),
                    "number": match.number,
                    "table": match.table,
                    "sides": [side.name for side in MatchCard(match).sides],
                    "score": match.state["score"],
                    "onPaper": MatchCard(match).is_on_paper,
                    "expected": match.event_count,
                    "entries": match.entry_ids,
                }
                for match in seated
                if visit.staff.covers(match.table)
            ]
        }
    )
