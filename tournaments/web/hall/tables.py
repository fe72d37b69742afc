"""Tables and time: the clocks, holding calls, closing a table, moving a match, a round's start."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse

from rules.events import CLOCK_EVENTS
from tournaments.models import Match, Table
from tournaments.queries.hall.status import HallStatus, tables_in_use
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.services.hall import controls
from tournaments.services.hall.clocks import clock_event, set_clocks
from tournaments.services.setup.tournaments import change_settings
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext
from tournaments.web.access import organizer_action, organizer_page
from tournaments.web.components.basics import Attributes, Button, Notice, Pager, pager_for
from tournaments.web.components.match_boxes import MatchList
from tournaments.web.components.tiles import TABLES_PER_PAGE, Tile, calls_notice, queue_list, tile
from tournaments.web.forms import SwitchForm, number_in, read_buttons_form
from tournaments.web.frame import Live, Page
from tournaments.web.hall.table_forms import ClockForm, MoveForm, RoundStartForm
from tournaments.web.visit import Visit


@dataclass(frozen=True, slots=True)
class TableControls:
    number: int
    situation: str
    countdown: Attributes
    tile: Tile | None
    is_closed: bool
    buttons: list[Button]


@dataclass(frozen=True)
class TablesPage(Page):
    template: ClassVar[str] = "hall/tables.html"
    key: str
    calls_button: Button
    notice: Notice | None
    tables: list[TableControls]
    pager: Pager | None
    queue: MatchList
    move_form: MoveForm
    start_form: RoundStartForm


@organizer_page
def tables(visit: Visit) -> HttpResponse:
    if visit.tournament.is_a_season:
        return visit.go_to("organizer-season")
    return _show(visit, MoveForm(), RoundStartForm(visit.tournament))


@organizer_action(on="organizer-tables")
def change_clocks(visit: Visit, action: str) -> HttpResponse:
    if action not in CLOCK_EVENTS:
        raise Http404
    sent = read_buttons_form(ClockForm, visit.sent).cleaned_data
    key = f"{sent['key']}:{action}:{sent['table']}" if sent["key"] else ""
    event = clock_event(action)
    reached = set_clocks(visit.tournament.id, visit.actor, event, table=sent["table"], key=key)
    if not reached:
        return _back(visit, _("No table needed that."))
    said = ngettext("Done at table {numbers}.", "Done at tables {numbers}.", len(reached))
    return _back(visit, said.format(numbers=", ".join(map(str, reached))))


@organizer_action(on="organizer-tables")
def hold_calls(visit: Visit) -> HttpResponse:
    held = read_buttons_form(SwitchForm, visit.sent).cleaned_data["is_on"]
    change_settings(visit.tournament.id, visit.actor, calls_held=held)
    return _back(visit, _("No new match will be called.") if held else _("Calls have resumed."))


@organizer_action(on="organizer-tables")
def close_table(visit: Visit, table: int) -> HttpResponse:
    closed = read_buttons_form(SwitchForm, visit.sent).cleaned_data["is_on"]
    controls.close_table(visit.tournament.id, visit.actor, table, closed=closed)
    said = _("Table {n} gets no more matches. One only called there went back to the queue.")
    return _back(visit, said.format(n=table) if closed else _("Saved."))


@organizer_action(on="organizer-tables")
def move_match(visit: Visit) -> HttpResponse:
    tournament, form = visit.tournament, MoveForm(visit.sent)
    if form.is_valid():
        match = tournament.matches.published().filter(number=form.cleaned_data["match"]).first()
        with form.explaining():
            table = form.cleaned_data["table"]
            controls.move_match(tournament.id, visit.actor, match.id if match else 0, table)
            return _back(visit, _("Saved."))
    return _show(visit, form, RoundStartForm(tournament))


@organizer_action(on="organizer-tables")
def set_round_start(visit: Visit) -> HttpResponse:
    tournament, form = visit.tournament, RoundStartForm(visit.tournament, visit.sent)
    if form.is_valid():
        stage, round_id = form.rounds[form.cleaned_data["round"]]
        with form.explaining():
            start = form.cleaned_data["at"]
            controls.fix_round_start(tournament.id, visit.actor, stage, round_id, start)
            return _back(visit, _("Saved."))
    return _show(visit, MoveForm(), form)


def _back(visit: Visit, said: str) -> HttpResponse:
    return visit.go_to("organizer-tables", saying=said, suffix=_own_page(visit))


def _own_page(visit: Visit) -> str:
    page = number_in(visit.request.GET, "page")
    return f"?page={page}" if page else ""


def _show(visit: Visit, move_form: MoveForm, start_form: RoundStartForm) -> HttpResponse:
    tournament, hall = visit.tournament, HallStatus(visit.tournament)
    in_use = Paginator(tables_in_use(tournament), TABLES_PER_PAGE)
    page = in_use.get_page(visit.request.GET.get("page"))
    seated = hall.at_tables.in_bulk([table.match_id for table in page if table.match_id])
    url = visit.url("organizer-hold-calls")
    if tournament.calls_held:
        calls_button = Button(_("Resume the calls"), url, "btn--gold", "is_on", "false")
    else:
        calls_button = Button(_("Hold the calls"), url, "", "is_on", "true")
    shown = TablesPage(
        key=secrets.token_hex(16),
        calls_button=calls_button,
        notice=calls_notice(tournament, has_a_queue=hall.queued_count > 0),
        tables=[_controls(visit, table, seated.get(table.match_id)) for table in page],
        pager=pager_for(visit.request, page),
        queue=queue_list(hall, "console"),
        move_form=move_form,
        start_form=start_form,
    )
    return visit.show(shown, Live() if tournament.published else None)


def _controls(visit: Visit, table: Table, match: Match | None) -> TableControls:
    shown = tile(visit.tournament, MatchSummary(match), "console") if match else None
    label, closes = (_("Unblock"), "false") if table.closed else (_("Block"), "true")
    url = visit.url("organizer-close-table", table.number) + _own_page(visit)
    return TableControls(
        number=table.number,
        situation=shown.situation if shown else "free",
        countdown=shown.countdown if shown else {},
        tile=shown,
        is_closed=table.closed,
        buttons=[
            *(_clock_buttons(visit, match) if match else ()),
            Button(label, url, "btn--small", "is_on", closes),
        ],
    )


def _clock_buttons(visit: Visit, match: Match) -> Iterator[Button]:
    def button(label: str, action: str) -> Button:
        return Button(label, visit.url("organizer-clocks", action) + _own_page(visit), "btn--small")

    clock = match.state["clock"]
    if not clock["started"]:
        yield button(_("Start"), "start")
        return
    yield button(_("Resume"), "resume") if clock["paused"] else button(_("Pause"), "pause")
    if clock["limit"]:
        yield button("+5 min", "extend")
