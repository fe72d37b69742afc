"""Telling which kind of list a file holds, and reading it."""

import csv
from collections.abc import Sequence

from rules.phrases import phrase
from rules.refusal import Refusal
from tournaments.lists.chat import read_chat
from tournaments.lists.columns import find_header, read_table
from tournaments.lists.files import (
    MAX_COLUMNS,
    Progress,
    count_rows,
    is_workbook,
    lines_of,
    sheets_of,
)
from tournaments.lists.listing import Listing, Row
from tournaments.spelling import tidy

_SEPARATORS = "\t;,|"
_SAMPLE = 60


def read_list(data: bytes, size: int, progress: Progress = lambda done, total: None) -> Listing:
    """For entries of `size` players. What is wrong with the whole file is a `Refusal`."""
    count_rows(data)
    rows = _sheet(sheets_of(data, progress)) if is_workbook(data) else _rows(lines_of(data), size)
    is_table = find_header(rows) or _mostly_have(rows, 2)
    listing = read_table(rows, size) if is_table else read_chat(rows, size)
    if not listing.entries and not listing.faults:
        raise Refusal("empty", None, phrase("Tento found no names in this list."))
    return listing


def _sheet(sheets: dict[str, list[Row]]) -> list[Row]:
    filled = {title: [row for row in rows if row.filled] for title, rows in sheets.items()}
    lists = {title: rows for title, rows in filled.items() if find_header(rows)}
    lists = lists or {title: rows for title, rows in filled.items() if rows}
    if len(lists) > 1:
        reason = phrase(
            "More than one sheet could be the list: {titles}. Copy the right one and paste it.",
            titles=", ".join(lists),
        )
        raise Refusal("ambiguous", None, reason)
    return next(iter(lists.values()), [])


def _rows(lines: Sequence[str], size: int) -> list[Row]:
    sample = [line for line in lines if line.strip(_SEPARATORS + ' "')][:_SAMPLE]
    readings = {separator: _split(sample, separator) for separator in _SEPARATORS}
    for separator, rows in readings.items():
        if find_header(rows):
            return _split(lines, separator)
    for separator, rows in readings.items():
        # A comma also stands between the players of a chat's "Zap de Ouro: João, Zé".
        is_prose = separator == "," and any(":" in line or "(" in line for line in sample)
        if not is_prose and _mostly_have(rows, size + 1 if separator == "," else 2):
            return _split(lines, separator)
    whole = (Row(n, [tidy(line.strip(_SEPARATORS + ' "'))]) for n, line in enumerate(lines, 1))
    return [row for row in whole if row.filled]


def _split(lines: Sequence[str], separator: str) -> list[Row]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, [tidy(cell) for cell in cells[:MAX_COLUMNS]]))
            line = reader.line_num + 1
    except csv.Error as error:
        reason = phrase("Line {n} is too long, or opens a quotation that never closes.", n=line)
        raise Refusal("unreadable", None, reason) from error
    return [row for row in rows if row.filled]


def _mostly_have(rows: Sequence[Row], cells: int) -> bool:
    return sum(len(row.filled) >= cells for row in rows) * 2 > len(rows)
