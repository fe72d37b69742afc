"""A name, with its club or a remark under it."""

from tournaments.documents.lettering import BOLD, PLAIN, printable
from tournaments.documents.pictures.board import INK, INK_SOFT, LEFT, Board, Box
from tournaments.queries.sharing.bulletins import Name
from tournaments.text.wording import gettext as _


def drawable(name: Name) -> str:
    """One of emoji alone goes by its players, and one in a script that the fonts lack by number."""
    text = printable(name.text) or printable(name.players)
    return text if text.strip("? ") or not name.number else _("No. {n}").format(n=name.number)


def paint_name(
    board: Board, box: Box, name: Name, size: float, *, anchor: float = LEFT, is_soft: bool = False
) -> None:
    under = size * 0.72 if printable(name.detail) else 0
    colour, face = (INK_SOFT, PLAIN) if is_soft else (INK, BOLD)
    if under:  # together, in the middle of a tall box
        box = box.inset(0, max(0, box.height - under - size * 1.6) / 2)
    board.text(box.band(0, box.height - under), drawable(name), size, colour, face, anchor=anchor)
    if under:
        below = box.band(box.height - under - size * 0.12, under)
        board.text(below, name.detail, size * 0.6, INK_SOFT, anchor=anchor)
