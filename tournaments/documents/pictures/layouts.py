"""The two shapes of picture: the card that goes with a link, and the tall one to post."""

from dataclasses import dataclass

from PIL import Image

from tournaments.documents.lettering import BOLD, SERIF
from tournaments.documents.pictures import invitations, pairings, podiums, tables
from tournaments.documents.pictures.board import (
    BAIZE_200,
    BAIZE_950,
    CARD,
    CENTRE,
    GOLD,
    LEFT,
    RIGHT,
    Board,
    Box,
)
from tournaments.documents.pictures.emblems import seed
from tournaments.queries.sharing.bulletins import (
    Bulletin,
    Invitation,
    Pairings,
    Podium,
    TableBulletin,
)
from tournaments.text.joining import dotted

CARD_SIZE = 1200, 630
POST_WIDTH = 1080
_MARGIN = 48


@dataclass(frozen=True, slots=True)
class Letterhead:
    name: str
    about: str
    address: str
    logo: Image.Image | None
    sponsors: list[Image.Image]


def draw_card(head: Letterhead, bulletin: Bulletin) -> bytes:
    width, height = CARD_SIZE
    board, bar = Board(width, height), 84 if head.sponsors else 0
    left, top = Box(_MARGIN, 40, 400, height - 80 - bar), 0.0
    if head.logo:
        board.logos(left.band(0, 110), [head.logo], LEFT)
        top = 128
    named = left.band(top, left.height - top - 190)
    top += board.text(named, head.name, 62, CARD, SERIF, from_the_top=True, least=0.4) + 16
    board.fill(Box(left.x, left.y + top, 72, 5), GOLD, 2)
    top += 18 + board.text(
        left.band(top + 18, 60), bulletin.title, 42, GOLD, BOLD, from_the_top=True
    )
    about = bulletin.subtitle or head.about
    board.text(left.band(top + 6, 60), about, 26, BAIZE_200, from_the_top=True)
    if head.sponsors:
        board.fill(Box(0, height - bar, width, bar), BAIZE_950)
        board.logos(Box(220, height - bar + 12, width - 256, bar - 24), head.sponsors, RIGHT)
    _sign(board, Box(_MARGIN, height - (62 if bar else 76), 160, 40))
    body = Box(484, 32, width - 484 - 36, height - bar - (52 if bar else 64))
    if isinstance(bulletin, Invitation):
        invitations.paint(board, body, bulletin)
    else:
        _paint(board, body, _for_a_card(bulletin), 30)
    return board.as_png()


def draw_post(head: Letterhead, listing: TableBulletin | Pairings | Podium) -> bytes:
    """Square, or as much taller as its rows need."""
    above, note = 290, 64 if listing.note else 0
    below = 104 + (110 if head.sponsors else 0)
    height = max(POST_WIDTH, round(above + _height_of(listing) + note + below))
    board, page = Board(POST_WIDTH, height), Box(0, 0, POST_WIDTH, height).inset(_MARGIN)
    named, anchor = page.band(36, 132), CENTRE
    if head.logo:
        taken = board.logos(named.column(0, 300), [head.logo], LEFT) + 28
        named, anchor = named.column(taken, named.width - taken), LEFT
    board.text(named, head.name, 68, CARD, SERIF, anchor=anchor, least=0.45)
    board.text(page.band(178, 60), listing.title, 50, GOLD, BOLD, anchor=CENTRE)
    about = dotted(listing.subtitle or head.about, listing.part)
    board.text(page.band(238, 36), about, 28, BAIZE_200, anchor=CENTRE)
    _paint(board, page.band(above, height - above - below), listing, note)
    if head.sponsors:
        board.logos(page.band(height - 182, 80), head.sponsors)
    board.fill(Box(0, height - 76, POST_WIDTH, 76), BAIZE_950)
    bar = page.band(height - 58, 40)
    _sign(board, bar)
    board.text(bar.column(180, bar.width - 180), head.address, 26, BAIZE_200, anchor=RIGHT)
    return board.as_png()


def _sign(board: Board, box: Box) -> None:
    board.stamp(box.column(0, box.height), seed())
    board.text(box.column(box.height + 8, 120), "Tento", 30, CARD, SERIF)


def _paint(board: Board, box: Box, listing: TableBulletin | Pairings | Podium, note: float) -> None:
    """`note` is the height that its note gets, if it has one."""
    if listing.note:
        line = box.band(box.height - note + 8, note - 8)
        board.text(line, listing.note, 22, BAIZE_200, anchor=CENTRE)
        box = box.band(0, box.height - note)
    match listing:
        case TableBulletin():
            tables.paint(board, box, listing)
        case Pairings():
            pairings.paint(board, box, listing)
        case Podium():
            podiums.paint(board, box, listing)


def _height_of(listing: TableBulletin | Pairings | Podium) -> float:
    match listing:
        case TableBulletin():
            return tables.height_of(listing)
        case Pairings():
            return pairings.height_of(listing)
        case Podium():
            return podiums.height_of(listing)


def _for_a_card(listing: TableBulletin | Pairings | Podium) -> TableBulletin | Pairings | Podium:
    match listing:
        case TableBulletin():
            return tables.for_a_card(listing)
        case Pairings():
            return pairings.for_a_card(listing)
        case Podium():
            return podiums.for_a_card(listing)
