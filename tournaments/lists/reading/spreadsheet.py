"""A list in columns, with or without a header."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.phrases import Phrase, phrase
from tournaments.lists.listing import (
    Choices,
    Column,
    ColumnReading,
    Listed,
    Listing,
    Meaning,
    Row,
    Standing,
)
from tournaments.lists.reading.answers import payment_in, with_seed, yes_or_no
from tournaments.lists.reading.columns import settle_columns
from tournaments.lists.reading.entries import EntryReader
from tournaments.lists.reading.headcount import Headcount
from tournaments.lists.reading.headers import find_header, is_about_one_player, order_of
from tournaments.lists.reading.headings import Headings
from tournaments.lists.reading.kept_columns import label_of
from tournaments.lists.reading.lineups import split_players
from tournaments.lists.reading.marks import Marks, legend_in, marks_in, without_marks
from tournaments.lists.reading.sayings import is_partial, meaning_of
from tournaments.text.joining import dotted
from tournaments.text.spelling import fold_name

_TOTAL = re.compile(r"tota(?:l|is)\b(?:[\W0-9]|\b(?:de|r|duplas?|inscri\w+|jogadores)\b)*")
_CHAT_NUMBER = re.compile(r"^[0-9]{1,4}\s?[.)–-]\s+(?=\w)")


def read_spreadsheet(
    rows: Sequence[Row], size: int, choices: Choices, headcount: Headcount, headings: Headings
) -> Listing:
    header = find_header(rows)
    if header is None:
        titles, above = [], next(n for n, row in enumerate(rows) if len(row.filled) > 1)
        body = _without_chat_numbers(rows[above:])
    else:
        titles, above, body = rows[header].cells, header, [*rows[header + 1 :]]
    body = [row for row in body if row.cells != titles]  # a header repeated on each printed page
    legend: dict[str, Meaning] = {}
    for row in [*rows[:above], *(row for row in body if len(row.filled) == 1)]:
        legend |= legend_in(" ".join(row.filled))
    filled = [row for row in body if not _is_no_entry(row)]
    listing = settle_columns(titles, filled, size, choices)
    table = _Spreadsheet(listing.columns, size, Marks(legend, choices))
    table.marks.settle_crosses([row.text for row in filled])
    # With marks of its own, so that what is left out adds none to the list's.
    outside = _Spreadsheet(listing.columns, size, Marks(legend, choices))

    def leave_out(row: Row, explanation: Phrase) -> None:
        listing.rows += [
            replace(listed, standing=Standing.LEFT_OUT, explanation=explanation)
            for listed in outside.entries_in([row], None)
        ]

    for row in rows[:above]:
        leave_out(row, phrase("A title or a remark."))
    for row, *others in table.rows_of_each_entry(body):
        if row.is_hidden:
            leave_out(row, phrase("Hidden in the spreadsheet."))
        elif len(row.filled) == 1 and meaning_of(row.text) and not legend_in(row.text):
            headings.begin(row.line, meaning_of(row.text))
            leave_out(row, phrase("A heading, which counts for the lines under it."))
        elif _is_no_entry(row):
            leave_out(row, phrase("A title or a remark."))
        elif table.has_names(row):
            heading = headings.over(row.line)
            listing.rows += map(headcount.counted, table.entries_in([row, *others], heading))
        elif any(map(str.isalpha, row.text)):
            leave_out(row, phrase("It has no names."))
    table.marks.report_to(listing)
    return listing


def _is_no_entry(row: Row) -> bool:
    is_alone = len(row.filled) == 1 and (meaning_of(row.text) or legend_in(row.text))
    return bool(is_alone or _TOTAL.fullmatch(fold_name(" ".join(row.filled))))


def _without_chat_numbers(rows: Sequence[Row]) -> list[Row]:
    if sum(bool(_CHAT_NUMBER.match(row.cells[0])) for row in rows) * 2 <= len(rows):
        return [*rows]
    return [
        row._replace(cells=[_CHAT_NUMBER.sub("", row.cells[0]), *row.cells[1:]]) for row in rows
    ]


class _Spreadsheet:
    def __init__(self, columns: Sequence[ColumnReading], size: int, marks: Marks) -> None:
        self.marks, self._size = marks, size
        self._reader = EntryReader(size, marks, keep_ornaments=True)
        in_order = sorted(columns, key=lambda column: order_of(column.title))
        self._columns = {kind: [c for c in in_order if c.meaning is kind] for kind in Column}
        paid = self._columns[Column.PAID]
        titles = {column.title for column in paid}
        is_by_player = len(titles) == 1 or all(map(is_about_one_player, titles))
        self._each_pays = len(paid) == size > 1 and is_by_player

    def has_names(self, row: Row) -> bool:
        return bool(self._filled(row, Column.NAME) or self._filled(row, Column.PLAYER))

    def rows_of_each_entry(self, rows: Sequence[Row]) -> Iterator[list[Row]]:
        """One row as a rule, or one for each player, under the entry's name."""
        has_one_player_column = len(self._columns[Column.PLAYER]) == 1
        may_be_many = self._size > 1 and self._columns[Column.NAME] and has_one_player_column
        own: list[Row] = []
        for row in rows:
            if own and not (may_be_many and self._goes_on(own, row)):
                yield own
                own = []
            own.append(row)
        yield from filter(None, [own])

    def entries_in(self, rows: Sequence[Row], heading: Meaning | None) -> list[Listed]:
        row, reader = rows[0], self._reader
        source = Row(row.line, [each.text for each in rows])
        blank = reader.with_meaning(
            reader.blank(source), Meaning.GONE if row.is_struck else heading
        )
        name = next(iter(self._filled(row, Column.NAME)), "")
        players = [player for each in rows for player in self._filled(each, Column.PLAYER)]
        if self._size == 1:
            found = [reader.from_cells(blank, "", [player]) for player in players or [name]]
        else:
            found = [self._with_names(blank, name, players)]
        return [self._with_details(listed, rows) for listed in found]

    def _goes_on(self, own: Sequence[Row], row: Row) -> bool:
        first = self._filled(own[0], Column.PLAYER)
        is_partial_lineup = first and not split_players(first[0], self._size)
        return bool(
            is_partial_lineup
            and len(own) < self._size
            and self._filled(row, Column.PLAYER)
            and self._filled(row, Column.NAME) in ([], self._filled(own[0], Column.NAME))
            and row.is_hidden == own[0].is_hidden is False
        )

    def _with_names(self, listed: Listed, name: str, players: list[str]) -> Listed:
        reader, size = self._reader, self._size
        if len(players) == size:
            return reader.from_cells(listed, name, players)
        if len(self._columns[Column.PLAYER]) < 2 and len(players) < 2:
            listed, after = reader.from_line(listed, players[0] if players else name)
            return replace(listed, name=name if players and name else listed.name or after)
        question = phrase(
            "This row has {found} of the players' columns filled, and it takes {n}.",
            found=len(players),
            n=size,
        )
        listed = reader.from_cells(listed, name, [*players, *[""] * size][:size])
        return replace(listed, question=question)

    def _with_details(self, listed: Listed, rows: Sequence[Row]) -> Listed:
        def cells(kind: Column) -> list[str]:
            return [*dict.fromkeys(cell for row in rows for cell in self._filled(row, kind))]

        reserves = re.split(r"[,/;]", ",".join(cells(Column.RESERVE)))
        # A program that took the phones for numbers may have given each a decimal place.
        contacts = [re.sub(r"^(\d{8,})[.,]0$", r"\1", cell) for cell in cells(Column.CONTACT)]
        listed = replace(
            listed,
            club=next(iter(cells(Column.CLUB)), ""),
            category=next(iter(cells(Column.CATEGORY)), ""),
            answers=self._answers_in(rows),
            reserves=listed.reserves + [name.strip() for name in reserves if name.strip()],
            contact=dotted(listed.contact, *contacts),
        )
        for cell in cells(Column.STATUS):
            listed = self._reader.with_notes(listed, cell)
        if not any(map(is_partial, cells(Column.STATUS))):
            listed = self._with_payment(listed, rows)
        if any(yes_or_no(without_marks(cell) or "sim") for cell in cells(Column.WAITING)):
            listed = self._reader.with_meaning(listed, Meaning.WAITING)
        return with_seed(listed, next(iter(cells(Column.SEED)), ""))

    def _answers_in(self, rows: Sequence[Row]) -> dict[str, list[str]]:
        """As they are written, by their columns' titles."""
        found: dict[str, list[str]] = {}
        for row in rows:
            cells = self._cells(row, Column.ANSWER)
            for column, cell in zip(self._columns[Column.ANSWER], cells, strict=True):
                found.setdefault(label_of(column), []).append(cell)
        return found

    def _with_payment(self, listed: Listed, rows: Sequence[Row]) -> Listed:
        cells = [cell for row in rows for cell in self._cells(row, Column.PAID)]
        if self._each_pays or (len(rows) > 1 and len(cells) == len(rows) and all(cells)):
            paid = [n for n, cell in enumerate(cells) if self._payment(cell) is Meaning.PAID]
            return replace(listed, paid_by=paid)
        for cell in filter(None, cells):
            if is_partial(cell):
                listed = self._reader.with_notes(listed, f"(pago {cell})")
            elif (meaning := self._payment(cell)) is not Meaning.UNPAID:
                listed = self._reader.with_meaning(listed, meaning)
        return listed

    def _payment(self, cell: str) -> Meaning | None:
        """An answer that is not understood is a mark, asked about once for all its rows."""
        words, marks = without_marks(cell), marks_in(cell)
        if marks and not words:
            return self.marks.use_as_an_answer(marks[0])
        return payment_in(words) or self.marks.use_as_an_answer(words)

    def _cells(self, row: Row, kind: Column) -> list[str]:
        cells = (row.cells[c.position : c.position + 1] or [""] for c in self._columns[kind])
        # An apostrophe keeps a spreadsheet from taking the text for a formula.
        return [re.sub(r"^'(?=[=+@-])", "", cell) if cell.strip("-–") else "" for (cell,) in cells]

    def _filled(self, row: Row, kind: Column) -> list[str]:
        return [*filter(None, self._cells(row, kind))]
