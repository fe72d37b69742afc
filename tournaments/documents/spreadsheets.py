"""Exports, in which a name stays text whatever it begins with."""

import csv
import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import zip_longest

from tournaments.documents.cash_book import closing_rows, line_rows
from tournaments.documents.request import DocumentRequest
from tournaments.formats.stage_histories import graph_of
from tournaments.queries.draws.clubs import club_tables_of
from tournaments.queries.draws.placings import results_of
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.draws.standings import standings_of
from tournaments.queries.entries.answers import spell_answer
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _

Rows = Iterator[Sequence[object]]
"""The heading first."""
_STARTS_A_FORMULA = ("=", "+", "-", "@")


def entries(request: DocumentRequest) -> Rows:
    """Under headings that the list reader knows."""
    tournament = request.tournament
    size, questions = tournament.ruleset.side_size, tournament.question_list
    listed = [*tournament.entries.listed().prefetch_related("players")]
    has_categories = bool(tournament.categories) or any(e.category for e in listed)
    born = range(size if any(e.birth_dates for e in listed) else 0)
    players = [_("Player {n}").format(n=n + 1) for n in range(size)]
    about = [_("Club"), _("Reserves"), _("Seed"), _("Contact"), _("Paid"), _("Present")]
    yield [
        "Nº",
        _("Dupla"),
        *players,
        *about,
        _("Waiting list"),
        *[_("Category")] * has_categories,
        *(_("Date of birth {n}").format(n=n + 1) for n in born),
        *(title for question in questions for title in question.titles(size)),
    ]
    for e in listed:
        marks = [_("yes") if mark else _("no") for mark in (e.paid, e.present, e.waiting)]
        if e.shares_paid:
            marks[0] = _("only {names}").format(names=", ".join(e.shares_paid))
        answers = (each.unpacked(e.answers.get(each.id), size) for each in questions)
        yield [
            e.number,
            e.name,
            *e.player_names,
            e.club,
            ", ".join(e.reserves),
            e.seed,
            e.contact,
            *marks,
            *[e.category] * has_categories,
            *(e.born_on or [None for _n in born]),
            *(spell_answer(answer) for own in answers for answer in own),
        ]


def matches(request: DocumentRequest) -> Rows:
    played = request.tournament.matches.published().without_skipped()
    summaries = [*map(MatchSummary, played.with_sides().select_related("stage"))]
    most = max((len(summary.sides) for summary in summaries), default=2)
    sides = [_("Side {n}").format(n=n + 1) for n in range(most)]
    yield [_("Match"), _("Stage"), _("Round"), _("Table"), *sides, _("Score"), _("Result")]
    for summary in request.counting(summaries):
        match, names = summary.match, [side.name for side in summary.sides] + [""] * most
        yield [
            match.number,
            match.stage.number,
            summary.title,
            match.table,
            *names[:most],
            summary.scores,
            summary.places or summary.outcome,
        ]


def standings(request: DocumentRequest) -> Rows:
    """Stages may show different figures, so each line is blank under those of the others."""
    histories = stage_histories_of(request.tournament)
    graph = graph_of(histories)
    tables = [t for n in graph.sources for t in standings_of(request.tournament, histories, n)]
    columns = [*dict.fromkeys(long for table in tables for _short, long in table.columns)]
    is_labelled = any(map(graph.label_of, graph.sources))
    has_clubs = any(line.entry.club for table in tables for line in table.ranked)
    more = [*[_("Name of the stage")] * is_labelled, *[_("Club")] * has_clubs]
    yield [_("Stage"), _("Group"), _("Position"), "Nº", _("Dupla"), *columns, _("Remarks"), *more]
    for table in tables:
        own = [long for _short, long in table.columns]
        for line in table.ranked:
            yield [
                line.stage,
                line.group,
                line.position,
                line.entry.number,
                line.entry.name,
                *map(dict(zip(own, line.figures, strict=True)).get, columns),
                dotted(line.status, line.remark),
                *[graph.label_of(line.stage)] * is_labelled,
                *[line.entry.club] * has_clubs,
            ]


def places(request: DocumentRequest) -> Rows:
    results = results_of(request.tournament)
    titles = {each.entry.id: title.name for title in results.titles for each in title.placings}
    has_titles = len(results.titles) > 1
    has_categories = any(each.entry.category for each in results.placings)
    has_clubs = any(each.entry.club for each in results.placings)
    yield [
        *[_("Position"), "Nº", _("Dupla"), _("Players"), _("Prize"), _("Remarks")],
        *[_("Title"), _("Place in the title")] * has_titles,
        *[_("Category")] * has_categories,
        *[_("Club")] * has_clubs,
    ]
    for each in results.placings:
        entry, players = each.entry, ", ".join(each.entry.player_names)
        yield [
            *[each.place, entry.number, entry.name, players, each.prize, each.remark],
            *[titles.get(entry.id, ""), each.title_place] * has_titles,
            *[entry.category] * has_categories,
            *[entry.club] * has_clubs,
        ]


def clubs(request: DocumentRequest) -> Rows:
    """The table of each league of teams, and then the ranking of clubs, which has no stage."""
    tables = club_tables_of(request.tournament)
    has_teams, is_ranked = any(tables), None in tables
    of_teams = [_("Stage"), _("Meetings"), _("Meetings won"), _("Meetings drawn"), _("Matches won")]
    yield [
        _("Position"),
        _("Club"),
        _("Points"),
        *of_teams * has_teams,
        *[_("Best place")] * is_ranked,
    ]
    for row in (row for rows in tables.values() for row in rows):
        tally = row.meetings
        meetings = (tally.played, tally.wins, tally.draws) if tally else (None, None, None)
        yield [
            *[row.place, row.club, row.points],
            *[row.stage, *meetings, row.matches_won] * has_teams,
            *[row.best_place] * is_ranked,
        ]


def has_a_table_of_clubs(request: DocumentRequest) -> bool:
    return any(club_tables_of(request.tournament).values())


def as_csv(rows: Callable[[DocumentRequest], Rows], request: DocumentRequest) -> bytes:
    """With semicolons and a byte order mark, as Excel expects in Brazil."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(
        [f"'{c}" if isinstance(c, str) and c.startswith(_STARTS_A_FORMULA) else c for c in row]
        for row in rows(request)
    )
    return text.getvalue().encode("utf-8-sig")


def workbook(request: DocumentRequest) -> bytes:
    sheets = {
        _("Places"): places,
        _("Duplas"): entries,
        _("Matches"): matches,
        _("Standings"): standings,
    }
    if has_a_table_of_clubs(request):
        sheets[_("Clubs")] = clubs
    if request.tournament.payments.exists():
        sheets |= _cash_sheets()
    return _as_workbook(sheets, request)


def cash_workbook(request: DocumentRequest) -> bytes:
    return _as_workbook(_cash_sheets(), request)


def _cash_sheets() -> dict[str, Callable[[DocumentRequest], Rows]]:
    return {_("Closing the accounts"): closing_rows, _("Lines of the book"): line_rows}


def _as_workbook(
    sheets: Mapping[str, Callable[[DocumentRequest], Rows]], request: DocumentRequest
) -> bytes:
    import openpyxl  # here, as it takes much memory
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    for title, rows_of in sheets.items():
        sheet, rows = book.create_sheet(title), [*rows_of(request)]
        sheet.freeze_panes = "A2"
        for n, column in enumerate(zip_longest(*rows), 1):
            longest = max(len(str(value)) for value in column)
            sheet.column_dimensions[get_column_letter(n)].width = min(50, longest + 2)
        for row in rows:
            cells = [WriteOnlyCell(sheet, value) for value in row]  # type: ignore[arg-type]
            for cell in (cell for cell in cells if isinstance(cell.value, str)):
                cell.data_type, cell.quotePrefix = "s", True  # also after it is edited
            for cell in (cell for cell in cells if isinstance(cell.value, Decimal)):
                cell.number_format = "#,##0.00"
            sheet.append(cells)
    book.save(file)
    return file.getvalue()
