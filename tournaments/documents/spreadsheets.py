"""Exports, in which a name stays text whatever it begins with."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence

import openpyxl
from django.utils.translation import gettext as _
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import get_column_letter

from tournaments.documents.order import Order
from tournaments.formats.advancement import Status
from tournaments.queries.cards import MatchCard
from tournaments.queries.course import course_of
from tournaments.queries.placings import results_of
from tournaments.queries.standings import tables_of

Rows = Iterator[Sequence[object]]
"""The heading first."""
_STARTS_A_FORMULA = ("=", "+", "-", "@")


def entries(order: Order) -> Rows:
    """Under headings that the list reader knows."""
    size = order.tournament.ruleset.side_size
    players = [_("Player {n}").format(n=n + 1) for n in range(size)]
    about = [_("Club"), _("Reserves"), _("Seed"), _("Contact"), _("Paid"), _("Present")]
    yield ["Nº", _("Dupla"), *players, *about, _("Waiting list")]
    for e in order.tournament.entries.listed().prefetch_related("players"):
        marks = [_("yes") if mark else _("no") for mark in (e.paid, e.present, e.waiting)]
        yield [
            e.number,
            e.name,
            *e.player_names,
            e.club,
            ", ".join(e.reserves),
            e.seed,
            e.contact,
            *marks,
        ]


def matches(order: Order) -> Rows:
    played = order.tournament.matches.published().exclude(status=Status.SKIPPED)
    cards = [*map(MatchCard, played.with_sides().select_related("stage"))]
    most = max((len(card.sides) for card in cards), default=2)
    sides = [_("Side {n}").format(n=n + 1) for n in range(most)]
    yield [_("Match"), _("Stage"), _("Round"), _("Table"), *sides, _("Score"), _("Result")]
    for card in order.counting(cards):
        match, names = card.match, [side.name for side in card.sides] + [""] * most
        yield [
            match.number,
            match.stage.number,
            card.title,
            match.table,
            *names[:most],
            card.scores,
            card.outcome,
        ]


def standings(order: Order) -> Rows:
    course = course_of(order.tournament)
    tables = [t for n in range(len(course)) for t in tables_of(order.tournament, course, n + 1)]
    columns = [long for _short, long in tables[0].columns] if tables else []
    yield [_("Stage"), _("Group"), _("Position"), "Nº", _("Dupla"), *columns]
    for line in (line for table in tables for line in table.lines):
        yield [
            line.stage,
            line.group,
            line.position,
            line.entry.number,
            line.entry.name,
            *line.figures,
        ]


def places(order: Order) -> Rows:
    yield [_("Position"), "Nº", _("Dupla"), _("Players"), _("Prize")]
    for each in results_of(order.tournament).placings:
        entry = each.entry
        yield [each.place, entry.number, entry.name, ", ".join(entry.player_names), each.prize]


def as_csv(rows: Callable[[Order], Rows], order: Order) -> bytes:
    """With semicolons and a byte order mark, as Excel expects in Brazil."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(
        [f"'{c}" if isinstance(c, str) and c.startswith(_STARTS_A_FORMULA) else c for c in row]
        for row in rows(order)
    )
    return text.getvalue().encode("utf-8-sig")


def workbook(order: Order) -> bytes:
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheets = {
        _("Places"): places,
        _("Duplas"): entries,
        _("Matches"): matches,
        _("Standings"): standings,
    }
    for title, rows_of in sheets.items():
        sheet, rows = book.create_sheet(title), [*rows_of(order)]
        sheet.freeze_panes = "A2"
        for n, column in enumerate(zip(*rows, strict=True), 1):
            longest = max(len(str(value)) for value in column)
            sheet.column_dimensions[get_column_letter(n)].width = min(50, longest + 2)
        for row in rows:
            cells = [WriteOnlyCell(sheet, value) for value in row]  # type: ignore[arg-type]
            for cell in (cell for cell in cells if isinstance(cell.value, str)):
                cell.data_type, cell.quotePrefix = "s", True  # also after it is edited
            sheet.append(cells)
    book.save(file)
    return file.getvalue()
