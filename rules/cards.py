"""Playing cards, written rank then suit: `7c`, `10e`. A joker is `JK`."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from rules.phrases import Phrase, phrase, quote
from rules.refusal import Refusal


class Suit(StrEnum):
    OUROS = "o"
    ESPADAS = "e"
    COPAS = "c"
    PAUS = "p"

    @property
    def is_red(self) -> bool:
        return self in (Suit.OUROS, Suit.COPAS)

    @property
    def symbol(self) -> str:
        return "♦♠♥♣"[[*Suit].index(self)]

    @property
    def label(self) -> Phrase:
        names = (phrase("diamonds"), phrase("spades"), phrase("hearts"), phrase("clubs"))
        return names[[*Suit].index(self)]


class Card(NamedTuple):
    rank: str
    suit: Suit | None

    @property
    def name(self) -> str:
        """As a record writes it."""
        return self.rank + (self.suit or "")

    @property
    def is_red(self) -> bool:
        return self.suit is not None and self.suit.is_red

    def __str__(self) -> str:
        return self.rank + (self.suit.symbol if self.suit else "")


RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
JOKER = Card("JK", None)


@cache
def deck_of(ranks: tuple[str, ...]) -> Mapping[str, Card]:
    """One pack of these ranks, by the name each card has in a record."""
    return {rank + suit: Card(rank, suit) for rank in ranks for suit in Suit}


def spell_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def typed_cards(text: str) -> list[str]:
    """As a record names them: "10♥, QP coringa" is 10c, Qp and JK."""
    text = text.translate({ord(suit.symbol): f"{suit} " for suit in Suit} | {0xFE0F: None})
    names = (name.capitalize() for name in re.findall(r"[^\s,;/-]+", text))
    return ["JK" if name in ("Jk", "Coringa", "Curinga", "Joker") else name for name in names]


def typed_melds(text: str) -> list[list[str]]:
    return [*filter(None, map(typed_cards, re.split(r"[/;\n]", text)))]


class Stock(NamedTuple):
    """The cards that a game is played with."""

    article: str
    ranks: tuple[str, ...] = RANKS
    packs: int = 1
    jokers: int = 0

    def card(self, name: str) -> Card:
        card = JOKER if name == JOKER.name and self.jokers else deck_of(self.ranks).get(name)
        if card is None:
            reason = phrase("There is no card {card} in this deck.", card=quote(name))
            raise Refusal("invalid_card", self.article, reason)
        return card

    def cards(self, names: Iterable[str]) -> list[Card]:
        return [*map(self.card, names)]

    def refuse_extra_copies(self, cards: Iterable[Card]) -> None:
        for card, count in Counter(cards).items():
            if count > (most := self.jokers if card == JOKER else self.packs):
                reason = phrase(
                    "{card} appears {n} times, and the game has only {most}.",
                    card=card,
                    n=count,
                    most=most,
                )
                raise Refusal("duplicate_card", self.article, reason)
