"""Tento's seed and the cup, as the pages' icons have them, on a square of 24."""

from functools import cache

from PIL import Image, ImageDraw

from tournaments.documents.pictures.board import CARD, GOLD_INK, INK

_UNIT = 16
_SQUARE = 24 * _UNIT, 24 * _UNIT


def _at(*figures: float) -> list[float]:
    return [figure * _UNIT for figure in figures]


@cache
def seed() -> Image.Image:
    emblem = Image.new("RGBA", _SQUARE)
    pen, outline = ImageDraw.Draw(emblem), _at(2.8, 0.3, 21.2, 23.7)
    pen.ellipse(outline, "#d5303a")
    pen.chord(outline, 8, 172, INK)
    pen.ellipse(outline, outline=CARD, width=round(1.4 * _UNIT))
    pen.arc(_at(6.8, 3.8, 17.2, 18), 200, 255, CARD, round(1.3 * _UNIT))
    return emblem.rotate(-28, Image.Resampling.BICUBIC)


@cache
def cup() -> Image.Image:
    emblem = Image.new("RGBA", _SQUARE)
    pen = ImageDraw.Draw(emblem)
    for handle in _at(1.5, 3.5, 10, 12), _at(14, 3.5, 22.5, 12):
        pen.ellipse(handle, outline=GOLD_INK, width=round(1.4 * _UNIT))
    pen.rectangle(_at(6, 2, 18, 9.5), GOLD_INK)
    pen.ellipse(_at(6, 3.5, 18, 15.5), GOLD_INK)
    pen.rectangle(_at(10.9, 15, 13.1, 20), GOLD_INK)
    pen.rounded_rectangle(_at(7, 19.5, 17, 22), _UNIT, GOLD_INK)
    return emblem
