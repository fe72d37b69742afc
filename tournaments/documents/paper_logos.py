"""The logos, on a PDF's pages."""

import io
from collections.abc import Sequence

from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from tournaments.documents.pictures.board import Box, in_a_row
from tournaments.documents.pictures.logos import picture_of
from tournaments.models import Logo


def print_logos(canvas: Canvas, box: Box, logos: Sequence[Logo], anchor: float) -> None:
    """In a row. `box` is in millimetres from the page's bottom left corner."""
    sizes = [(logo.width, logo.height) for logo in logos]
    for logo, place in zip(logos, in_a_row(box, sizes, box.height / 4, anchor), strict=True):
        form = _embedded(canvas, logo)
        canvas.saveState()
        canvas.transform(place.width * mm, 0, 0, place.height * mm, place.x * mm, place.y * mm)
        canvas.doForm(form)
        canvas.restoreState()


def _embedded(canvas: Canvas, logo: Logo) -> str:
    """Once, however many pages show it."""
    name = f"logo{logo.digest}"
    if not canvas.hasForm(name):
        file = io.BytesIO()
        picture_of(logo).save(file, "JPEG", quality=90, subsampling=0)
        canvas.beginForm(name, 0, 0, 1, 1)
        canvas.drawImage(ImageReader(io.BytesIO(file.getvalue())), 0, 0, 1, 1)
        canvas.endForm()
    return name
