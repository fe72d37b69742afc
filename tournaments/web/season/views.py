"""What the organizer does in a season."""

from dataclasses import dataclass
from typing import ClassVar

from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpResponse

from tournaments.queries.season.spelling import when_and_where
from tournaments.services.entries.editing import edit_entry
from tournaments.services.hall.referee_calls import answer_call
from tournaments.services.matches.reports import answer_report
from tournaments.services.problems import NotFound
from tournaments.services.season.calendars import reschedule_match, set_calendar
from tournaments.services.season.proposals import answer_proposal
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_action, organizer_form_page, organizer_page
from tournaments.web.components.basics import Link, Pager, pager_for
from tournaments.web.components.match_boxes import MatchBox, match_box
from tournaments.web.forms import Form, number_in
from tournaments.web.frame import Page
from tournaments.web.matches.open_match import OpenMatch
from tournaments.web.season.forms import CalendarForm, HomesForm, MoveForm, ReportHoursForm
from tournaments.web.season.rounds import chosen_stage, show_rounds
from tournaments.web.visit import Visit

HOMES_PER_PAGE = 64

season_action = organizer_action(on="organizer-season")


@dataclass(frozen=True)
class SeasonFormPage(Page):
    template: ClassVar[str] = "season/form.html"
    heading: str
    introduction: str
    form: Form
    links: list[Link]
    box: MatchBox | None = None
    pager: Pager | None = None


@organizer_page
def rounds(visit: Visit) -> HttpResponse:
    return show_rounds(visit) if visit.tournament.is_a_season else visit.go_to("organizer-tables")


@season_action
def save_calendar(visit: Visit) -> HttpResponse:
    stage = chosen_stage(visit)
    if stage.number != number_in(visit.request.GET, "stage"):
        raise NotFound("not_found", _("There is no such stage."))
    form = CalendarForm(stage, visit.sent)
    if form.is_valid():
        with form.explaining():
            set_calendar(visit.tournament.id, visit.actor, stage.number, form.calendar)
            said, query = _("The rounds have their dates."), f"?stage={stage.number}"
            return visit.go_to("organizer-season", saying=said, suffix=query)
    return show_rounds(visit, calendar_form=form)


@season_action
def save_report_hours(visit: Visit) -> HttpResponse:
    form = ReportHoursForm(visit.tournament, visit.sent)
    if form.is_saved_by(visit.actor):
        query = f"?stage={chosen_stage(visit).number}"
        return visit.go_to("organizer-season", saying=_("Saved."), suffix=query)
    return show_rounds(visit, hours_form=form)


@organizer_form_page
def date_match(visit: Visit, number: int) -> HttpResponse:
    if not visit.tournament.is_a_season:
        return visit.go_to("organizer-tables")
    opened = OpenMatch.numbered(visit, number)
    match, form = opened.match, MoveForm(opened.match, visit.sent)
    its_round = f"?stage={match.stage_number}&round={match.round}"
    if form.is_valid():
        with form.explaining():
            if move := form.move():
                reschedule_match(visit.tournament.id, visit.actor, match.id, **move)
            now = when_and_where(OpenMatch.numbered(visit, number).match)
            said = f"{opened.summary.numbered}: {now}"
            return visit.go_to("organizer-season", saying=said, suffix=its_round)
    page = SeasonFormPage(
        heading=dotted(opened.summary.numbered, opened.summary.title),
        introduction=_("A match that you move keeps its date when the calendar changes."),
        form=form,
        links=[
            Link(_("Back"), visit.url("organizer-season") + its_round),
            *[Link(_("Type the result"), opened.url("organizer-sheet"))] * match.is_playable,
        ],
        box=match_box(visit.tournament, opened.summary),
    )
    return visit.show(page)


@organizer_form_page
def homes(visit: Visit) -> HttpResponse:
    entries = visit.tournament.entries.holding_places().order_by("number")
    listed = Paginator(entries, HOMES_PER_PAGE).get_page(visit.request.GET.get("page"))
    form = HomesForm([*listed], visit.sent)
    if form.is_valid():
        with form.explaining(), transaction.atomic():
            for name in form.changes():
                entry, venue = form.entries[name], form.cleaned_data[name]
                edit_entry(visit.tournament.id, visit.actor, entry.id, venue=venue)
            query = f"?page={listed.number}"
            return visit.go_to("organizer-homes", saying=_("Saved."), suffix=query)
    page = SeasonFormPage(
        heading=_("Home venues"),
        introduction=_(
            "A match is at its first side's home, unless it is given another place. Anyone can "
            "see these, so name a bar or a district rather than a private address."
        ),
        form=form,
        links=[Link(_("Back"), visit.url("organizer-season"))],
        pager=pager_for(visit.request, listed),
    )
    return visit.show(page)


@season_action
def confirm_report(visit: Visit, report_id: int) -> HttpResponse:
    answer_report(visit.tournament.id, visit.actor, report_id, agrees=True)
    return visit.go_to("organizer-season", saying=_("The result is confirmed."))


@season_action
def refuse_report(visit: Visit, report_id: int) -> HttpResponse:
    answer_report(visit.tournament.id, visit.actor, report_id, agrees=False)
    return visit.go_to("organizer-season", saying=_("The result may now be reported again."))


@season_action
def accept_date(visit: Visit, proposal_id: int) -> HttpResponse:
    answer_proposal(visit.tournament.id, visit.actor, proposal_id, agrees=True)
    return visit.go_to("organizer-season", saying=_("The match has its new date."))


@season_action
def refuse_date(visit: Visit, proposal_id: int) -> HttpResponse:
    answer_proposal(visit.tournament.id, visit.actor, proposal_id, agrees=False)
    return visit.go_to("organizer-season", saying=_("The match keeps its date."))


@season_action
def resolve_call(visit: Visit, call_id: int) -> HttpResponse:
    answer_call(visit.tournament.id, visit.actor, call_id, resolved=True)
    return visit.go_to("organizer-season")
