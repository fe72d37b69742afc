"""An A4 page to draw on, in millimetres from its top left corner."""

import io
import unicodedata
from itertools import groupby

import segno
from django.utils import timezone
from django.utils.formats import date_format
from reportlab.lib.pagesizes import A4, landscape
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from tournaments.documents.order import Order
from tournaments.spelling import without_accents

PLAIN, BOLD, SERIF = "Helvetica", "Helvetica-Bold", "Times-Bold"
MARGIN = 12
GREY = 0.35
_FROM_THE_SYMBOL_FONT = "♦♠♥♣→"


def printable(text: str) -> str:
    """A PDF's built-in fonts have Western European letters only. Emoji are left out."""

    def spelt(letter: str) -> str:
        if letter in _FROM_THE_SYMBOL_FONT or letter.encode("cp1252", "ignore"):
            return letter
        if unicodedata.category(letter) in ("So", "Sk", "Mn", "Cf"):
            return ""
        return without_accents(letter).encode("cp1252", "replace").decode("cp1252")

    return "".join(map(spelt, text)).strip()


def footer(order: Order, page: int) -> str:
    """With the time, since a later sheet replaces an earlier one."""
    made = date_format(timezone.localtime(), "SHORT_DATETIME_FORMAT")
    return printable(f"{order.tournament.name} · {made} · Tento · {page}")


class Sheet:
    def __init__(self, order: Order, title: str, *, is_wide: bool = False) -> None:
        self._order, self._file = order, io.BytesIO()
        size = landscape(A4) if is_wide else A4
        self.width, self.height = size[0] / mm, size[1] / mm
        self._canvas = Canvas(self._file, pagesize=size)
        self._canvas.setTitle(f"{title} · {order.tournament.name}")

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 10,
        font: str = PLAIN,
        *,
        width: float = 180,
        anchor: float = 0,
        grey: float = 0,
    ) -> None:
        """Too long for `width`, it shrinks a little and is then cut. `anchor` 0.5 centres it."""
        text = printable(text)
        size = max(size * 0.8, min(size, width * mm / (stringWidth(text, font, 1) or 1)))
        while stringWidth(text, font, size) > width * mm + 0.01 and len(text) > 1:
            text = text[:-2].rstrip() + "…"
        self._canvas.setFont(font, size)
        self._canvas.setFillGray(grey)
        left = x * mm - anchor * stringWidth(text, font, size)
        self._canvas.drawString(left, (self.height - y) * mm, text)

    def wrapped(
        self, x: float, y: float, text: str, size: float, font: str, width: float, anchor: float = 0
    ) -> float:
        """Gives the height at which a next line would stand."""
        for line in simpleSplit(printable(text), font, size, width * mm):
            self.text(x, y, line, size, font, width=width, anchor=anchor)
            y += size * 1.2 / mm
        return y

    def line(self, *points: tuple[float, float], is_cut: bool = False) -> None:
        self._pen(GREY, is_cut)
        path = self._canvas.beginPath()
        for n, (x, y) in enumerate(points):
            (path.lineTo if n else path.moveTo)(x * mm, (self.height - y) * mm)
        self._canvas.drawPath(path)

    def box(self, x: float, y: float, width: float, height: float, *, is_cut: bool = False) -> None:
        self._pen(GREY, is_cut)
        self._canvas.rect(x * mm, (self.height - y - height) * mm, width * mm, height * mm)

    def qr_code(self, x: float, y: float, size: float, content: str) -> None:
        """Whatever stands around it must leave a white border."""
        matrix = segno.make_qr(content, error="M").matrix
        cell, path = size * mm / len(matrix), self._canvas.beginPath()
        for row, modules in enumerate(matrix):
            left, bottom = x * mm, (self.height - y) * mm - (row + 1) * cell
            for is_dark, run in groupby(modules):
                length = len([*run]) * cell
                if is_dark:
                    path.rect(left, bottom, length, cell)
                left += length
        self._canvas.setFillGray(0)
        self._canvas.drawPath(path, stroke=0, fill=1)

    def end_page(self) -> None:
        said = footer(self._order, self._canvas.getPageNumber())
        self.text(self.width / 2, self.height - 7, said, 7, anchor=0.5, grey=GREY)
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _pen(self, grey: float, is_cut: bool) -> None:
        self._canvas.setStrokeGray(grey)
        self._canvas.setLineWidth(0.5)
        self._canvas.setDash([3, 3] if is_cut else [])
