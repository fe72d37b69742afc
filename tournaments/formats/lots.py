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


def lot(draw_seed: int, number: int) -> str:
    """A hash, since `random` promises no shuffle across Python versions, nor to other tools."""
    return hashlib.sha256(f"{draw_seed}:{number}".encode()).hexdigest()


def drawn_order(entrants: Sequence[Entrant], draw_seed: int) -> list[Entrant]:
    """Seeded entrants keep their position; the others fill the rest in the order of their lots."""
    seeded = {entrant.seed: entrant for entrant in entrants if entrant.seed is not None}
    if seeded and max(seeded) > len(entrants):
        reason = phrase(
            "There is a seed {seed} but only {n} entries. Lower it or clear it.",
            seed=max(seeded),
            n=len(entrants),
        )
        raise Refusal("invalid_seed", None, reason)
    unseeded = (entrant for entrant in entrants if entrant.seed is None)
    drawn = iter(sorted(unseeded, key=lambda entrant: lot(draw_seed, entrant.number)))
    return [seeded.get(position) or next(drawn) for position in range(1, len(entrants) + 1)]
