"""What players can do with their link."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from tournaments.models import Call, Role
from tournaments.services.entries.attendance import check_in
from tournaments.services.hall.referee_calls import call_referee
from tournaments.services.matches.reports import answer_report, report
from tournaments.services.matches.taps import save_players_tap
from tournaments.services.problems import Malformed, Problem
from tournaments.text.wording import gettext as _
from tournaments.web.access import action_for, page_for, visit_by
from tournaments.web.entries.substitutions import SubstitutionForm
from tournaments.web.forms import read_buttons_form
from tournaments.web.matches.taps import refusal_of, respond_to_tap
from tournaments.web.player.page import OwnEntry, result_form_for
from tournaments.web.visit import Visit

player_action = action_for(Role.PLAYER, on="player")


class CallForm(forms.Form):
    reason = forms.ChoiceField(choices=Call.Reason.choices)


@page_for(Role.PLAYER)
def player(visit: Visit, number: int) -> HttpResponse:
    return OwnEntry.numbered(visit, number).show()


@player_action
def arrive(visit: Visit, number: int) -> HttpResponse:
    own = OwnEntry.numbered(visit, number)
    check_in(visit.tournament.id, own.visit.actor, own.entry.id)
    return visit.go_to("player", number)


@player_action
def call(visit: Visit, number: int) -> HttpResponse:
    own = OwnEntry.numbered(visit, number)
    journey = own.journey
    reason = read_buttons_form(CallForm, visit.sent).cleaned_data["reason"]
    # An appeal is about what was played, though the next match may have been called since.
    about = journey.latest if reason == Call.Reason.APPEAL else None
    about = about or journey.current or journey.latest
    call_referee(visit.tournament.id, own.visit.actor, about.match.id if about else 0, reason)
    return visit.go_to("player", number)


@player_action
def report_result(visit: Visit, number: int) -> HttpResponse:
    own = OwnEntry.numbered(visit, number)
    if visit.tournament.is_a_season:  # a tab from before it became one
        raise Malformed("not_ready", _("That was not saved. Open the match, and report it there."))
    if own.opened is None:
        raise Malformed("not_ready", _("Your match is not at a table now. Call a referee."))
    form = result_form_for(own.opened, visit.sent)
    if form.is_valid():
        with own.opened.explaining(form):
            submission = own.opened.submission(form.events())
            report(visit.tournament.id, own.visit.actor, own.opened.match.id, submission)
            return visit.go_to("player", number)
    return own.show(result_form=form)


@player_action
def agree(visit: Visit, number: int, report_id: int) -> HttpResponse:
    actor = OwnEntry.numbered(visit, number).visit.actor
    answer_report(visit.tournament.id, actor, report_id, agrees=True)
    said = _("The result is confirmed.") if visit.tournament.is_a_season else ""
    return visit.go_to("player", number, saying=said)


@player_action
def disagree(visit: Visit, number: int, report_id: int) -> HttpResponse:
    actor = OwnEntry.numbered(visit, number).visit.actor
    answer_report(visit.tournament.id, actor, report_id, agrees=False)
    return visit.go_to("player", number)


@player_action
def ask_for_substitution(visit: Visit, number: int) -> HttpResponse:
    own = OwnEntry.numbered(visit, number)
    form = SubstitutionForm(own.entry, visit.sent)
    if form.is_sent_by(own.visit):
        return visit.go_to("player", number, saying=_("Your request went to the organizer."))
    return own.show(substitution_form=form)


@never_cache
@require_POST
def players_tap(request: HttpRequest, slug: str, number: int, match_number: int) -> HttpResponse:
    try:
        own = OwnEntry.numbered(visit_by(request, slug, Role.PLAYER), number)
        return respond_to_tap(own.visit, match_number, save_players_tap)
    except Problem as problem:
        return refusal_of(problem)
