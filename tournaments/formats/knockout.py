"""Single elimination (mata-mata)."""

from collections.abc import Sequence

from tournaments.formats.fixtures import (
    LOSER,
    WINNER,
    Feed,
    Fixture,
    Layout,
    Phase,
    Section,
    Source,
)
from tournaments.formats.format import Format
from tournaments.formats.lots import Entrant, drawn_order

_PHASE_BY_MATCHES = {
    1: Phase.FINAL,
    2: Phase.SEMIFINAL,
    4: Phase.QUARTERFINAL,
    8: Phase.ROUND_OF_16,
}


def bracket_positions(entrants: int) -> list[int]:
    """Seeds from the top of the bracket down: for eight, 1 8 4 5 2 7 3 6."""
    positions = [1]
    while len(positions) < entrants:
        pair_total = 2 * len(positions) + 1
        positions = [seed for high in positions for seed in (high, pair_total - high)]
    return positions


class SingleElimination(Format):
    format: str = "single-elimination"
    third_place: bool = False

    def draw(self, entrants: Sequence[Entrant], seed: int) -> Layout:
        by_seed = {n: entrant.id for n, entrant in enumerate(drawn_order(entrants, seed), 1)}
        slots = [by_seed.get(position) for position in bracket_positions(len(entrants))]
        return [slots[first : first + 2] for first in range(0, len(slots), 2)]

    def fixtures(self, layout: Layout) -> list[Fixture]:
        fixtures: list[Fixture] = []
        pairs: list[tuple[Source, ...]] = [tuple(pair) for pair in layout]
        round_number = 1
        while len(pairs) > 1:
            first = len(fixtures)
            phase = _PHASE_BY_MATCHES.get(len(pairs), Phase.ROUND)
            out = 4 if phase is Phase.SEMIFINAL and self.third_place else len(pairs) + 1
            fixtures += [Fixture(round_number, phase, pair, places=(None, out)) for pair in pairs]
            pairs = [(Feed(i, WINNER), Feed(i + 1, WINNER)) for i in range(first, len(fixtures), 2)]
            round_number += 1
        if self.third_place and fixtures:
            losers = (Feed(len(fixtures) - 2, LOSER), Feed(len(fixtures) - 1, LOSER))
            fixtures.append(
                Fixture(round_number, Phase.THIRD_PLACE, losers, Section.THIRD_PLACE, (3, 4))
            )
        return [*fixtures, Fixture(round_number, Phase.FINAL, pairs[0], places=(1, 2))]
