"""A file's bytes as lines of text, or as the rows of its sheets."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Sequence
from typing import Any

import charset_normalizer
import openpyxl

from rules.phrases import phrase
from rules.refusal import Refusal
from tournaments.lists.listing import Row
from tournaments.spelling import tidy

MAX_BYTES = 5 * 1024 * 1024
MAX_ROWS = 20_000
MAX_COLUMNS = 60
_ROWS_PER_REPORT = 1000

Progress = Callable[[int, int], None]
"""Told how much is done, and of how much."""


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def count_rows(data: bytes) -> int:
    """Without parsing, so that a file past the limits is refused at once."""
    if len(data) > MAX_BYTES:
        raise _too_large()
    rows = _rows_in_workbook(data) if is_workbook(data) else len(lines_of(data))
    if rows > MAX_ROWS:
        raise _too_large()
    return rows


def lines_of(data: bytes) -> list[str]:
    encodings = ["utf_8", "utf_16", "cp1252"]  # unrestricted, João is read as Joăo
    text = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=1).best()
    if text is None or "\0" in str(text) or data.startswith(b"%PDF"):
        raise _unreadable()
    return re.split(r"\r\n|\r|\n", str(text).rstrip())


def sheets_of(data: bytes, progress: Progress) -> dict[str, list[Row]]:
    """The visible sheets, by title."""
    total, done, sheets = count_rows(data), 0, dict[str, list[Row]]()
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles that it does not keep
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
                rows = sheets[sheet.title] = []
                sheet.reset_dimensions()  # other programs misstate them
                for line, cells in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS), 1):
                    if line > MAX_ROWS:
                        raise _too_large()
                    rows.append(_row(line, cells))
                    if (done := done + 1) % _ROWS_PER_REPORT == 0:
                        progress(done, total)
    except Refusal:
        raise
    except Exception as error:  # openpyxl names no error of its own for a damaged file
        raise _unreadable() from error
    return sheets


def _row(line: int, cells: Sequence[Any]) -> Row:
    written = [cell for cell in cells if isinstance(cell.value, str)]
    is_struck = bool(written) and all(cell.font and cell.font.strike for cell in written)
    return Row(line, [*map(_shown, cells)], is_struck)


def _shown(cell: Any) -> str:
    """As the spreadsheet shows it: a 7 formatted as 000 is "007"."""
    if cell.value is None:
        return ""
    if isinstance(cell.value, bool) or not isinstance(cell.value, int | float) or cell.value % 1:
        return tidy(str(cell.value))
    is_padded = set(cell.number_format) == {"0"}
    return str(int(cell.value)).zfill(len(cell.number_format) if is_padded else 0)


def _rows_in_workbook(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as book:
            # zipfile never yields more than a member declares.
            if sum(member.file_size for member in book.infolist()) > MAX_BYTES:
                raise _too_large()
            sheets = [name for name in book.namelist() if name.startswith("xl/worksheets/")]
            return sum(book.read(name).count(b"</row>") for name in sheets)
    except Refusal:
        raise
    except Exception as error:  # a damaged zip fails in many ways
        raise _unreadable() from error


def _too_large() -> Refusal:
    reason = phrase("A list has at most 5 MB and 20,000 rows, also once unzipped.")
    return Refusal("too_large", None, reason)


def _unreadable() -> Refusal:
    reason = phrase("That file is no list that Tento can read. Save it as .xlsx or .csv.")
    return Refusal("unreadable", None, reason)
