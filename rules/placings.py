"""The order in which a table finished."""

from collections.abc import Sequence

from rules.events import Event, Placings
from rules.phrases import phrase
from rules.refusal import Refusal


class Order(Event):
    """After the end, it settles the places of those who finished level."""

    placings: Placings


def agrees_with_score(order: Sequence[int], score: Sequence[int]) -> bool:
    figures = [score[side] for side in order]
    return figures == sorted(figures, reverse=True)


def check_order(order: Sequence[int], score: Sequence[int], article: str) -> None:
    if not agrees_with_score(order, score):
        raise Refusal("invalid_score", article, phrase("The order does not agree with the score."))
