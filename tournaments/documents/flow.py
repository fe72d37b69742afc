"""Text and tables that run from one page to the next."""

import io
from collections.abc import Sequence
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib import colors
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Paragraph, SimpleDocTemplate, Table

from tournaments.documents.canvas import GREY, MARGIN, footer
from tournaments.documents.lettering import BOLD, PLAIN, SERIF, load_fonts, printable
from tournaments.documents.paper_logos import print_logos
from tournaments.documents.pictures.board import Box
from tournaments.documents.request import DocumentRequest
from tournaments.queries.sharing.logos import whole_logos_of

TITLE = ParagraphStyle("title", fontName=SERIF, fontSize=20, leading=23, spaceAfter=4)
HEADING = ParagraphStyle(
    "heading", fontName=SERIF, fontSize=13, leading=16, spaceBefore=10, spaceAfter=3
)
BODY = ParagraphStyle("body", fontName=PLAIN, fontSize=10, leading=12.5)
STRONG = ParagraphStyle("strong", BODY, fontName=BOLD)
SOFT = ParagraphStyle("soft", BODY, fontSize=8.5, leading=11, textColor=colors.Color(*[GREY] * 3))
_LOGOS = 11
"""The height of their row, in millimetres."""


def say(text: object, style: ParagraphStyle = BODY, *, struck: bool = False) -> Paragraph:
    """Never as markup, whatever it holds."""
    safe = escape(printable(str(text)))
    return Paragraph(f"<strike>{safe}</strike>" if struck else safe, style)


def grid(
    widths: Sequence[float], rows: Sequence[Sequence[object]], heading: Sequence[str] = ()
) -> Table:
    """`widths` in millimetres. The heading comes again on every page."""
    cells = [[say(title, SOFT) for title in heading]] if heading else []
    cells += [[c if isinstance(c, Paragraph) else say(c) for c in row] for row in rows]
    style: list[Any] = [
        ("FONTNAME", (0, 0), (-1, -1), PLAIN),
        ("LINEBELOW", (0, 0), (-1, -1), 0.4, colors.grey),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LEFTPADDING", (0, 0), (-1, -1), 2),
        ("RIGHTPADDING", (0, 0), (-1, -1), 2),
    ]
    return Table(cells, [width * mm for width in widths], style=style, repeatRows=bool(heading))


def build(request: DocumentRequest, title: str, story: list[Flowable]) -> bytes:
    logos = whole_logos_of(request.tournament).all

    def foot(canvas: Canvas, document: object) -> None:
        print_logos(canvas, Box(MARGIN, MARGIN, A4[0] / mm - 2 * MARGIN, _LOGOS), logos, 0.5)
        canvas.setFont(PLAIN, 7)
        canvas.setFillGray(GREY)
        canvas.drawCentredString(A4[0] / 2, 7 * mm, footer(request, canvas.getPageNumber()))

    def report(kind: str, value: int) -> None:
        if kind == "PROGRESS":
            request.report(max(0, value), total)

    load_fonts()
    named = f"{title} · {request.tournament.name}"
    file, total = io.BytesIO(), len(story)
    margins = dict.fromkeys(["leftMargin", "rightMargin", "topMargin", "bottomMargin"], MARGIN * mm)
    if logos:
        margins["bottomMargin"] += (_LOGOS + 1) * mm
    document = SimpleDocTemplate(file, title=named, initialFontName=PLAIN, **margins)  # type: ignore[arg-type]
    document.setProgressCallBack(report)
    document.build(story, onFirstPage=foot, onLaterPages=foot)
    return file.getvalue()


def grids(
    widths: Sequence[float],
    rows: Sequence[Sequence[object]],
    heading: Sequence[str] = (),
    most: int = 400,
) -> list[Flowable]:
    """`most` rows in each, since reportlab measures a whole table again for every page."""
    starts = range(0, len(rows), most)
    return [grid(widths, rows[first : first + most], heading) for first in starts]
