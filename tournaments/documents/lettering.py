"""The fonts of every PDF and picture, and what becomes of a character that they lack."""

import re
import threading
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from tournaments.text.spelling import without_accents

PLAIN, BOLD, SERIF = "LiberationSans-Regular", "LiberationSans-Bold", "LiberationSerif-Bold"
_FOLDER = Path(__file__).with_name("fonts")
_JOINED_TO_AN_EMOJI = re.compile("\u200d.")
# Symbols, their modifiers and marks, and emoji newer than this Python.
_ORNAMENTS = ("So", "Sk", "Mn", "Me", "Cn")
_EMBEDDING = threading.Lock()


class _SharedFont(TTFont):
    def addObjects(self, doc: Any) -> None:
        """reportlab keeps one position in a font's file, which two threads would both move."""
        with _EMBEDDING:
            super().addObjects(doc)


def file_of(font: str) -> Path:
    return _FOLDER / f"{font}.ttf"


def _register(name: str) -> set[str]:
    """Gives the font's characters."""
    font = _SharedFont(name, file_of(name))
    registerFont(font)
    return set(map(chr, font.face.charToGlyph))


@cache
def load_fonts() -> set[str]:
    """Gives the characters that all of them have. Most processes of a server never need them."""
    return _register(PLAIN) & _register(BOLD) & _register(SERIF)


def printable(text: str) -> str:
    """Without its emoji, and with "?" for a letter that cannot be printed."""
    composed = unicodedata.normalize("NFC", _JOINED_TO_AN_EMOJI.sub("", text))
    return "".join(map(_spell, composed)).strip()


def _spell(character: str) -> str:
    category = unicodedata.category(character)
    if character.isspace():
        return " "
    if category in ("Cc", "Cf"):
        return ""
    if _can_print(character):
        return character
    if category in _ORNAMENTS:
        return ""
    return "".join(plain if _can_print(plain) else "?" for plain in without_accents(character))


def _can_print(character: str) -> bool:
    """The fonts have Hebrew, but it would come out backwards."""
    return character in load_fonts() and unicodedata.bidirectional(character) != "R"
