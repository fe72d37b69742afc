"""The podium: the champion in gold, and the others under it."""

from dataclasses import replace

from tournaments.documents.lettering import BOLD, PLAIN, SERIF
from tournaments.documents.pictures.board import (
    CARD,
    CENTRE,
    GOLD,
    GOLD_INK,
    INK,
    INK_SOFT,
    Board,
    Box,
)
from tournaments.documents.pictures.emblems import cup
from tournaments.documents.pictures.names import drawable
from tournaments.queries.sharing.bulletins import Block, Podium, Step
from tournaments.text.wording import gettext as _

ROW = 190
_CHAMPION, _GAP = 1.7, 0.1
"""Of a row."""
_STEPS_ON_A_CARD = 4
_MEDALS = {2: "#cfd4d2", 3: "#dba273"}


def height_of(podium: Podium) -> float:
    return ROW * sum(map(_units, podium.rows))


def for_a_card(podium: Podium) -> Podium:
    left_out = len(podium.rows) - _STEPS_ON_A_CARD
    more = _("{listed} and {n} more").format(listed="…", n=left_out) if left_out > 0 else ""
    shown = Block("", tuple(podium.rows[:_STEPS_ON_A_CARD]))
    return replace(podium, blocks=(shown,), note=podium.note or more)


def paint(board: Board, box: Box, podium: Podium) -> None:
    units = sum(map(_units, podium.rows)) - _GAP
    unit = min(ROW, box.width / 4.6, box.height / units)
    top = (box.height - unit * units) / 2
    for step in podium.rows:
        _step(board, box.band(top, unit * (_units(step) - _GAP)), step, unit)
        top += unit * _units(step)


def _units(step: Step) -> float:
    return _CHAMPION if step.place == 1 else 1


def _step(board: Board, panel: Box, step: Step, unit: float) -> None:
    is_first = step.place == 1
    board.fill(panel, GOLD if is_first else CARD, 20)
    side = unit * (0.9 if is_first else 0.6)
    emblem = Box(panel.x + unit * 0.6 - side / 2, panel.y + (panel.height - side) / 2, side, side)
    if is_first:
        board.stamp(emblem, cup())
        board.text(
            emblem.band(side * 0.15, side * 0.4), "1º", side * 0.3, GOLD, BOLD, anchor=CENTRE
        )
    else:
        board.fill(emblem, _MEDALS[step.place], side)
        board.text(emblem, f"{step.place}º", side * 0.46, INK, BOLD, anchor=CENTRE)
    room = panel.column(unit * 1.2, panel.width - unit * 1.35).inset(0, unit * 0.07)
    small = unit * (0.18 if is_first else 0.155)
    under = [(step.name.detail, GOLD_INK if is_first else INK_SOFT, PLAIN), (step.prize, INK, BOLD)]
    under = [line for line in under if line[0]]
    size = unit * (0.4 if is_first else 0.28)
    named = min(room.height - len(under) * small * 1.25, size * 1.75)
    top = (room.height - named - len(under) * small * 1.25) / 2
    board.text(room.band(top, named), drawable(step.name), size, INK, SERIF, least=0.45)
    for n, (text, colour, face) in enumerate(under):
        line = room.band(top + named + n * small * 1.25, small * 1.25)
        board.text(line, text, small, colour, face)
