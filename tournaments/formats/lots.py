"""Chance that anyone can repeat."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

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
    category: str = ""
    club_name: str = ""
    """As it is spelt. `club` is folded, to be compared."""


Pots = list[list[Entrant]]
"""Who goes into a draw, by the place each earned. Within a pot the order means nothing."""


def lot(draw_seed: int | str, number: int) -> int:
    """A hash, since `random` promises no shuffle across Python versions, nor to other tools."""
    return int.from_bytes(hashlib.sha256(f"{draw_seed}:{number}".encode()).digest())


def spell_lot(drawn: int) -> str:
    """The start of the hash, as a calculator shows it."""
    return f"{drawn:064x}"[:8]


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


def with_seeds_closed_up(entrants: Sequence[Entrant]) -> list[Entrant]:
    """Seeds in their order from 1, where some repeat or are past the number of entrants."""
    seeded = sorted((each.seed, each.number) for each in entrants if each.seed is not None)
    seeds = {seed for seed, _number in seeded}
    if len(seeds) == len(seeded) and max(seeds, default=0) <= len(entrants):
        return [*entrants]
    closed_up = {number: seed for seed, (_was, number) in enumerate(seeded, 1)}
    return [replace(each, seed=closed_up.get(each.number)) for each in entrants]
