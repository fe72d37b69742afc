"""A piece of felt to draw on, in pixels from its top left corner."""

import io
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from tournaments.documents.lettering import PLAIN
from tournaments.documents.pictures.fitting import SMALLEST, fitted, font_of

# As in static/tento/css/base.css.
BAIZE_950, BAIZE_900, BAIZE_700, BAIZE_200 = "#06211a", "#0a3226", "#14583f", "#bcdcc9"
PAPER, CARD, INK, INK_SOFT, LINE = "#f5eedc", "#fffcf3", "#1b211d", "#54594d", "#d8cdb1"
RED, GOLD, GOLD_SOFT, GOLD_INK = "#b01e28", "#f3c558", "#fcefc6", "#664700"
LEFT, CENTRE, RIGHT = 0, 0.5, 1
LEADING = 1.14


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def band(self, top: float, height: float) -> "Box":
        return Box(self.x, self.y + top, self.width, height)

    def column(self, left: float, width: float) -> "Box":
        return Box(self.x + left, self.y, width, self.height)


class Board:
    def __init__(self, width: int, height: int) -> None:
        glow = Image.radial_gradient("L").crop((32, 118, 224, 256))
        felt = ImageOps.colorize(glow.resize((width, height)), BAIZE_700, BAIZE_900, whitepoint=190)
        self._image, self._pen = felt, ImageDraw.Draw(felt)

    def fill(self, box: Box, colour: str, radius: float = 0) -> None:
        size = max(1, round(box.width)), max(1, round(box.height))
        self._image.paste(colour, (round(box.x), round(box.y)), _rounded(size, round(radius)))

    def text(
        self,
        box: Box,
        text: str,
        size: float,
        colour: str,
        face: str = PLAIN,
        *,
        anchor: float = LEFT,
        from_the_top: bool = False,
        least: float = SMALLEST,
    ) -> float:
        """It is made smaller, wrapped and at last cut to fit. Gives the height that it took."""
        size, lines = fitted(text, face, round(size), box.width, box.height / LEADING, least)
        font, height = font_of(face, size), len(lines) * size * LEADING
        top = box.y if from_the_top else box.y + (box.height - height) / 2
        for n, line in enumerate(lines):
            left = box.x + anchor * (box.width - font.getlength(line))
            baseline = top + size * (n * LEADING + 0.92)
            self._pen.text((round(left), round(baseline)), line, colour, font, "ls")
        return height

    def stamp(self, box: Box, artwork: Image.Image) -> None:
        """Transparent artwork, stretched over the box."""
        sized = artwork.resize((round(box.width), round(box.height)), Image.Resampling.LANCZOS)
        self._image.paste(sized, (round(box.x), round(box.y)), sized)

    def logos(self, box: Box, logos: Sequence[Image.Image], anchor: float = CENTRE) -> float:
        """In a row. Gives the width that they took."""
        places = in_a_row(box, [logo.size for logo in logos], box.height / 5, anchor)
        for logo, place in zip(logos, places, strict=True):
            size = max(1, round(place.width)), max(1, round(place.height))
            mask = _rounded(size, round(min(size) / 9))
            sized = logo.resize(size, Image.Resampling.LANCZOS)
            self._image.paste(sized, (round(place.x), round(place.y)), mask)
        return places[-1].right - places[0].x if places else 0

    def as_png(self) -> bytes:
        file = io.BytesIO()
        self._image.save(file, "PNG")
        return file.getvalue()


def in_a_row(box: Box, sizes: Sequence[tuple[int, int]], gap: float, anchor: float) -> list[Box]:
    """As tall as the box allows. A very wide one is lower, so that it crowds out no other."""
    shapes = [(min(w / h, 3), min(1, 3 * h / w)) for w, h in sizes]
    gaps, across = gap * (len(shapes) - 1), sum(width for width, _height in shapes)
    scale = min(box.height, (box.width - gaps) / (across or 1))
    left, places = box.x + anchor * (box.width - gaps - across * scale), []
    for width, height in shapes:
        top = box.y + (box.height - height * scale) / 2
        places.append(Box(left, top, width * scale, height * scale))
        left += width * scale + gap
    return places


@lru_cache(16)
def _rounded(size: tuple[int, int], radius: int) -> Image.Image:
    """Pillow draws jagged curves, so the corners are drawn larger and reduced."""
    mask, radius = Image.new("L", size, 255), min(radius, min(size) // 2)
    if radius:
        large = Image.new("L", (8 * radius, 8 * radius))
        ImageDraw.Draw(large).ellipse((0, 0, 8 * radius - 1, 8 * radius - 1), 255)
        disc = large.reduce(4)
        for across, down in (0, 0), (0, 1), (1, 0), (1, 1):
            left, top = across * radius, down * radius
            corner = disc.crop((left, top, left + radius, top + radius))
            mask.paste(corner, (across * (size[0] - radius), down * (size[1] - radius)))
    return mask
