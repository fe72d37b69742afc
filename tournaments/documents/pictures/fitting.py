"""Making a text fit the room that it has."""

from functools import lru_cache

from PIL import ImageFont

from tournaments.documents.lettering import file_of, printable

SMALLEST = 0.62
"""Of the size that was asked for."""


@lru_cache(96)
def font_of(face: str, size: int) -> ImageFont.FreeTypeFont:
    """With the layout that every platform's Pillow has."""
    return ImageFont.truetype(file_of(face), size, layout_engine=ImageFont.Layout.BASIC)


def fitted(
    text: str, face: str, size: int, width: float, height: float, least: float = SMALLEST
) -> tuple[int, list[str]]:
    """The largest size at which it fits whole, and its lines. Failing that, it ends in "…"."""
    words, smallest = printable(text).split(), max(1, round(size * least))
    for tried in [*range(size, smallest, -max(2, size // 14)), smallest]:
        font, most = font_of(face, tried), max(1, int(height // tried))
        lines = _wrapped(words, font, width)
        if len(lines) <= most and all(font.getlength(line) <= width for line in lines):
            return tried, lines
    kept = [*lines[: most - 1], " ".join(lines[most - 1 :])]
    return smallest, [_cut(line, font, width) for line in kept if line]


def _wrapped(words: list[str], font: ImageFont.FreeTypeFont, width: float) -> list[str]:
    lines: list[str] = []
    room, space = 0.0, font.getlength(" ")
    for word in words:
        length = font.getlength(word)
        if lines and space + length <= room:
            lines[-1] += f" {word}"
            room -= space + length
        else:
            lines.append(word)
            room = width - length
    return lines


def _cut(line: str, font: ImageFont.FreeTypeFont, width: float) -> str:
    while (length := font.getlength(line)) > width and len(line) > 1:
        line = line[: min(len(line) - 2, int(len(line) * width / length))].rstrip() + "…"
    return line
