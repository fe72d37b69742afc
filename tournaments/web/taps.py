"""A console's tap, sent at once or from a phone's queue."""

from datetime import timedelta

from django import forms
from django.http import HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from rules.game import Json
from rules.refusal import Refusal
from tournaments.queries.cards import MatchCard
from tournaments.queries.records import record_of, stored_events
from tournaments.services.problems import AgainstTheRules, Malformed, Problem
from tournaments.web.forms import JSONField
from tournaments.web.submissions import MatchPage

SAME_HAND_WITHIN = timedelta(seconds=15)


class TapForm(forms.Form):
    event = JSONField()
    then = JSONField(required=False)
    is_play = forms.BooleanField(required=False)


def tapped_events(page: MatchPage) -> list[Json]:
    """`undo` and `written` are for a phone with no connection, which cannot work them out."""
    posted, state = page.visit.request.POST, page.record.state
    form = TapForm(posted)
    tapped = (
        [form.cleaned_data["event"], form.cleaned_data["then"]] if form.is_valid() else [None, None]
    )
    event, then = tapped
    if not isinstance(event, dict) or not isinstance(then or {}, dict):
        raise Malformed("malformed", _("The request could not be read."))
    score = event.get("score")
    if event.get("type") == "undo":
        event = {"type": "void", "event": page.record.last_standing or 0}
    elif (
        event.get("type") == "written" and isinstance(score, list) and {*map(type, score)} == {int}
    ):
        event = event | state.game.written_score(score or [0])
    try:
        event = state.game.with_typed(event, dict(posted.lists()))
    except Refusal as refusal:
        raise AgainstTheRules.of(refusal, page.voice) from refusal
    needs_start = form.cleaned_data["is_play"] and not state.clock.started
    return [*([{"type": "start"}] if needs_start else []), event, *([then] if then else [])]


def take_tap(page: MatchPage) -> HttpResponse | None:
    """Save it, or return the page that asks first."""
    events = tapped_events(page)
    doubt = None if "is_meant" in page.visit.request.POST else _doubt(page, events)
    return doubt or page.submit(events)


def take_queued_tap(page: MatchPage) -> HttpResponse:
    match = page.match
    now = {"expected": match.event_count, "entries": match.entry_ids, "score": match.state["score"]}
    if latest := stored_events(match)[-1:]:
        line = page.lines_of(record_of(page.visit.tournament, match))[-1]
        now["latest"] = " · ".join(map(str, filter(None, [line.text, latest[0].author])))
    try:
        question = take_tap(page)
    except Problem as problem:
        return JsonResponse({"refused": problem.message, "code": problem.code, "now": now})
    if question:
        return JsonResponse({"asks": question.content.decode(), "now": now})
    # Not the match's count: on a repeat, that may include someone else's later entry.
    expected = len(page.events) + len(tapped_events(page))
    match.refresh_from_db(fields=["state"])
    return JsonResponse(
        {
            "expected": expected,
            "score": match.state["score"],
            "onPaper": MatchCard(match).is_on_paper,
        }
    )


def _doubt(page: MatchPage, events: list[Json]) -> HttpResponse | None:
    try:
        after = page.record.extend(events)
    except Refusal:
        return None  # the service says why
    event, outcome, meant = events[-1], after.state.outcome, {"is_meant": "1"}
    if event["type"] == "walkover" and outcome and page.record.state.scores:
        return page.ask("walkover", meant, preview=page.preview(after))
    if {*after.state.disqualified} - {*page.record.state.disqualified}:
        return page.ask(
            "disqualification", meant, preview=page.preview(after), line=page.lines_of(after)[-1]
        )
    if page.match.table is None and not page.match.has_begun and not outcome:
        elsewhere = [MatchCard(other) for other in page.match.keeping_its_sides().with_sides()]
        if elsewhere:
            return page.ask("uncalled", meant, elsewhere=elsewhere)
    # The page follows the match live, so a second referee's tap for the same hand is not stale.
    last = page.events[-1] if page.events else None
    if last is None or last.author in (None, page.visit.staff):
        return None
    is_same = (
        last.body | {"at": None} == event | {"at": None}
        or last.body["type"] == event["type"] == "void"
    )
    if is_same and timezone.now() - last.saved_at < SAME_HAND_WITHIN:
        return page.ask("echo", meant, author=last.author)
    return None
