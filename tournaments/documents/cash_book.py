"""The closing of the accounts, on paper and as the rows of a spreadsheet."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from django.utils import timezone
from reportlab.lib.enums import TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, Paragraph

from tournaments.documents.flow import BODY, HEADING, SOFT, STRONG, TITLE, build, grid, grids, say
from tournaments.documents.request import DocumentRequest
from tournaments.models import Payment, Tournament
from tournaments.money.amounts import reais
from tournaments.queries.consistent_read import consistent_read
from tournaments.queries.money.closing import Statement, closing_of
from tournaments.queries.money.lines import (
    kind_names,
    lines_of,
    method_names,
    standing_of,
    taker_of,
    time_of,
)
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _

_ROWS_PER_TABLE = 100
_WIDTH, _AMOUNT_WIDTH = 182, 32
_AMOUNT = ParagraphStyle("amount", BODY, alignment=TA_RIGHT)
_ABOVE_AMOUNTS = ParagraphStyle("above amounts", SOFT, alignment=TA_RIGHT)


def cash_book(request: DocumentRequest) -> bytes:
    tournament = request.tournament
    with consistent_read():
        closing, lines = closing_of(tournament), [*lines_of(tournament)]
    summary = [[say(label, STRONG), _amount(amount)] for label, amount in closing.summary]
    story: list[Flowable] = [
        say(tournament.name, TITLE),
        say(_("Closing the accounts"), HEADING),
        grid([_WIDTH - _AMOUNT_WIDTH, _AMOUNT_WIDTH], summary),
    ]
    for statement in closing.statements:
        story += _statement(statement)
    if lines:
        heading = [_("When"), _("Kind of line"), _("About"), _("Method"), _("Taken by"), ""]
        story.append(say(_("Lines of the book"), HEADING))
        story += grids([23, 30, 53, 22, 26, 28], [*map(_line, lines)], heading, _ROWS_PER_TABLE)
    return build(request, _("Cash book"), story)


def closing_rows(request: DocumentRequest) -> Iterator[Sequence[object]]:
    closing = closing_of(request.tournament)
    yield [request.tournament.name, "R$"]
    yield from ([label, _in_reais(amount)] for label, amount in closing.summary)
    for statement in closing.statements:
        yield []
        yield [statement.title, *statement.columns]
        yield from ([row.label, *map(_in_reais, row.amounts)] for row in statement.rows)


def line_rows(request: DocumentRequest) -> Iterator[Sequence[object]]:
    """A reversal has the opposite sign of its line, so the amounts add up to the balance."""
    kinds, methods = kind_names(), method_names()
    yield [
        *[_("When"), _("Kind of line"), _("Amount"), _("Method"), "Nº", _("Dupla")],
        *[_("Taken by"), _("Note"), _("Remarks")],
    ]
    for line in lines_of(request.tournament):
        yield [
            timezone.localtime(line.at).replace(tzinfo=None, microsecond=0),
            kinds[line.kind],
            _in_reais(line.signed_amount),
            methods[line.method],
            *([line.entry.number, line.entry.name] if line.entry else [None, None]),
            *[taker_of(line), line.note, standing_of(line)],
        ]


def size_of_the_book(tournament: Tournament) -> int:
    return 1 + (tournament.payments.count() + tournament.entries.owing().count()) // 10


def _statement(statement: Statement) -> list[Flowable]:
    count = len(statement.columns)
    rows: list[Sequence[object]] = [
        ["", *(say(each, _ABOVE_AMOUNTS) for each in statement.columns)]
    ]
    rows += ([row.label, *map(_amount, row.amounts)] for row in statement.rows)
    widths = [_WIDTH - _AMOUNT_WIDTH * count, *[_AMOUNT_WIDTH] * count]
    return [
        say(statement.title, HEADING),
        *grids(widths, rows, most=_ROWS_PER_TABLE),
        say(statement.remark, SOFT),
    ]


def _line(line: Payment) -> list[object]:
    standing = standing_of(line)
    about = [standing, line.entry.name if line.entry else "", line.note]
    return [
        time_of(line),
        kind_names()[line.kind],
        dotted(*about),
        method_names()[line.method],
        taker_of(line),
        say(reais(line.signed_amount), _AMOUNT, struck=bool(standing)),
    ]


def _amount(centavos: int) -> Paragraph:
    return say(reais(centavos), _AMOUNT)


def _in_reais(centavos: int) -> Decimal:
    return Decimal(centavos).scaleb(-2)
