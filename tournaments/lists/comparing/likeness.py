"""Telling a name that was spelled anew from another person's."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import permutations

from tournaments.lists.listing import Listed
from tournaments.text.spelling import fold_name

_ALIKE = 0.75


def is_respelled(name: str, earlier: str) -> bool:
    """As "Felipe" for "Filipe", or "Ana Paula" for "Ana"."""
    words = zip(fold_name(name).split(), fold_name(earlier).split(), strict=False)
    return bool(name and earlier) and all(
        word == was or (word.isalpha() and _likeness(word, was) >= _ALIKE) for word, was in words
    )


def in_the_order_of(listed: Listed, *lineups: Sequence[str]) -> Listed:
    """With its players, their payments and their answers, in their places in those lineups."""
    if any(listed.players == players for players in lineups):
        return listed

    def fit(order: Sequence[int]) -> float:
        return sum(
            max(_likeness(listed.players[n], players[place]) for players in lineups)
            for place, n in enumerate(order)
        )

    order = max(permutations(range(len(listed.players))), key=fit)
    return replace(
        listed,
        players=[listed.players[n] for n in order],
        paid_by=[place for place, n in enumerate(order) if n in listed.paid_by],
        answers={
            label: [own[n] for n in order] if len(own) == len(order) else own
            for label, own in listed.answers.items()
        },
    )


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, fold_name(one), fold_name(other)).ratio()
