"""Chance that anyone can repeat."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from rules.phrases import phrase
from rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Entrant:
    id: int
    number: int
    seed: int | None = None
    club: str = ""
    pot: int | None = None
    """For a qualifier, its position in its group. Those of one pot may change places."""
    origin: int | None = None
    """For a qualifier, the group or match it came through."""


Pots = list[list[Entrant]]
"""Who goes into a draw, by the place each earned. Within a pot the order means nothing."""


def lot(draw_seed: int | str, number: int) -> int:
    """A hash, since `random` promises no shuffle across Python versions, nor to other tools."""
    return int.from_bytes(hashlib.sha256(f"{draw_seed}:{number}".encode()).digest())


def drawn_order(entrants: Sequence[Entrant], draw_seed: int) -> list[Entrant]:
    """Seeded entrants keep their position; the others fill the rest in the order of their lots."""
    seeded = {entrant.seed: entrant for entrant in entrants if entrant.seed is not None}
    if seeded and max(seeded) > len(entrants):
        reason = phrase(
            "Dupla {number} is seed {seed}, but there are only {n}. Lower that seed or clear it.",
            number=seeded[max(seeded)].number,
            seed=max(seeded),
            n=len(entrants),
        )
        raise Refusal("invalid_seed", None, reason)
    unseeded = (entrant for entrant in entrants if entrant.seed is None)
    drawn = iter(sorted(unseeded, key=lambda each: (each.pot or 0, lot(draw_seed, each.number))))
    return [seeded.get(position) or next(drawn) for position in range(1, len(entrants) + 1)]
