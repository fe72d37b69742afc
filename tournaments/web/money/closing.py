"""The page that closes the accounts, and on which other lines are entered or reversed."""

from dataclasses import dataclass
from typing import ClassVar
from urllib.parse import urlencode

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse

from tournaments.models import Payment
from tournaments.money.amounts import figure, reais
from tournaments.queries.money.closing import Row, Statement, closing_of
from tournaments.queries.money.lines import (
    kind_names,
    lines_of,
    method_names,
    spell_line,
    standing_of,
    taker_of,
    time_of,
)
from tournaments.services.money.lines import add_line, reverse_line
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_action, organizer_page
from tournaments.web.components.basics import Pager, Tag, pager_for
from tournaments.web.components.printing import DocumentButton, document_button
from tournaments.web.frame import Live, Page
from tournaments.web.money.forms import LineForm, SharesForm
from tournaments.web.visit import Visit

LINES_PER_PAGE = 50
MOST_ROWS_SHOWN = 64
_POLL_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Total:
    label: str
    amount: str


@dataclass(frozen=True, slots=True)
class ShownRow:
    label: str
    figures: list[str]
    url: str
    """It fills the form in with the line that would settle the row."""


@dataclass(frozen=True, slots=True)
class ShownStatement:
    title: str
    columns: list[str]
    rows: list[ShownRow]
    remark: str


@dataclass(frozen=True, slots=True)
class ShownLine:
    title: str
    detail: str
    note: str
    amount: str
    standing: Tag | None
    reversal_url: str


@dataclass(frozen=True)
class ClosingPage(Page):
    template: ClassVar[str] = "money/closing.html"
    totals: list[Total]
    downloads: list[DocumentButton]
    statements: list[ShownStatement]
    line_form: LineForm
    shares_form: SharesForm
    lines: list[ShownLine]
    pager: Pager | None


@organizer_page
def closing(visit: Visit) -> HttpResponse:
    return _show(visit, live=Live(poll_seconds=_POLL_SECONDS))


@organizer_action(on="organizer-cash")
def enter_line(visit: Visit) -> HttpResponse:
    form = LineForm(visit.tournament, visit.sent, visit.request.GET)
    if form.is_valid():
        with form.explaining():
            # With its digest, so that a form that comes back with other values is another line.
            key = f"{form.cleaned_data['key']}:{form.line.digest}"
            line, is_repeat = add_line(visit.tournament.id, visit.actor, form.line, key)
            if is_repeat:
                said = _("That was in the book already, and was not entered again: {line}.")
                messages.warning(visit.request, said.format(line=spell_line(line)))
                return visit.go_to("organizer-cash")
            said = _("Entered: {line}.").format(line=spell_line(line))
            return visit.go_to("organizer-cash", saying=said)
    return _show(visit, line_form=form)


@organizer_action(on="organizer-cash")
def reverse(visit: Visit, line_id: int) -> HttpResponse:
    reverse_line(visit.tournament.id, visit.actor, line_id)
    return visit.go_to("organizer-cash", saying=_("The line was reversed."))


@organizer_action(on="organizer-cash")
def save_shares(visit: Visit) -> HttpResponse:
    form = SharesForm(visit.tournament, visit.sent)
    if form.is_saved_by(visit.actor):
        return visit.go_to("organizer-cash", saying=_("Saved."))
    return _show(visit, shares_form=form)


def _show(
    visit: Visit,
    *,
    line_form: LineForm | None = None,
    shares_form: SharesForm | None = None,
    live: Live | None = None,
) -> HttpResponse:
    tournament, request = visit.tournament, visit.request
    accounts = closing_of(tournament)
    lines = Paginator(lines_of(tournament).reverse(), LINES_PER_PAGE).get_page(
        request.GET.get("page")
    )
    page = ClosingPage(
        totals=[Total(label, reais(amount)) for label, amount in accounts.summary],
        downloads=[
            document_button(visit, "cash-book", _("Print")),
            document_button(visit, "cash-workbook", _("Spreadsheet")),
        ],
        statements=[_statement(visit, each) for each in accounts.statements],
        line_form=line_form or LineForm(tournament, None, request.GET),
        shares_form=shares_form or SharesForm(tournament),
        lines=[_line(visit, each) for each in lines],
        pager=pager_for(request, lines),
    )
    return visit.show(page, live)


def _statement(visit: Visit, statement: Statement) -> ShownStatement:
    more = len(statement.rows) - MOST_ROWS_SHOWN
    cut = _("And {n} more, on paper and in the spreadsheet.").format(n=more) if more > 0 else ""
    rows = [_row(visit, each) for each in statement.rows[:MOST_ROWS_SHOWN]]
    return ShownStatement(statement.title, [*statement.columns], rows, cut or statement.remark)


def _row(visit: Visit, row: Row) -> ShownRow:
    url = ""
    if line := row.settlement:
        query = urlencode({"kind": line.kind, "entry": line.entry.number, "amount": line.amount})
        url = f"{visit.url('organizer-cash')}?{query}#new-line"
    return ShownRow(row.label, [*map(figure, row.amounts)], url)


def _line(visit: Visit, line: Payment) -> ShownLine:
    standing = standing_of(line)
    return ShownLine(
        title=dotted(kind_names()[line.kind], line.entry),
        detail=dotted(method_names()[line.method], taker_of(line), time_of(line)),
        note=line.note,
        amount=reais(line.signed_amount),
        standing=Tag(standing, "tag--out") if standing else None,
        reversal_url="" if standing else visit.url("organizer-reverse", line.id),
    )
