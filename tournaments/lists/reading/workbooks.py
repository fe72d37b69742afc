"""An Excel file as the rows of its sheets.

openpyxl takes much memory, so only a process that meets such a file loads it.
"""

import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO, Any

from defusedxml.ElementTree import iterparse

from rules.refusal import Refusal
from tournaments.lists.listing import Row
from tournaments.lists.reading.files import (
    MAX_BYTES,
    MAX_COLUMNS,
    MAX_ROWS,
    Progress,
    too_large,
    too_wide,
    unreadable,
)
from tournaments.text.spelling import tidy

_ROWS_PER_REPORT = 1000


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def count_workbook_rows(data: bytes) -> int:
    with _refusing_damage(), zipfile.ZipFile(io.BytesIO(data)) as book:
        # zipfile never yields more than a member declares.
        if sum(member.file_size for member in book.infolist()) > MAX_BYTES:
            raise too_large()
        sheets = [name for name in book.namelist() if name.startswith("xl/worksheets/")]
        return sum(book.read(name).count(b"</row>") for name in sheets)


def sheets_of(data: bytes, progress: Progress) -> dict[str, list[Row]]:
    """The filled rows of each visible sheet, by its title."""
    from openpyxl.reader.excel import ExcelReader

    total, done, sheets = count_workbook_rows(data), 0, dict[str, list[Row]]()
    # The warnings are about styles that openpyxl does not keep.
    with _refusing_damage(), warnings.catch_warnings(action="ignore"):
        reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True)
        reader.read()
        paths = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
        for sheet in (each for each in reader.wb.worksheets if each.sheet_state == "visible"):
            hidden, width = _survey(reader.archive.open(paths[sheet.title]))
            rows = sheets[sheet.title] = []
            sheet.reset_dimensions()  # other programs misstate them
            for line, cells in enumerate(sheet.iter_rows(max_col=width), 1):
                if line > MAX_ROWS:
                    raise too_large()
                if (row := _row(line, cells, line in hidden)).filled:
                    rows.append(row)
                if (done := done + 1) % _ROWS_PER_REPORT == 0:
                    progress(done, total)
    return sheets


def _survey(sheet: IO[bytes]) -> tuple[set[int], int]:
    """The hidden rows, and the last filled column. openpyxl's quick reader tells neither."""
    from openpyxl.utils import coordinate_to_tuple

    hidden, width, line = set(), 1, 0
    for _, element in iterparse(sheet):
        if not element.tag.endswith("}row"):
            continue
        line = int(element.get("r", line + 1))
        if element.get("hidden") in ("1", "true"):
            hidden.add(line)
        filled = [(n, cell) for n, cell in enumerate(element, 1) if "".join(cell.itertext())]
        for position, cell in filled[-1:]:
            width = max(width, coordinate_to_tuple(cell.get("r"))[1] if cell.get("r") else position)
        if width > MAX_COLUMNS:
            raise too_wide(line)
        element.clear()
    return hidden, width


def _row(line: int, cells: Sequence[Any], is_hidden: bool) -> Row:
    written = [cell for cell in cells if isinstance(cell.value, str)]
    struck = [cell for cell in written if cell.font and cell.font.strike]
    # People strike the names out, and leave a note such as "desistiu" beside them as it is.
    return Row(line, [*map(_shown, cells)], len(struck) * 2 > len(written), is_hidden)


def _shown(cell: Any) -> str:
    """As the spreadsheet shows it: a 7 formatted as 000 is "007"."""
    if cell.value is None:
        return ""
    if isinstance(cell.value, bool) or not isinstance(cell.value, int | float) or cell.value % 1:
        return tidy(str(cell.value))
    is_padded = set(cell.number_format) == {"0"}
    return str(int(cell.value)).zfill(len(cell.number_format) if is_padded else 0)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as error:  # neither zipfile nor openpyxl has one error for a damaged file
        raise unreadable() from error
