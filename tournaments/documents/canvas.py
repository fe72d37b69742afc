"""An A4 page to draw on, in millimetres from its top left corner."""

import io
from collections.abc import Sequence
from itertools import groupby

from django.utils import timezone
from django.utils.formats import date_format
from reportlab.lib.pagesizes import A4, landscape
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from tournaments.documents.lettering import PLAIN, load_fonts, printable
from tournaments.documents.paper_logos import print_logos
from tournaments.documents.pictures.board import Box
from tournaments.documents.qr_codes import make_qr_code
from tournaments.documents.request import DocumentRequest
from tournaments.models import Logo
from tournaments.queries.sharing.logos import whole_logos_of

MARGIN = 12
GREY = 0.35
_BAIZE, _GOLD = "#0e4433", "#c9992a"


def footer(request: DocumentRequest, page: int) -> str:
    """With the time, since a later sheet replaces an earlier one."""
    made = date_format(timezone.localtime(), "SHORT_DATETIME_FORMAT")
    return printable(f"{request.tournament.name} · {made} · Tento · {page}")


class PdfCanvas:
    def __init__(self, request: DocumentRequest, title: str, *, is_wide: bool = False) -> None:
        load_fonts()
        self._request, self._file = request, io.BytesIO()
        size = landscape(A4) if is_wide else A4
        self.width, self.height = size[0] / mm, size[1] / mm
        self._canvas = Canvas(self._file, pagesize=size, initialFontName=PLAIN)
        self._canvas.setTitle(f"{title} · {request.tournament.name}")
        self.logos = whole_logos_of(request.tournament)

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
        least: float = 0.8,
    ) -> None:
        """Too long, it shrinks to `least` of its size and is then cut. `anchor` 0.5 centres it."""
        text = printable(text)
        if not text:
            return
        size = max(size * least, min(size, width * mm / (stringWidth(text, font, 1) or 1)))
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
        matrix = make_qr_code(content).matrix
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

    def logo_row(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        logos: Sequence[Logo],
        anchor: float = 0.5,
    ) -> None:
        print_logos(self._canvas, Box(x, self.height - y - height, width, height), logos, anchor)

    def border(self, margin: float) -> None:
        """A green line around the page, with a gold one inside it."""
        self._canvas.setDash([])
        for inset, colour, weight in (margin, _BAIZE, 5), (margin + 3, _GOLD, 1.2):
            self._canvas.setStrokeColor(colour)
            self._canvas.setLineWidth(weight)
            width, height = self.width - 2 * inset, self.height - 2 * inset
            self._canvas.rect(inset * mm, inset * mm, width * mm, height * mm)

    def end_page(self, *, has_a_footer: bool = True, shows_its_logos: bool = False) -> None:
        """The logos go in the footer, unless the page has shown them."""
        said = footer(self._request, self._canvas.getPageNumber()) if has_a_footer else ""
        if said and self.logos.all and not shows_its_logos:
            half = self.width / 2 - MARGIN
            self.text(MARGIN, self.height - 7, said, 7, width=half - 2, grey=GREY, least=0.6)
            self.logo_row(self.width / 2, self.height - 11.5, half, 6.5, self.logos.all, 1)
        else:
            self.text(self.width / 2, self.height - 7, said, 7, anchor=0.5, grey=GREY)
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _pen(self, grey: float, is_cut: bool) -> None:
        self._canvas.setStrokeGray(grey)
        self._canvas.setLineWidth(0.5)
        self._canvas.setDash([3, 3] if is_cut else [])
