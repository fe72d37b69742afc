"""The console that keeps one match, hand by hand or card by card."""

from django.http import HttpResponse
from django.shortcuts import redirect

from rules.game import Topic
from tournaments.queries.requests import disputed_report, open_calls, waiting_report
from tournaments.web.access import Visit, referee_page
from tournaments.web.submissions import MatchPage
from tournaments.web.taps import take_queued_tap, take_tap

RECENT_LINES = 6


@referee_page
def console(visit: Visit, number: int) -> HttpResponse:
    page, request = MatchPage.numbered(visit, number), visit.request
    if visit.is_post and "X-Queued" in request.headers:
        return take_queued_tap(page)
    if visit.is_post:
        return take_tap(page) or redirect(request.get_full_path())

    record, depth = page.record, request.GET.get("depth")
    by_card = depth == "card" or (depth is None and page.match.state["turn"] is not None)
    by_card &= visit.tournament.ruleset.is_kept_by_card
    recent = [line for line in reversed(page.lines) if by_card or line.topic != Topic.CARD][
        :RECENT_LINES
    ]
    last, size = record.last_standing, record.state.game.size
    return page.render(
        "referee/console.html",
        by_card=by_card and page.match.is_on,
        **page.console_context(by_card=by_card),
        starts=[
            {"type": "start", "dealer": seat}
            for seat in range(size.seats)
            if seat % size.sides not in record.state.removed
        ],
        walkovers=[{"type": "walkover", "absent": [side]} for side in range(len(page.voice.sides))],
        can_start=record.accepts({"type": "start"}),
        can_appeal=bool(page.appealable()),
        time_called=record.state.time_called,
        undo=page.void_of(last),
        last_at=None if last is None else record.lines[last].at,
        lines=[(line, page.events[line.index].author) for line in recent],
        latest=next((line for line in recent if line.stands), None),
        calls=[
            call for call in open_calls(visit.tournament, visit.staff) if call.match == page.match
        ],
        reported=page.reported(waiting_report(page.match) or disputed_report(page.match)),
    )
