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

from tournaments.documents.canvas import BOLD, GREY, MARGIN, PLAIN, SERIF, footer, printable
from tournaments.documents.order import Order

TITLE = ParagraphStyle("title", fontName=SERIF, fontSize=20, leading=23, spaceAfter=4)
HEADING = ParagraphStyle(
    "heading", fontName=SERIF, fontSize=13, leading=16, spaceBefore=10, spaceAfter=3
)
BODY = ParagraphStyle("body", fontName=PLAIN, fontSize=10, leading=12.5)
STRONG = ParagraphStyle("strong", BODY, fontName=BOLD)
SOFT = ParagraphStyle("soft", BODY, fontSize=8.5, leading=11, textColor=colors.Color(*[GREY] * 3))


def say(text: object, style: ParagraphStyle = BODY, *, struck: bool = False) -> Paragraph:
    """Never as markup, whatever it holds."""
    safe = escape(printable(str(text)))
    return Paragraph(f"<strike>{safe}</strike>" if struck else safe, style)


def table(
    widths: Sequence[float], rows: Sequence[Sequence[object]], heading: Sequence[str] = ()
) -> Table:
    """`widths` in millimetres. The heading comes again on every page."""
    cells = [[say(title, SOFT) for title in heading]] if heading else []
    cells += [[c if isinstance(c, Paragraph) else say(c) for c in row] for row in rows]
    style: list[Any] = [
        ("LINEBELOW", (0, 0), (-1, -1), 0.4, colors.grey),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LEFTPADDING", (0, 0), (-1, -1), 2),
        ("RIGHTPADDING", (0, 0), (-1, -1), 2),
    ]
    return Table(cells, [width * mm for width in widths], style=style, repeatRows=bool(heading))


def build(order: Order, title: str, story: list[Flowable]) -> bytes:
    def foot(canvas: Canvas, document: object) -> None:
        canvas.setFont(PLAIN, 7)
        canvas.setFillGray(GREY)
        canvas.drawCentredString(A4[0] / 2, 7 * mm, footer(order, canvas.getPageNumber()))

    def report(kind: str, value: int) -> None:
        if kind == "PROGRESS":
            order.report(max(0, value), total)

    file, total = io.BytesIO(), len(story)
    margins = dict.fromkeys(["leftMargin", "rightMargin", "topMargin", "bottomMargin"], MARGIN * mm)
    document = SimpleDocTemplate(file, title=f"{title} · {order.tournament.name}", **margins)  # type: ignore[arg-type]
    document.setProgressCallBack(report)
    document.build(story, onFirstPage=foot, onLaterPages=foot)
    return file.getvalue()
