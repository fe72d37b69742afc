"""Telling which kind of list a file holds, and reading it."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.phrases import phrase
from rules.refusal import Refusal
from tournaments.lists.listing import Choices, Listing, Question, Row, Standing
from tournaments.lists.reading.categories import settle_categories, split_off_headings
from tournaments.lists.reading.chat import read_chat
from tournaments.lists.reading.chat_lines import STAMP
from tournaments.lists.reading.files import (
    MAX_BYTES,
    MAX_COLUMNS,
    MAX_ROWS,
    Progress,
    lines_of,
    too_large,
    too_wide,
)
from tournaments.lists.reading.headcount import Headcount, TooManyEntries
from tournaments.lists.reading.headers import find_header
from tournaments.lists.reading.headings import Headings
from tournaments.lists.reading.kept_columns import settle_answers
from tournaments.lists.reading.spreadsheet import read_spreadsheet
from tournaments.lists.reading.workbooks import count_workbook_rows, is_workbook, sheets_of
from tournaments.text.spelling import fold_name, tidy

_SEPARATORS = "\t;,|"
_SAMPLE = 60
_LIST_SHEET = re.compile(r"\b(?:duplas|equipes|jogadores|inscri\w+|lista|players|teams)\b")


@dataclass(frozen=True, slots=True)
class Grid:
    """A file cut into rows and cells: the slow part, which no choice of the organizer's changes."""

    rows: list[Row]
    other_sheets: list[str] = field(default_factory=list)


def count_rows(data: bytes) -> int:
    """Without parsing, so that a file past the limits is refused at once."""
    if len(data) > MAX_BYTES:
        raise too_large()
    rows = count_workbook_rows(data) if is_workbook(data) else len(lines_of(data))
    if rows > MAX_ROWS:
        raise too_large()
    return rows


def grid_of(data: bytes, size: int, progress: Progress = lambda done, total: None) -> Grid:
    """For entries of `size` players. What is wrong with the whole file is a `Refusal`."""
    count_rows(data)
    if is_workbook(data):
        return _sheet_with_the_list(sheets_of(data, progress))
    return Grid(_rows(lines_of(data), size))


def read_grid(grid: Grid, size: int, choices: Choices, most: int) -> Listing:
    """It gives up at the first entry past `most`."""
    rows, sections = split_off_headings(grid.rows, choices)
    is_table = find_header(rows) is not None or _mostly_have(rows, 2)
    headings = Headings(section.heading.line for section in sections)
    try:
        listing = (read_spreadsheet if is_table else read_chat)(
            rows, size, choices, Headcount(most), headings
        )
    except TooManyEntries as excess:
        reason = phrase("A tournament holds at most {n} entries.", n=most)
        return Listing(questions=[Question("invalid_rows", reason, excess.line)])
    settle_answers(listing, choices.questions, size, is_by_lot=choices.is_by_lot)
    settle_categories(listing, sections, choices, size)
    has_names = any(listed.standing is not Standing.LEFT_OUT for listed in listing.rows)
    if not has_names and not listing.questions:
        listing.questions.append(Question("empty", phrase("Tento found no names in this list.")))
    if grid.other_sheets:
        listing.assumptions.append(phrase("Sheets left out: {titles}.", titles=grid.other_sheets))
    return listing


def _sheet_with_the_list(sheets: dict[str, list[Row]]) -> Grid:
    filled = [title for title, rows in sheets.items() if rows]
    lists = [title for title in filled if find_header(sheets[title]) is not None] or filled
    lists = [title for title in lists if _LIST_SHEET.search(fold_name(title))] or lists
    if len(lists) > 1:
        reason = phrase(
            "More than one sheet could be the list: {titles}. Copy the right one and paste it.",
            titles=", ".join(lists),
        )
        raise Refusal("ambiguous", None, reason)
    return Grid(sheets[lists[0]] if lists else [], [each for each in filled if each not in lists])


def _rows(lines: Sequence[str], size: int) -> list[Row]:
    sample = [line for line in lines if line.strip(_SEPARATORS + ' "')][:_SAMPLE]
    is_copied_from_a_chat = any(STAMP.match(tidy(line)) for line in sample)
    separators = "" if is_copied_from_a_chat else _SEPARATORS
    readings = {separator: _split(sample, separator) for separator in separators}
    for separator, rows in readings.items():
        if find_header(rows) is not None:
            return _within_the_width(_split(lines, separator))
    for separator, rows in readings.items():
        # A comma also stands between the players of a chat's "Zap de Ouro: João, Zé".
        is_prose = separator == "," and any(":" in line or "(" in line for line in sample)
        if not is_prose and _mostly_have(rows, size + 1 if separator == "," else 2):
            return _within_the_width(_split(lines, separator))
    whole = (Row(n, [tidy(line.strip(_SEPARATORS + ' "'))]) for n, line in enumerate(lines, 1))
    return [row for row in whole if row.filled]


def _split(lines: Sequence[str], separator: str) -> list[Row]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            # One cell stands for all those past the limit, which are only checked.
            within = [*cells[:MAX_COLUMNS], *filter(str.strip, ["".join(cells[MAX_COLUMNS:])])]
            rows.append(Row(line, [tidy(cell) for cell in within]))
            line = reader.line_num + 1
    except csv.Error as error:
        reason = phrase("Line {n} is too long, or opens a quotation that never closes.", n=line)
        raise Refusal("unreadable", None, reason) from error
    return [row for row in rows if row.filled]


def _within_the_width(rows: list[Row]) -> list[Row]:
    if wide := next((row for row in rows if len(row.cells) > MAX_COLUMNS), None):
        raise too_wide(wide.line)
    return rows


def _mostly_have(rows: Sequence[Row], cells: int) -> bool:
    return sum(len(row.filled) >= cells for row in rows) * 2 > len(rows)
