"""Standings, on cream panels."""

from collections.abc import Sequence
from dataclasses import replace

from tournaments.documents.lettering import BOLD, PLAIN, SERIF
from tournaments.documents.pictures.board import (
    BAIZE_200,
    CARD,
    CENTRE,
    GOLD,
    INK,
    INK_SOFT,
    LINE,
    PAPER,
    Board,
    Box,
)
from tournaments.documents.pictures.names import paint_name
from tournaments.queries.sharing.bulletins import Block, Standing, TableBulletin
from tournaments.text.wording import gettext as _

ROW, TALLEST_ROW = 60, 104
_HEADING = 0.85
"""Of a row."""
_ROWS_ON_A_CARD = 8


def height_of(table: TableBulletin) -> float:
    return ROW * _units(table)


def for_a_card(table: TableBulletin) -> TableBulletin:
    """Its first rows or, of many groups, who leads each."""
    if _units(table) <= _ROWS_ON_A_CARD + 2 * _HEADING:
        return replace(table, note="")
    first, *others = table.blocks
    if others:
        rows = [
            replace(top, name=replace(top.name, detail=block.title))
            for block in table.blocks
            for top in block.rows[: 2 if 2 * len(table.blocks) <= _ROWS_ON_A_CARD else 1]
        ]
        first = Block(_("At the top of the groups"), tuple(rows), first.columns)
    shown = replace(first, rows=first.rows[:_ROWS_ON_A_CARD])
    more = _("{listed} and {n} more").format(listed="…", n=len(table.rows) - len(shown.rows))
    return replace(table, blocks=(shown,), note=more)


def paint(board: Board, box: Box, table: TableBulletin) -> None:
    row = min(TALLEST_ROW, box.height / _units(table))
    top = (box.height - row * _units(table)) / 2
    for block in table.blocks:
        _block(board, box.band(top, row * (_HEADING + len(block.rows))), block, row)
        top += row * (_HEADING + len(block.rows))


def _units(table: TableBulletin) -> float:
    return len(table.rows) + _HEADING * len(table.blocks)


def _block(board: Board, box: Box, block: Block[Standing], row: float) -> None:
    size = min(row * 0.5, box.width / 24)
    figures = min(size * 2.3 * len(block.columns), box.width * 0.46)
    heading = box.band(row * _HEADING - size * 1.4, size * 1.4).inset(10)
    board.text(heading.column(0, heading.width - figures), block.title, size, CARD, SERIF)
    _figures(board, heading, figures, block.columns, size * 0.7, BAIZE_200, BOLD)
    panel = box.band(row * _HEADING, row * len(block.rows))
    board.fill(panel, CARD, 14)
    for n, standing in enumerate(block.rows):
        line = panel.band(n * row, row).inset(10)
        if n:
            board.fill(line.band(0, 1), LINE)
        plate = Box(line.x, line.y + row / 2 - size * 0.72, size * 2, size * 1.44)
        board.fill(plate, GOLD if standing.goes_on else PAPER, 8)
        board.text(plate.inset(2), standing.position, size * 0.85, INK, BOLD, anchor=CENTRE)
        room = line.column(size * 2.5, line.width - size * 2.5 - figures).inset(0, 2)
        paint_name(board, room, standing.name, size)
        _figures(board, line, figures, standing.figures, size * 0.92, INK_SOFT, PLAIN)


def _figures(
    board: Board, line: Box, width: float, cells: Sequence[str], size: float, colour: str, face: str
) -> None:
    each = width / len(cells)
    for n, cell in enumerate(cells):
        box = line.column(line.width - width + n * each, each)
        is_main = n == 1 and len(cells) > 2 and face == PLAIN  # it follows the count of matches
        style = (INK, BOLD) if is_main else (colour, face)
        board.text(box, cell, size, *style, anchor=CENTRE)
