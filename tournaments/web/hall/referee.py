"""The referee's view of the hall: every table, and the calls that wait for someone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.urls import reverse

from tournaments.formats.advancement import Status
from tournaments.models import Call, Staff, Tournament
from tournaments.queries.hall.requests import open_calls, under_appeal, waiting_reports
from tournaments.queries.hall.status import HallStatus, first_of, tables_in_use
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.services.hall.referee_calls import answer_call
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import referee_action, referee_page
from tournaments.web.components.bars import Bar
from tournaments.web.components.basics import Button, Link, Notice, Pager, Tag, hour, pager_for
from tournaments.web.components.match_boxes import MatchList, match_list
from tournaments.web.components.referee_calls import calls_heading, reason_for
from tournaments.web.components.sides import SideScore, side_score
from tournaments.web.components.tiles import (
    TABLES_PER_PAGE,
    Tile,
    calls_notice,
    figures_legend,
    queue_list,
    tile,
    why_no_table_plays,
)
from tournaments.web.frame import Live
from tournaments.web.matches.number_form import MatchNumberForm
from tournaments.web.matches.pad import RefereePage, pad_for
from tournaments.web.visit import Visit

_FINISHED_SHOWN = 8


@dataclass(frozen=True, slots=True)
class WaitingCall:
    table: str
    reason: str
    detail: str
    button: Button


@dataclass(frozen=True, slots=True)
class BusyTable:
    table: str
    tile: Tile
    sides: list[SideScore]


@dataclass(frozen=True)
class RefereeHallPage(RefereePage):
    template: ClassVar[str] = "hall/referee.html"
    calls_heading: str
    calls: list[WaitingCall]
    notice: Notice | None
    legend: str
    busy: list[BusyTable]
    pager: Pager | None
    when_empty: str
    free: list[int]
    lists: list[MatchList]
    number_form: MatchNumberForm


@referee_page
def hall(visit: Visit) -> HttpResponse:
    number_form = MatchNumberForm(visit)
    if number_form.is_valid():
        return visit.go_to("console", number_form.cleaned_data["number"])
    return visit.show(_page(visit, number_form), Live())


@referee_action(on="referee-hall")
def claim_call(visit: Visit, call_id: int) -> HttpResponse:
    call = answer_call(visit.tournament.id, visit.actor, call_id, resolved=False)
    return visit.go_to("console", call.match.number)


@referee_action(on="referee-hall")
def resolve_call(visit: Visit, call_id: int) -> HttpResponse:
    answer_call(visit.tournament.id, visit.actor, call_id, resolved=True)
    return visit.go_to("referee-hall")


def _page(visit: Visit, number_form: MatchNumberForm) -> RefereeHallPage:
    tournament, staff, status = visit.tournament, visit.staff, HallStatus(visit.tournament)
    own_tables = Paginator(status.at_tables.covered_by(staff), TABLES_PER_PAGE)
    page = own_tables.get_page(visit.request.GET.get("page"))
    seated, calls = [MatchSummary(match) for match in page], open_calls(tournament, staff)
    reported = {
        *waiting_reports().filter(match__tournament=tournament).values_list("match", flat=True)
    }
    free = (
        tables_in_use(tournament).filter(match=None, closed=False).values_list("number", flat=True)
    )
    return RefereeHallPage(
        bar=Bar(_("The hall"), dotted(staff.name, tournament.name), to_the_start(visit)),
        pad=pad_for(visit),
        calls_heading=_("Needs attention") if tournament.is_a_season else calls_heading(len(calls)),
        calls=[_call(visit, call) for call in calls],
        notice=calls_notice(tournament, has_a_queue=status.queued_count > 0),
        legend=dotted(figures_legend(tournament, seated), _("time left")),
        busy=[_busy(tournament, summary, summary.match.id in reported) for summary in seated],
        pager=pager_for(visit.request, page),
        when_empty="" if seated else why_no_table_plays(status),
        free=[number for number in free if staff.covers(number)],
        lists=[*_lists(status, staff)],
        number_form=number_form,
    )


def to_the_start(visit: Visit) -> Link:
    url = visit.url("dashboard") if visit.staff.organizes else reverse("home")
    return Link(_("Go to the start"), url, icon="logo")


def _call(visit: Visit, call: Call) -> WaitingCall:
    if call.answered_by:
        button = Button(_("Resolved"), visit.url("resolve-call", call.id))
    else:
        button = Button(_("Take it"), visit.url("claim-call", call.id), "btn--primary")
    detail = dotted(call.entry.name, hour(call.asked_at), call.answered_by)
    return WaitingCall(str(call.match.table or "–"), reason_for(call), detail, button)


def _busy(tournament: Tournament, summary: MatchSummary, is_reported: bool) -> BusyTable:
    shown = tile(tournament, summary, "console")
    if is_reported:  # its grace period means nothing any more
        status = [Tag(_("Result reported"), "tag--call", "check")]
        shown = replace(shown, status=status, countdown={}, shows_grace=False)
    return BusyTable(str(summary.match.table or "–"), shown, [*map(side_score, summary.sides)])


def _lists(status: HallStatus, staff: Staff) -> Iterator[MatchList]:
    tournament = status.tournament
    appealed = under_appeal(tournament).covered_by(staff).filter(status=Status.FINISHED)
    yield match_list(tournament, _("Under appeal"), first_of(appealed), "console")
    if not staff.tables:
        yield queue_list(status, "console")
    finished = status.finished.covered_by(staff).exclude(id__in=[match.id for match in appealed])
    yield match_list(
        tournament, _("Finished matches"), first_of(finished, _FINISHED_SHOWN), "console"
    )
