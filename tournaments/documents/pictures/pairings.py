"""A round's matches, each on a cream panel."""

from dataclasses import replace

from tournaments.documents.lettering import BOLD, SERIF
from tournaments.documents.pictures.board import (
    BAIZE_900,
    CARD,
    CENTRE,
    GOLD,
    GOLD_INK,
    RED,
    RIGHT,
    Board,
    Box,
)
from tournaments.documents.pictures.names import paint_name
from tournaments.queries.sharing.bulletins import Block, Pairing, Pairings
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _

ROW, TALLEST_ROW = 100, 230
_HEADING, _GAP = 0.45, 0.1
"""Of a row."""
_ROWS_ON_A_CARD = 5


def height_of(pairings: Pairings) -> float:
    return ROW * _units(pairings)


def for_a_card(pairings: Pairings) -> Pairings:
    if _units(pairings) <= _ROWS_ON_A_CARD:
        return replace(pairings, note="")
    first = pairings.blocks[0]
    rows = first.rows[: max(1, int(_ROWS_ON_A_CARD // _units_of_a_row(pairings)))]
    left_out = len(pairings.rows) - len(rows)
    more = _("{listed} and {n} more").format(listed="…", n=left_out) if left_out else ""
    return replace(pairings, blocks=(Block(first.title, rows),), note=more)


def paint(board: Board, box: Box, pairings: Pairings) -> None:
    unit = min(TALLEST_ROW, box.height / (_units(pairings) - _GAP))
    top, row = (box.height - unit * (_units(pairings) - _GAP)) / 2, _units_of_a_row(pairings)
    size = min(unit * 0.3, box.width / 23)
    for block in pairings.blocks:
        if block.title:
            board.text(box.band(top, unit * _HEADING).inset(10), block.title, size, CARD, SERIF)
            top += unit * _HEADING
        for pairing in block.rows:
            panel = box.band(top, unit * (row - _GAP))
            board.fill(panel, CARD, 14)
            inside = panel.inset(16, size * 0.12 + max(0, unit - 5 * size) * 0.12)
            if pairing.where:
                label = inside.band(size * 0.1, size * 0.8)
                board.text(label, pairing.where, size * 0.64, GOLD_INK, BOLD, anchor=CENTRE)
                inside = inside.band(size * 0.9, inside.height - size * 0.9)
            (_two if pairings.most_sides <= 2 else _many)(board, inside, pairing, size)
            top += unit * row


def _units_of_a_row(pairings: Pairings) -> float:
    return 1 if pairings.most_sides <= 2 else 0.5 + 0.5 * pairings.most_sides


def _units(pairings: Pairings) -> float:
    headings = sum(bool(block.title) for block in pairings.blocks)
    return len(pairings.rows) * _units_of_a_row(pairings) + _HEADING * headings


def _two(board: Board, box: Box, pairing: Pairing, size: float) -> None:
    home, away = pairing.sides
    middle = size * (4.4 if home.figure else 1.8)
    half, is_won = (box.width - middle) / 2, home.is_winner or away.is_winner
    left, right = box.column(0, half), box.column(half + middle, half)
    paint_name(board, left, home.name, size, anchor=RIGHT, is_soft=is_won and not home.is_winner)
    paint_name(board, right, away.name, size, is_soft=is_won and not away.is_winner)
    plate = box.column(half, middle).inset(size * 0.35, (box.height - size * 1.3) / 2)
    if home.figure:
        board.fill(plate, BAIZE_900, 8)
        score = f"{home.figure} × {away.figure}"
        board.text(plate.inset(4), score, size * 0.9, GOLD, BOLD, anchor=CENTRE)
    else:
        board.text(plate, "×", size * 1.1, RED, BOLD, anchor=CENTRE)


def _many(board: Board, box: Box, pairing: Pairing, size: float) -> None:
    each = box.height / len(pairing.sides)
    size = min(size, each * 0.62)
    for n, side in enumerate(pairing.sides):
        line = box.band(n * each, each)
        board.text(line.column(0, size * 2), side.figure or "•", size, RED, BOLD, anchor=CENTRE)
        named = dotted(side.name.text, side.name.detail)
        room = line.column(size * 2.2, line.width - size * 2.2)
        paint_name(board, room, replace(side.name, text=named, detail=""), size)
