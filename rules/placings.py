"""The order in which a table finished."""

from collections.abc import Sequence

from rules.phrases import phrase
from rules.refusal import Refusal


def check_order(order: Sequence[int], score: Sequence[int], article: str) -> None:
    figures = [score[side] for side in order]
    if figures != sorted(figures, reverse=True):
        raise Refusal("invalid_score", article, phrase("The order does not agree with the score."))
