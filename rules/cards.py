"""Playing cards, written rank then suit: `7c`, `Qp`."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from typing import NamedTuple


class Suit(StrEnum):
    OUROS = "o"
    ESPADAS = "e"
    COPAS = "c"
    PAUS = "p"


_SYMBOLS = {Suit.OUROS: "♦", Suit.ESPADAS: "♠", Suit.COPAS: "♥", Suit.PAUS: "♣"}


class Card(NamedTuple):
    rank: str
    suit: Suit

    @property
    def name(self) -> str:
        """As a record writes it."""
        return self.rank + self.suit

    @property
    def is_red(self) -> bool:
        return self.suit in (Suit.OUROS, Suit.COPAS)

    def __str__(self) -> str:
        return self.rank + _SYMBOLS[self.suit]


@cache
def deck_of(ranks: tuple[str, ...]) -> Mapping[str, Card]:
    """One pack of these ranks, by the name each card has in a record."""
    return {rank + suit: Card(rank, suit) for rank in ranks for suit in Suit}
