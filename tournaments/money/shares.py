"""Dividing an amount so that no centavo is lost."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

WHOLE = 100
MAX_PRIZES = 16


def split(centavos: int, weights: Sequence[Fraction | int]) -> list[int]:
    """In proportion. Odd centavos go to the largest remainders, and then to the first."""
    total = sum(weights)
    exact = [
        centavos * Fraction(each, total) if total else Fraction(centavos, len(weights))
        for each in weights
    ]
    parts = [*map(int, exact)]
    by_remainder = sorted(range(len(parts)), key=lambda n: parts[n] - exact[n])
    for n in by_remainder[: centavos - sum(parts)]:
        parts[n] += 1
    return parts


def are_prize_shares(percentages: Sequence[int]) -> bool:
    """An empty list is one too: the prizes are then no shares."""
    are_whole = sum(percentages) == WHOLE and min(percentages) > 0
    return not percentages or (are_whole and len(percentages) <= MAX_PRIZES)


def percentages_for(places: Sequence[int], percentages: Sequence[int]) -> list[Fraction]:
    """For the holder of each of those places. Two in third divide the third and the fourth."""
    holders = Counter(places)
    return [Fraction(sum(percentages[n - 1 : n - 1 + holders[n]]), holders[n]) for n in places]
