"""The invitation, on a playing card."""

from tournaments.documents.lettering import BOLD, PLAIN, SERIF
from tournaments.documents.pictures.board import (
    CARD,
    CENTRE,
    GOLD_INK,
    GOLD_SOFT,
    INK,
    INK_SOFT,
    RED,
    Board,
    Box,
)
from tournaments.queries.sharing.bulletins import Invitation

_MOST_PRIZES = 3
_LETTERS_IN_A_LINE = 46


def paint(board: Board, box: Box, invitation: Invitation) -> None:
    board.fill(box, CARD, 24)
    for suit, colour, left, top in [
        ("♣", INK, box.x + 14, box.y + 10),
        ("♥", RED, box.right - 64, box.y + 10),
        ("♦", RED, box.x + 14, box.bottom - 66),
        ("♠", INK, box.right - 64, box.bottom - 66),
    ]:
        board.text(Box(left, top, 50, 56), suit, 48, colour, anchor=CENTRE)
    lines = [(invitation.day, 54, 76, INK, SERIF), (invitation.place, 36, 56, RED, BOLD)]
    for fact in invitation.facts:
        height = 46 + 30 * min(2, len(fact) // _LETTERS_IN_A_LINE)
        lines.append((fact, 28, height, INK_SOFT, PLAIN))
    lines = [line for line in lines if line[0]]
    prizes = invitation.prizes[:_MOST_PRIZES]
    room, needed = box.inset(64, 24), sum(line[2] for line in lines) + 42 * len(prizes) + 36
    scale = min(1.15, room.height / needed)
    top = (room.height - scale * (needed - (0 if prizes else 36))) / 2
    for text, size, height, colour, face in lines:
        board.text(room.band(top, height * scale), text, size * scale, colour, face, anchor=CENTRE)
        top += height * scale
    if prizes:
        panel = room.band(top + 16 * scale, (42 * len(prizes) + 20) * scale).inset(12)
        board.fill(panel, GOLD_SOFT, 14)
        for n, prize in enumerate(prizes):
            line = panel.band((10 + 42 * n) * scale, 42 * scale).inset(16)
            board.text(line, prize, 28 * scale, GOLD_INK, BOLD, anchor=CENTRE)
