"""The Spanish forty: which card beats which, and what cards count for an envido or a flor."""

from collections.abc import Sequence
from itertools import combinations

from rules.cards import Card, Suit
from rules.phrases import Phrase, phrase

RANKS = ("1", "2", "3", "4", "5", "6", "7", "10", "11", "12")
SAME_SUIT_BONUS = 20
_FROM_THE_TOP = ("1e", "1p", "7e", "7o", "3", "2", "1", "12", "11", "10", "7", "6", "5", "4")


def strength(card: Card) -> int:
    return -_FROM_THE_TOP.index(card.name if card.name in _FROM_THE_TOP else card.rank)


def pips(card: Card) -> int:
    """The figures count nothing."""
    return int(card.rank) if int(card.rank) < 10 else 0


def counted_for_envido(cards: Sequence[Card]) -> Sequence[Card]:
    """The best two of one suit, or else the highest card."""
    pairs = [pair for pair in combinations(cards, 2) if pair[0].suit == pair[1].suit]
    return max(pairs, key=count_of) if pairs else [max(cards, key=pips)]


def is_a_flor(cards: Sequence[Card]) -> bool:
    return len(cards) == 3 and len({card.suit for card in cards}) == 1


def count_of(same_suit: Sequence[Card]) -> int:
    return sum(map(pips, same_suit)) + SAME_SUIT_BONUS * (len(same_suit) > 1)


def name_of(card: Card) -> Phrase:
    return {
        Suit.OUROS: phrase("{rank} of coins", rank=card.rank),
        Suit.ESPADAS: phrase("{rank} of swords", rank=card.rank),
        Suit.COPAS: phrase("{rank} of cups", rank=card.rank),
        Suit.PAUS: phrase("{rank} of batons", rank=card.rank),
    }[card.suit or Suit.OUROS]
