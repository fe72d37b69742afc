"""A dupla's own page, opened by its private link."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rules.game import Json
from rules.phrases import phrase, spell_score
from rules.refusal import Refusal
from scoring import paper
from tournaments.models import Call, Entry, Role
from tournaments.models.tournament import TableScoring
from tournaments.queries.attendance import place_on_waiting_list
from tournaments.queries.cards import MatchCard
from tournaments.queries.floor import awaited_by, place_in_queue
from tournaments.queries.forecast import call_expected
from tournaments.queries.journeys import Journey, journeys_of
from tournaments.queries.requests import waiting_report
from tournaments.services.attendance import check_in
from tournaments.services.calls import call_referee
from tournaments.services.consequences import Consent
from tournaments.services.entries import own_link
from tournaments.services.problems import Malformed
from tournaments.services.reports import answer_report, players_last_hand, report
from tournaments.web.access import Visit, staff_page
from tournaments.web.forms import Form, number_in
from tournaments.web.order_form import OrderForm
from tournaments.web.referee.console import RECENT_LINES
from tournaments.web.submissions import MatchPage
from tournaments.web.substitution_form import SubstitutionForm
from tournaments.web.taps import tapped_events


class ResultForm(Form):
    """A box per game and side, so that nobody has to guess whose tentos come first."""

    def __init__(self, page: MatchPage, *args: Any) -> None:
        super().__init__(*args)
        self.record, kept = page.record, page.record.state.games
        self.games = [
            [f"game{n}side{side}" for side in range(len(page.voice.sides))]
            for n in range(min(page.record.terms.options.best_of, 9))
        ]
        for n, names in enumerate(self.games):
            for side, name in enumerate(names):
                initial = kept[n][side] if n < len(kept) else None
                self.fields[name] = forms.IntegerField(
                    label=page.voice.sides[side], required=False, initial=initial
                )

    def rows(self) -> list[list[forms.BoundField]]:
        return [[self[name] for name in names] for names in self.games]

    def events(self) -> list[Json]:
        typed = [[self.cleaned_data[name] for name in names] for names in self.games]
        scores = [tuple(points or 0 for points in row) for row in typed if set(row) != {None}]
        events = paper.events_for_scores(self.record, scores, on_time=False)
        if any(event["type"] == "void" for event in events):
            kept = ", ".join(map(spell_score, self.record.state.games))
            reason = phrase(
                "The record already has {games}. If that is wrong, call a referee.", games=kept
            )
            raise Refusal("invalid_score", None, reason)
        return events


@staff_page(Role.PLAYER)
def player(visit: Visit, number: int) -> HttpResponse:
    tournament, posted = visit.tournament, visit.request.POST
    entry = get_object_or_404(tournament.entries, number=number)
    visit = visit.acting_as(own_link(entry, visit.actor))
    journey = journeys_of(tournament, [entry])[0]
    leg = journey.current or journey.latest
    page = (
        MatchPage(visit, leg.card.match)
        if leg and journey.current and leg.card.match.is_on and leg.card.match.table
        else None
    )

    substitution = SubstitutionForm(entry, posted if "leaving" in posted else None)
    result: ResultForm | OrderForm | None = None
    if page:
        kind = OrderForm if MatchCard(page.match).has_many_sides else ResultForm
        result = kind(page, posted if "result" in posted else None)
    if substitution.was_sent(visit):
        return visit.go_to("player", number, saying=_("The substitution is with the organizer."))
    if visit.is_post and not substitution.is_bound and _act(visit, journey, page, result):
        return visit.go_to("player", number)

    context = {
        "journey": journey,
        "substitution": substitution,
        "substitutions": entry.substitutions.all(),
        "calls": tournament.calls.filter(
            match__sides__entry=entry, answered_at=None
        ).select_related("answered_by"),
        "awaited": awaited_by(journey.current.card.match) if journey.current else [],
        "expected": call_expected(tournament, journey),
        "waiting_place": place_on_waiting_list(entry),
        "can_call": leg is not None,
        "place_in_queue": place_in_queue(tournament, journey.current.card.match)
        if journey.current
        else None,
    }
    if page is None:
        return visit.render("player/home.html", **context)
    return page.render("player/home.html", result=result, **context, **_scoring(page, entry))


def _scoring(page: MatchPage, entry: Entry) -> dict[str, object]:
    record, tournament, waiting = page.record, page.visit.tournament, waiting_report(page.match)
    return {
        "reported": page.reported(waiting),
        "lines": [line for line in reversed(page.lines) if line.score or line.annulled][
            :RECENT_LINES
        ],
        "must_answer": waiting is not None and waiting.entry_id != entry.id,
        "keeps_hands": tournament.table_scoring == TableScoring.HANDS,
        "may_report": tournament.table_scoring != TableScoring.OFF,
        **page.console_context(),
        "undo": page.void_of(players_last_hand(record, page.events)),
    }


def _act(
    visit: Visit, journey: Journey, page: MatchPage | None, result: ResultForm | OrderForm | None
) -> bool:
    """False leaves the result's form on screen, with its errors."""
    posted, who = visit.request.POST, (visit.tournament.id, visit.actor)
    if "check_in" in posted:
        check_in(*who, journey.entry.id)
    elif (reason := posted.get("call")) in Call.Reason.values:
        leg = journey.latest if reason == Call.Reason.APPEAL else journey.current
        leg = leg or journey.current or journey.latest
        call_referee(*who, leg.card.match.id if leg else 0, str(reason))
    elif answered := number_in(posted, "agree") or number_in(posted, "disagree"):
        answer_report(*who, answered, agrees="agree" in posted)
    elif page is None or result is None:
        raise Malformed("not_ready", _("Your match is not at a table now. Call a referee."))
    elif result.is_bound:
        with page.explaining(result):
            return result.is_valid() and _send(page, result.events())
        return False
    else:
        _send(page, tapped_events(page))
    return True


def _send(page: MatchPage, events: Sequence[Json]) -> bool:
    report(
        page.visit.tournament.id,
        page.visit.actor,
        page.match.id,
        page.submission(events, Consent()),
    )
    return True
