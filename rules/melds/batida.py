"""Laying out a whole hand in melds. Every split is tried, as the longest run first can fail."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from rules.cards import Card
from rules.melds.melder import SHORTEST, Melder

Melds = tuple[tuple[Card, ...], ...]


def melds_of(melder: Melder, cards: Sequence[Card]) -> Melds | None:
    """None unless every card is used. Ten cards have 1,024 subsets, however many are wild."""

    @cache
    def is_meld(some: tuple[Card, ...]) -> bool:
        return bool(melder.readings(some, going_out=True))

    @cache
    def split(left: tuple[Card, ...]) -> Melds | None:
        if not left:
            return ()
        for size in (*range(SHORTEST, len(left) - SHORTEST + 1), len(left)):
            for others in combinations(range(1, len(left)), size - 1):
                meld = (left[0], *(left[n] for n in others))
                if is_meld(meld):
                    rest = split(tuple(left[n] for n in range(1, len(left)) if n not in others))
                    if rest is not None:
                        return (meld, *rest)
        return None

    return split(tuple(sorted(cards, key=lambda card: card.name)))
