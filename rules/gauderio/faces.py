"""Where the suit's marks go on the face of a card, which is 60 wide and 90 high."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.cards import Card
from rules.gauderio.cards import name_of
from rules.phrases import Phrase


class Mark(NamedTuple):
    x: int
    y: int
    size: int


_LEFT, _MIDDLE, _RIGHT = 9, 20, 31
_FOUR = [Mark(x, y, 20) for y in (26, 62) for x in (_LEFT, _RIGHT)]
_SIX = [Mark(x, y, 20) for y in (24, 45, 66) for x in (_LEFT, _RIGHT)]
_MARKS = {
    "1": [Mark(6, 30, 48)],
    "2": [Mark(16, y, 28) for y in (24, 56)],
    "3": [Mark(18, 25, 24), Mark(6, 56, 24), Mark(30, 56, 24)],
    "4": _FOUR,
    "5": [*_FOUR, Mark(_MIDDLE, 44, 20)],
    "6": _SIX,
    "7": [*_SIX, Mark(_RIGHT, 3, 20)],
}
_BESIDE_A_FIGURE = [Mark(33, 4, 23)]


@dataclass(frozen=True, slots=True)
class Face:
    card: Card
    name: Phrase
    marks: list[Mark]
    is_a_court_card: bool
    """The sota, the cavalo or the rei."""


def face_of(card: Card) -> Face:
    marks = _MARKS.get(card.rank, _BESIDE_A_FIGURE)
    return Face(card, name_of(card), marks, is_a_court_card=card.rank not in _MARKS)
